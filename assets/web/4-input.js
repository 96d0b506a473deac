// All input goes to Python through one queue, and none of it through SDL. That keeps touches, keys
// and a screen reader's clicks in order, gives each its time, tells a cancelled touch from a
// lifted finger, and leaves the browser its own shortcuts.
/* exported startSound, measure, reducedMotion, afterEachTouch, wasTabLast */

const GAME_KEYS = /^(.|Enter|Escape|Backspace|Home|End|Page(Up|Down)|Arrow.+)$/;
let afterTouch = () => {};
const afterEachTouch = (action) => (afterTouch = action);
let tabWasLast = false;
const wasTabLast = () => tabWasLast;
const onCanvas = (event) => event.target === element("canvas");

function capture(kinds, listener = () => {}) {
  for (const kind of kinds.split(" ")) {
    const hidden = (event) => {
      event.stopImmediatePropagation();
      listener(event);
    };
    addEventListener(kind, hidden, { capture: true, passive: false });
  }
}

function startSound() {
  const context = window.Module?.SDL2?.audioContext;
  if (context && context.state !== "running") context.resume().catch(() => {});
}

capture("pointerdown pointermove pointerup pointercancel", (event) => {
  if (!onCanvas(event)) return;
  const mouse = event.pointerType === "mouse";
  if (event.type !== "pointermove") {
    if (event.button > 0) return;
    tabWasLast = false;
    startSound();
  }
  if (event.type === "pointerup") afterTouch();
  if (event.type === "pointerdown" && event.isTrusted) event.target.setPointerCapture(event.pointerId);
  const fields = { mouse, id: event.pointerId, x: event.clientX, y: event.clientY };
  tell(event.type, fields, event.timeStamp);
  followPointer(event);
});

// Safari zooms and selects in spite of touch-action, and only lets sound start on touchend.
capture("touchstart touchmove touchend touchcancel gesturestart contextmenu", (event) => {
  if (onCanvas(event) && event.cancelable) event.preventDefault();
  if (event.type === "touchend") startSound();
});

// A second button that goes down during a drag has no pointer event of its own.
capture("mousedown mousemove mouseup keypress", (event) => {
  if (event.type === "mousedown" && event.button === 2 && onCanvas(event)) tell("right-click");
});

capture("wheel", (event) => {
  const unit = [1, 20, innerHeight][event.deltaMode];
  if (onCanvas(event) && !event.ctrlKey) tell("wheel", { points: event.deltaY * unit });
});

function isForGame({ key, code, altKey }, control) {
  if (altKey) return false;
  if (!control) return GAME_KEYS.test(key);
  // A layout with no Latin letters has Y and Z in their American places.
  return /^[a-z]$/i.test(key) ? /^[yz]$/i.test(key) : /^Key[YZ]$/.test(code);
}

// Python repeats the keys that should repeat, so it hears only of each press and release.
capture("keydown keyup", (event) => {
  if (event.type === "keyup") tell("keyup", {}, event.timeStamp);
  else tabWasLast = event.key === "Tab";
  if (element("game")?.hidden !== false || element("copy").open) return;
  const control = event.ctrlKey || event.metaKey;
  if (!isForGame(event, control)) return;
  event.preventDefault();
  if (event.type === "keyup" || (event.repeat && !event.metaKey)) return;
  startSound();
  tell("key", { key: event.key, code: event.code, shift: event.shiftKey, control }, event.timeStamp);
  if (!control && (event.key === "Enter" || event.key === " ")) startGesture(focusedNode());
  // macOS reports no release while Command is down, so there the browser does the repeating.
  if (event.metaKey) tell("keyup", {}, event.timeStamp);
});

addEventListener("paste", (event) => tell("PASTED", { text: event.clipboardData.getData("text") }));
addEventListener("blur", () => tell("blur"));
document.addEventListener("visibilitychange", () => tell(document.hidden ? "hidden" : "shown"));
// Only what changes is drawn, and a phone may have dropped the rest while the page was hidden.
for (const kind of ["visibilitychange", "contextrestored"]) document.addEventListener(kind, () => tell("exposed"), true);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || tell("WINDOWED"));

function measure() {
  const { width, height } = element("canvas").getBoundingClientRect();
  const notches = getComputedStyle(element("notches"));
  const insets = ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(notches[`padding${side}`]));
  return { width, height, ratio: devicePixelRatio, insets };
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
reducedMotion.onchange = () => tell("motion", { reduced: reducedMotion.matches });
whenParsed(() => {
  const resized = () => tell("size", measure());
  const observer = new ResizeObserver(resized);
  observer.observe(element("canvas"));
  observer.observe(element("notches"));
  addEventListener("resize", resized); // This also tells of a new pixel ratio.
});
