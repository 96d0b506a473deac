// All input goes to Python through one queue, and none of it through SDL. That keeps touches, keys
// and a screen reader's clicks in order, gives each its time, tells a cancelled touch from a
// lifted finger, and leaves the browser its own shortcuts.
/* exported startSound, measure, reducedMotion, afterEachTouch */

const GAME_KEYS = /^(.|Enter|Escape|Backspace|Home|End|Page(Up|Down)|Arrow.+)$/;
let afterTouch = () => {};
const afterEachTouch = (action) => (afterTouch = action);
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
    startSound();
  }
  if (event.type === "pointerup") afterTouch();
  if (event.type === "pointerdown" && event.isTrusted) event.target.setPointerCapture(event.pointerId);
  const fields = { mouse, id: event.pointerId, x: event.clientX, y: event.clientY };
  tell(event.type, fields, event.timeStamp);
});

// Safari zooms and selects in spite of touch-action, and only lets sound start on touchend.
capture("touchstart touchmove touchend touchcancel gesturestart contextmenu", (event) => {
  if (onCanvas(event) && event.cancelable) event.preventDefault();
  if (event.type === "touchend") startSound();
});

capture("mousedown mousemove mouseup keypress");

capture("wheel", (event) => {
  const unit = [1, 20, innerHeight][event.deltaMode];
  if (onCanvas(event) && !event.ctrlKey) tell("wheel", { points: event.deltaY * unit });
});

capture("keydown keyup", (event) => {
  if (element("game")?.hidden !== false || element("copy").open) return;
  const control = event.ctrlKey || event.metaKey;
  if (event.altKey || !(control ? /^[yz]$/i : GAME_KEYS).test(event.key)) return;
  event.preventDefault();
  if (event.type === "keyup" || (event.repeat && !/^(Arrow|Page)/.test(event.key))) return;
  startSound();
  tell("key", { key: event.key, shift: event.shiftKey, control }, event.timeStamp);
});

addEventListener("paste", (event) => tell("PASTED", { text: event.clipboardData.getData("text") }));
addEventListener("blur", () => tell("blur"));
document.addEventListener("visibilitychange", () => tell(document.hidden ? "hidden" : "shown"));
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
