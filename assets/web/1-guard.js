// This runs before anything else. pygbag's loader takes the query for Python's command line and
// the hash for a script to fetch and run, so it must see neither.
/* exported link, kiosk, element, whenParsed, commands, tell, isRunning, markRunning, takeEvents */

let running = false;
const isRunning = () => running;
const markRunning = () => (running = true);

// The history entry holds the link while the page loads, and a playback's place while it plays.
const link = history.state?.link || location.search;

const kiosk = new URLSearchParams(link).get("kiosk") === "1";

function hideLink() {
  history.replaceState({ ...history.state, link }, "", location.pathname);
}

try {
  hideLink();
} catch (error) {
  if (location.search || location.hash) {
    location.replace(location.pathname);
    window.stop();
    throw error; // The other scripts must not start the loader.
  }
}
addEventListener("popstate", () => running || hideLink());

// Safari reads the manifest while the page loads, so the right one must be there from the start.
const manifest = { rel: "manifest", href: kiosk ? "kiosk.json" : "manifest.json" };
document.head.append(Object.assign(document.createElement("link"), manifest));

// A runtime inside the site has a relative address, so that the site works from any folder.
for (const key of ["cdn", "packages"]) SITE[key] = new URL(SITE[key], location.href).href;

window.config = {
  cdn: SITE.cdn,
  ume_block: 0, // The game starts without asking for a click.
  can_close: 1, // Leaving the page needs no confirmation.
  user_canvas: 1,
  user_canvas_managed: 1,
};

// Unless told where its packages are, the loader looks on its own host, or on localhost for a server.
window.custom_onload = () => {
  if (SITE.selfHosted || location.hostname === "localhost") Module.PyConfig.orig_argv.push(`PYGPI=${SITE.packages}`);
};

const element = (id) => document.getElementById(id);
const whenParsed = (action) => document.addEventListener("parsed", action);

// Python calls the commands, and takes the queued events once a frame, through 9-bridge.js.
const commands = {};
const queue = [];
const takeEvents = () => queue.splice(0);

function tell(kind, fields = {}, time = performance.now()) {
  if (running) queue.push({ kind, time, ...fields });
}
