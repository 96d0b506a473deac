// The history has an entry for each open screen, so Back goes one screen back.
/* exported holdHistory */

const WRITE_PAUSE = 350; // Safari allows a hundred writes in thirty seconds.
const LONGEST_WAIT = 500; // A copied tab can lack the entries before its own, and never arrive.
const KIOSK_ENTRIES = 10;
let kioskDepth = 0;
let addresses = [];
let goingBack = null;
let nextWrite = null;
let lastWrite = -Infinity;

// An entry that an earlier release left says only whether it is away from the menu.
const depthHere = () => history.state?.depth ?? Number(Boolean(history.state?.away));
const withoutPlace = (address) => address.replace(/-at[a-z]*\d+/g, "");

// A place that is moving stays out of the address bar, or each move would be a visited page.
function entry(depth) {
  const link = addresses[depth];
  const shown = link.includes("-paused1") ? link : withoutPlace(link);
  return [shown === link ? { depth } : { depth, link }, "", location.pathname + shown];
}

// An exhibit keeps entries under its own, and comes forward again from any of them. Chrome's Back
// skips those that were added without a touch, so each touch adds one until there are enough.
function holdHistory() {
  if (depthHere() < KIOSK_ENTRIES) history.pushState({ depth: depthHere() + 1 }, "");
  kioskDepth = depthHere();
}

function followGame() {
  clearTimeout(nextWrite);
  if (kiosk) return history.replaceState({ depth: depthHere() }, "", location.pathname + addresses[0]);
  if (goingBack) return;
  const here = depthHere();
  const top = addresses.length - 1;
  const pause = lastWrite + WRITE_PAUSE - performance.now();
  if (here > top) {
    history.go(top - here);
    goingBack = setTimeout(() => {
      history.replaceState({ depth: top }, "");
      arrive();
    }, LONGEST_WAIT);
  } else if (here === top && pause > 0 && withoutPlace(location.search) === withoutPlace(addresses[top])) {
    nextWrite = setTimeout(followGame, pause);
  } else {
    lastWrite = performance.now();
    try {
      history.replaceState(...entry(here));
      for (let depth = here + 1; depth <= top; depth++) history.pushState(...entry(depth));
    } catch {
      nextWrite = setTimeout(followGame, WRITE_PAUSE); // Safari has refused a write too many.
    }
  }
}

function arrive() {
  clearTimeout(goingBack);
  goingBack = null;
  followGame();
}

addEventListener("popstate", () => {
  if (!isRunning()) return;
  if (kiosk) return void (depthHere() < kioskDepth && history.go(kioskDepth - depthHere()));
  element("copy").close();
  clearTimeout(nextWrite);
  const screens = addresses.length - 1 - depthHere();
  if (goingBack) {
    arrive();
  } else if (location.hash) {
    history.back(); // A hash means nothing to the game.
  } else if (screens > 0) {
    addresses.length -= screens;
    tell("WENT_BACK", { text: String(screens) });
  } else if (screens < 0 && location.search) {
    tell("OPENED", { text: location.search });
  } else {
    followGame();
  }
});

commands.place = (wanted) => {
  addresses = wanted;
  followGame();
};
