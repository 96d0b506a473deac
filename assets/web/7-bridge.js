// Python's one door to the page: JSON in, JSON out. It never throws and never calls back, since
// pygbag garbles other text, holds callbacks weakly and hangs on a rejected promise.

const MISSED_CHECKS = 6;
let polled = false;

commands.hello = () => ({
  link,
  kiosk: kiosk ? SITE.kiosk : null,
  address: SITE.url || location.origin + location.pathname,
  languages: navigator.languages,
  reducedMotion: calm.matches,
  canFillScreen: Boolean(document.fullscreenEnabled && navigator.userActivation),
  size: measure(),
});

commands.started = () => {
  running = true;
  tell("size", measure());
  if (document.hidden) tell("hidden");
  showGame();
  if (kiosk) keepExhibiting();
  keepOffline().catch(() => {}); // plain HTTP and private windows have no workers
  // If the interpreter itself dies, all that shows is that it stops asking.
  let missed = 0;
  setInterval(() => {
    if (polled && missed >= MISSED_CHECKS) showGame();
    missed = polled || document.hidden ? 0 : missed + 1;
    polled = false;
    if (missed === MISSED_CHECKS) showFailure("failed");
  }, 2000);
};

window.hanoi = (request) => {
  // The empty request is the poll of each frame, and mostly has the empty answer.
  if (!request) {
    polled = true;
    if (!queue.length) return "";
    const now = performance.now();
    return JSON.stringify(queue.splice(0).map((each) => ({ ...each, age: (now - each.time) / 1000 })));
  }
  try {
    const [name, argument] = JSON.parse(request);
    return JSON.stringify({ value: commands[name](argument) ?? null });
  } catch (error) {
    return JSON.stringify({ error: String(error) });
  }
};
