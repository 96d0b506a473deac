// The screen before the game, and the one that takes its place if it fails.
/* exported showFailure, showGame, plainFetch, visitorsLanguage */

const DOWNLOADS = 10; // The runtime has about this many files.
const PATIENCE = 45_000; // Loading is slow after this many milliseconds without progress.
let words = SITE.words.en;
let lastSign = performance.now();

function speak(language) {
  words = SITE.words[language];
  document.documentElement.lang = language;
  document.title = words.title;
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = words[each.dataset.word];
  }
}

function savedOptions() {
  try {
    return JSON.parse(localStorage.getItem(`${SITE.prefix}options.json`)).options ?? {};
  } catch {
    return {}; // Nothing is saved, or storage is blocked.
  }
}

// It is set before anything is painted, so that the page does not flash dark.
document.documentElement.classList.toggle("light", !kiosk && savedOptions().light === true);

function visitorsLanguage() {
  const chosen = savedOptions().language;
  const usual = kiosk ? SITE.kiosk.languages : [chosen, ...navigator.languages];
  const tags = [new URLSearchParams(link).get("lang"), ...usual];
  const codes = tags.map((tag) => String(tag).toLowerCase().split(/[^a-z]/)[0]);
  return codes.find((code) => Object.hasOwn(SITE.words, code)) ?? "en";
}

function showFailure(word) {
  element("news").dataset.word = word;
  element("news").textContent = words[word];
  element("loading").hidden = element("retry").hidden = false;
  element("loaded").hidden = element("game").hidden = true;
  // Nobody is there to press the button.
  if (kiosk && word !== "slow") setTimeout(() => element("game").hidden && retry(), 30_000);
}

function showProgress() {
  element("news").dataset.word = "loading";
  element("news").textContent = words.loading;
  [element("loaded").hidden, element("retry").hidden] = [false, true];
}

async function retry() {
  try {
    // The kept runtime may be what failed. Without its mark, it serves only when the network cannot.
    if (!isRunning()) await (await caches.open(`hanoi-runtime ${SITE.cdn}`)).delete(`${SITE.packages}whole`);
  } catch {
    // There is no cache over plain HTTP.
  }
  location.reload();
}

function showGame() {
  element("loading").hidden = true;
  element("game").hidden = false;
}

// The loader answers any error with alert(). If the game starts after all, the message goes away.
for (const kind of ["error", "unhandledrejection"]) {
  const listener = (event) => {
    event.stopImmediatePropagation();
    if (!isRunning() && element("news") && !event.target.matches?.("img, link")) showFailure("unloaded");
  };
  addEventListener(kind, listener, true);
}

// The loader asks for one file after another, so they are all begun here, and handed over later.
const plainFetch = fetch;
const begun = new Map();
for (const name of SITE.early) {
  // Scripts and the interpreter's data do not come through fetch, so the browser holds those.
  const hints = [
    [/main\.js$/, { rel: "preload", as: "script" }],
    [/\.m?js$/, { rel: "modulepreload" }],
    [/\.data$/, { rel: "preload", as: "fetch", crossOrigin: "anonymous" }],
  ];
  const [, hint] = hints.find(([pattern]) => pattern.test(name)) ?? [];
  if (hint) {
    document.head.append(Object.assign(document.createElement("link"), hint, { href: name }));
    continue;
  }
  const answer = plainFetch(name).then((response) => {
    response.clone().blob().catch(() => {}); // A body that nobody reads stops coming.
    return response.ok ? response : null;
  });
  begun.set(new URL(name, location.href).href, answer.catch(() => null));
}

async function fetchBegun(wanted, options) {
  // The loader doubles a slash, which not every host forgives.
  const address = new URL(wanted.url ?? wanted, location.href).href.replace(/#.*/, "").replace(/([^:]\/)\/+/g, "$1");
  const early = begun.get(address);
  begun.delete(address);
  return (await early) ?? plainFetch(early ? address : wanted, options);
}

// The loader says nothing of a download that fails.
window.fetch = (...request) => {
  const answer = fetchBegun(...request);
  const failed = () => isRunning() || showFailure("unloaded");
  answer.then((response) => response.ok || failed(), failed);
  return answer;
};

whenParsed(() => {
  speak(visitorsLanguage());
  element("retry").onclick = retry;
  let known = 0;
  const timer = setInterval(() => {
    if (isRunning()) {
      begun.clear();
      return clearInterval(timer);
    }
    const files = performance.getEntriesByType("resource").length;
    const share = (files + element("progress").value / 50) / (DOWNLOADS + 4);
    if (share !== known && element("news").dataset.word === "slow") showProgress();
    if (share !== known || document.hidden) [known, lastSign] = [share, performance.now()];
    // It creeps between files, since the largest take long and report nothing.
    const bar = element("loaded");
    bar.value = Math.min(0.97, Math.max(share, bar.value + (1 - bar.value) * 0.004));
    if (performance.now() - lastSign > PATIENCE && element("retry").hidden) showFailure("slow");
  }, 250);
});

commands.speak = speak;
commands.failed = () => {
  if (isRunning() || element("news").dataset.word !== "unloaded") showFailure("failed");
};
