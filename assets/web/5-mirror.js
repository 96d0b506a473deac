// The game's nodes as real elements, for the keyboard, screen readers and tests.
/* exported focusedNode */

const TAGS = { button: "button", radio: "button", switch: "button", heading: "h2", text: "p" };
const WRITTEN = new Set(["heading", "text", "status"]);
const mirrored = new Map();
const groups = new Map();
let lastFocus = null;
let movingFocus = false;
let gamesFocus = null;
const focusedNode = () => mirrored.get(gamesFocus);

function create({ id, role }) {
  const made = document.createElement(TAGS[role] ?? "div");
  made.dataset.id = id;
  made.kind = role;
  made.setAttribute("role", role === "text" ? "paragraph" : role);
  return made;
}

function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, value);
}

function update(target, node) {
  const [left, top, width, height] = node.box.map((length) => `${length}px`);
  Object.assign(target.style, { left, top, width, height });
  setAttribute(target, "tabindex", node.interactive ? (node.enabled ? 0 : -1) : null);
  setAttribute(target, "aria-disabled", node.enabled ? null : true);
  setAttribute(target, "aria-checked", node.checked);
  if (node.value) {
    setAttribute(target, "aria-valuemin", 0);
    setAttribute(target, "aria-valuenow", node.value[0]);
    setAttribute(target, "aria-valuemax", node.value[1]);
  }
  target.group = node.group;
  if (!target.gesture) target.gestureSince = performance.now();
  target.gesture = node.gesture;
  target.interactive = node.interactive;
  target.spoken = node.label;
  const write = () => target.textContent === target.spoken || (target.textContent = target.spoken);
  if (!WRITTEN.has(node.role) && TAGS[node.role] !== "button") {
    setAttribute(target, "aria-label", node.label);
  } else if (node.role === "status" && !target.isConnected) {
    setTimeout(write, 60); // A live region announces changes, but not its first text.
  } else {
    write();
  }
}

function putInOrder(parent, children) {
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

// Radio buttons go into an element for their group, of which Tab stops at one.
function arrange(list, elements) {
  const members = new Map();
  const outermost = new Set();
  for (const each of elements) {
    const [id, label] = each.group ?? [];
    if (id && !groups.has(id)) groups.set(id, document.createElement("div"));
    outermost.add(id ? groups.get(id) : each);
    if (!id) continue;
    setAttribute(groups.get(id), "role", "radiogroup");
    setAttribute(groups.get(id), "aria-label", label);
    members.set(id, [...(members.get(id) ?? []), each]);
  }
  for (const [id, group] of groups) {
    if (members.has(id)) continue;
    groups.delete(id);
    group.remove();
  }
  putInOrder(list, [...outermost]);
  for (const [id, radios] of members) putInOrder(groups.get(id), radios);
}

function chooseTabStops() {
  for (const group of groups.values()) {
    const radios = [...group.querySelectorAll(":not([aria-disabled])")];
    const stop = group.querySelector(":focus") ?? group.querySelector("[aria-checked=true]") ?? radios[0];
    for (const each of radios) setAttribute(each, "tabindex", each === stop ? 0 : -1);
  }
}

// The nodes are those of the last screen until the next one has been drawn.
commands.busy = (busy) => setAttribute(element("nodes"), "aria-busy", busy || null);

// `ids` lists every node in order; `changed` holds those that are new or different.
commands.mirror = ({ ids, changed, focus, keyboard, notice }) => {
  const list = element("nodes");
  const active = document.activeElement;
  const hadFocus = list.contains(active);
  movingFocus = true;
  for (const node of changed) {
    if (mirrored.get(node.id)?.kind !== node.role) {
      mirrored.get(node.id)?.remove();
      mirrored.set(node.id, create(node));
    }
    update(mirrored.get(node.id), node);
  }
  const wanted = new Set(ids);
  for (const [id, each] of mirrored) {
    if (wanted.has(id)) continue;
    mirrored.delete(id);
    each.remove();
  }
  arrange(list, ids.map((id) => mirrored.get(id)));

  const lost = hadFocus && document.activeElement !== active;
  // An arrow and then a peg's name in one frame move the focus, though they leave no ring.
  const moved = hadFocus && mirrored.has(focus) && (focus !== gamesFocus || active === list);
  if (lost || moved || (keyboard && focus !== lastFocus)) {
    // While the game's focus is on nothing, as in a race, the reader must not be told of a button.
    const next = mirrored.get(focus) ?? (focus ? list : list.querySelector("[tabindex='0']"));
    next?.focus({ preventScroll: true });
  }
  chooseTabStops();
  lastFocus = keyboard ? focus : null;
  gamesFocus = focus;
  movingFocus = false;
  if (element("alert").textContent !== notice) element("alert").textContent = notice;
};

whenParsed(() => {
  const list = element("nodes");
  list.tabIndex = -1;
  list.addEventListener("click", ({ target }) => {
    startSound();
    tell("ACTIVATED", { text: target.dataset.id });
    startGesture(target);
  });
  list.addEventListener("focusin", ({ target }) => {
    if (!movingFocus && target !== list) tell("FOCUSED", { text: (lastFocus = target.dataset.id) });
    chooseTabStops();
  });
  // Once Tab has left the last control, Enter must not press it.
  list.addEventListener("focusout", ({ relatedTarget }) => {
    if (!movingFocus && wasTabLast() && !list.contains(relatedTarget)) tell("FOCUSED", { text: "" });
  });
});
