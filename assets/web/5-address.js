// The history has two entries: the menu, and one for anywhere else. So Back returns to the menu.

let wantedPlace = null;
let goingBack = false;

function followGame() {
  const { query, away } = wantedPlace;
  const address = location.pathname + query;
  const wasAway = Boolean(history.state?.away);
  if (goingBack) return;
  if (wasAway && !away) {
    goingBack = true;
    history.back();
    // A copied tab can have the entry without the one before it.
    setTimeout(() => goingBack && arrive(), 500);
  } else if (away && !wasAway) {
    history.replaceState({}, "", location.pathname);
    history.pushState({ away }, "", address);
  } else {
    history.replaceState({ away }, "", address);
  }
}

function arrive() {
  goingBack = false;
  history.replaceState({}, "", location.pathname);
  followGame();
}

addEventListener("popstate", () => {
  if (!isRunning()) return;
  element("copy").close();
  if (goingBack) arrive();
  else if (location.hash) history.back(); // A hash means nothing to the game.
  else if (history.state?.away && location.search) tell("OPENED", { text: location.search });
  else if (history.state?.away) followGame();
  else tell("WENT_BACK");
});

commands.place = (place) => {
  wantedPlace = place;
  followGame();
};
