// Storage, the clipboard, downloads and the offline copy.
/* exported keepOffline, keepExhibiting */

commands.names = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(SITE.prefix))
    .map((key) => key.slice(SITE.prefix.length));
commands.read = (name) => localStorage.getItem(SITE.prefix + name);
commands.write = ({ name, text }) => localStorage.setItem(SITE.prefix + name, text);
commands.remove = (name) => localStorage.removeItem(SITE.prefix + name);

// Python gets no frame once the tab is hidden or closed, so the page saves the running clock.
let clock = null;
commands.clock = (running) => void (clock = running && { ...running, toldAt: performance.now() });

function saveClock() {
  if (!clock) return;
  const { name, moves, milliseconds, toldAt } = clock;
  clock = null;
  try {
    const saved = JSON.parse(commands.read(name));
    if (saved.run.moves !== moves) return; // Another tab has played on.
    const now = Math.round(milliseconds + performance.now() - toldAt);
    saved.run.milliseconds = Math.max(saved.run.milliseconds, now);
    commands.write({ name, text: JSON.stringify(saved) });
  } catch {
    // The storage is blocked or full, or another tab has finished the game.
  }
}
addEventListener("pagehide", saveClock);
document.addEventListener("visibilitychange", () => document.hidden && saveClock());

async function copy(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return; // The player closed the share sheet.
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    tell("COPIED");
  } catch {
    element("copy-text").value = text;
    element("copy").showModal();
    element("copy-text").select();
  }
}
commands.copy = (text) => void copy(text);

commands.download = ({ name, base64 }) => {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell("DOWNLOADED", { text: name });
};

commands.print = (srcdoc) => {
  element("printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printed", srcdoc, inert: true });
  frame.className = "unseen";
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
};

commands.date = () => [Date.now() / 1000, new Date().getTimezoneOffset()];

commands.fullscreen = (on) => {
  if (kiosk || on === Boolean(document.fullscreenElement) || !navigator.userActivation?.isActive) return;
  const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => tell("WINDOWED"));
};

// The runtime has loaded before the worker is there to see it, so the worker gets a list.
async function keepOffline() {
  await navigator.serviceWorker.register("worker.js");
  const { active } = await navigator.serviceWorker.ready;
  navigator.serviceWorker.onmessage = ({ data }) => (document.documentElement.dataset.offline = data);
  active.postMessage(performance.getEntriesByType("resource").map((entry) => entry.name));
}

// A wake lock ends whenever the page is hidden, and full screen can only begin with a touch.
function keepExhibiting() {
  const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  stayAwake();
  document.addEventListener("visibilitychange", stayAwake);
  document.querySelector("link[rel=manifest]").href = "kiosk.json";
  afterEachTouch(() => {
    if (document.fullscreenElement || !document.fullscreenEnabled) return;
    document.documentElement.requestFullscreen().then(stayAwake, () => {});
  });
}
