// This runs before anything else. pygbag's loader takes the query for Python's command line and
// the hash for a script to fetch and run, so it must see neither.

let running = false;
// While loading, the link waits in the history entry, where a reload finds it again.
const link = location.search || history.state?.link || "";

const kiosk = new URLSearchParams(link).get("kiosk") === "1";

function hideLink() {
  history.replaceState({ away: history.state?.away, link }, "", location.pathname);
}

try {
  hideLink();
} catch {
  if (location.search || location.hash) return location.replace(location.pathname), window.stop();
}
addEventListener("popstate", () => running || hideLink());

window.config = {
  cdn: SITE.cdn,
  ume_block: 0, // no "click to start"
  can_close: 1, // no "leave this page?"
  user_canvas: 1,
  user_canvas_managed: 1,
};

// Unless told where its packages are, the loader looks for its own test server on localhost.
window.custom_onload = () => {
  if (location.hostname === "localhost") Module.PyConfig.orig_argv.push(`PYGPI=${SITE.packages}`);
};

const element = (id) => document.getElementById(id);
const whenParsed = (action) => document.addEventListener("parsed", action);

// What Python may ask for, and what waits for it to ask. See bridge.js.
const commands = {};
const queue = [];

function tell(kind, fields = {}, time = performance.now()) {
  if (running) queue.push({ kind, time, ...fields });
}
