// Safari copies, shares and opens its file picker only inside a touch or a key press, of which
// Python hears a frame late. So the page starts these itself, and Python's own call then does nothing.
/* exported followPointer, startGesture */

const NEW_CONTROL = 350; // For so many milliseconds, a press may be the second of a double tap.
const PYTHONS_DELAY = 3000;
let pressed = null;
const started = [];

async function copy(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // The player closed the share sheet, or it is open already.
      if (["AbortError", "InvalidStateError"].includes(error.name)) return;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    tell("COPIED");
  } catch {
    element("copy-text").value = text;
    if (!element("copy").open) element("copy").showModal();
    element("copy-text").select();
  }
}

function pick(limit) {
  const input = element("file");
  input.value = ""; // Else the same file could not be chosen twice.
  input.onchange = () => {
    const [file] = input.files;
    if (!file) return;
    if (file.size > limit) return tell("FILE_TOO_LARGE");
    const reader = new FileReader();
    reader.onload = () => tell("FILE_OPENED", { base64: reader.result.split("base64,")[1] ?? "" });
    reader.onerror = () => tell("FILE_NOT_OPENED");
    reader.readAsDataURL(file);
  };
  input.click();
}

const GESTURES = { copy, pick };

function startGesture(node) {
  if (!node?.gesture || element("nodes").hasAttribute("aria-busy")) return;
  const [name, argument] = node.gesture;
  started.push({ name, argument, at: performance.now() });
  GESTURES[name](argument);
}

for (const [name, start] of Object.entries(GESTURES)) {
  commands[name] = (argument) => {
    while (performance.now() - started[0]?.at > PYTHONS_DELAY) started.shift();
    const place = started.findIndex((each) => each.name === name && each.argument === argument);
    if (place < 0) start(argument);
    else started.splice(place, 1);
  };
}

function nodeAt({ clientX: x, clientY: y }) {
  return [...element("nodes").querySelectorAll("[data-id]")].reverse().find((node) => {
    const box = node.getBoundingClientRect();
    return node.interactive && x >= box.left && x < box.right && y >= box.top && y < box.bottom;
  });
}

function followPointer(event) {
  if (event.type === "pointermove") return;
  const hasAny = [...element("nodes").querySelectorAll("button")].some((node) => node.gesture);
  const node = hasAny && nodeAt(event);
  // A button that has moved under the finger was being scrolled, and not pressed.
  const press = node && { node, id: event.pointerId, top: node.style.top };
  const isSame = press && pressed && Object.keys(press).every((key) => press[key] === pressed[key]);
  if (event.type === "pointerup" && isSame) startGesture(node);
  pressed = event.type === "pointerdown" && performance.now() - node?.gestureSince > NEW_CONTROL && press;
}
