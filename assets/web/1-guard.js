// This runs before the loader. pygbag's own takes the query for Python's command line and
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

const element = (id) => document.getElementById(id);
const whenParsed = (action) => document.addEventListener("parsed", action);

// Python calls the commands, and takes the queued events once a frame, through 9-bridge.js.
const commands = {};
const queue = [];
const takeEvents = () => queue.splice(0);

function tell(kind, fields = {}, time = performance.now()) {
  if (running) queue.push({ kind, time, ...fields });
}
