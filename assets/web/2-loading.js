// The screen before the game, and the one that takes its place if it fails.
/* exported showFailure, showGame, noteProgress, visitorsLanguage */

const PATIENCE = 45_000; // Loading is slow after this many milliseconds without progress.
let words = SITE.words.en;
let spoken = null;
let lastSign = performance.now();
let share = 0;

function speak(language) {
  if (language === spoken) return;
  spoken = language;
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
  if (!element("retry")) return whenParsed(() => showFailure(word));
  element("news").dataset.word = word;
  element("news").textContent = words[word];
  element("loading").hidden = element("retry").hidden = false;
  element("loaded").hidden = element("game").hidden = true;
  // Nobody is there to press the button.
  if (kiosk && word !== "slow") setTimeout(() => element("game").hidden && retry(), 30_000);
}

function noteProgress(loaded) {
  if (loaded === share) return;
  [share, lastSign] = [loaded, performance.now()];
  if (element("news")?.dataset.word !== "slow") return;
  element("news").dataset.word = "loading";
  element("news").textContent = words.loading;
  [element("loaded").hidden, element("retry").hidden] = [false, true];
}

async function retry() {
  // With neither a network nor a kept page, a reload would end on the browser's own error page.
  const answers = () => plainFetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (!navigator.serviceWorker?.controller && !(await answers())) return showFailure("unloaded");
  if (!isRunning()) await soon(distrustRuntime().catch(() => {}));
  location.reload();
}

function showGame() {
  element("loading").hidden = true;
  element("game").hidden = false;
}

// pygbag's loader answers any error with alert(). If the game starts after all, the message goes away.
for (const kind of ["error", "unhandledrejection"]) {
  const listener = (event) => {
    event.stopImmediatePropagation();
    if (!isRunning() && !event.target.matches?.("img, link")) showFailure("unloaded");
  };
  addEventListener(kind, listener, true);
}

whenParsed(() => {
  speak(visitorsLanguage());
  element("retry").onclick = retry;
  const timer = setInterval(() => {
    if (isRunning()) return clearInterval(timer);
    if (document.hidden) lastSign = performance.now();
    // The bar creeps on by itself, since starting Python reports nothing.
    const bar = element("loaded");
    bar.value = Math.min(0.97, Math.max(share, bar.value + (1 - bar.value) * 0.002));
    if (performance.now() - lastSign > PATIENCE && element("retry").hidden) showFailure("slow");
  }, 125);
});

commands.speak = speak;
commands.failed = () => {
  if (isRunning() || element("news").dataset.word !== "unloaded") showFailure("failed");
};
