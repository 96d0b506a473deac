// Starts the game on pygbag's hosted runtime, whose loader then runs boot.py.txt.
/* exported distrustRuntime */

const DOWNLOADS = 14; // The runtime has about ten files, and its progress bar counts for the rest.
const PACKAGES = new URL("..", SITE.cdn).href;

// The loader takes the query for Python's command line and the hash for a script to fetch and run,
// so it must see neither.
function hideLink() {
  history.replaceState({ ...history.state, link }, "", location.pathname);
}

try {
  hideLink();
} catch (error) {
  if (location.search || location.hash) {
    location.replace(location.pathname);
    window.stop();
    throw error; // The loader must not be set up.
  }
}
addEventListener("popstate", () => isRunning() || hideLink());

window.config = {
  cdn: SITE.cdn,
  ume_block: 0, // The game starts without asking for a click.
  can_close: 1, // Leaving the page needs no confirmation.
  user_canvas: 1,
  user_canvas_managed: 1,
};

// On localhost the loader would look for its packages on a server of pygbag's.
window.custom_onload = () => {
  if (location.hostname === "localhost") Module.PyConfig.orig_argv.push(`PYGPI=${PACKAGES}`);
};

// The kept runtime may be what failed. Without its mark, it serves only when the network cannot.
const distrustRuntime = async () => (await caches.open(RUNTIME)).delete(`${PACKAGES}whole`);

// The loader asks for the game last, so that download is begun here, and handed over later.
let archive = plainFetch(SITE.archive).then(async (answer) => new Response(await answer.blob(), answer));

// The loader says nothing of a download that fails.
window.fetch = (...request) => {
  const isArchive = archive && String(request[0]).includes(SITE.archive);
  const answer = isArchive ? archive : plainFetch(...request);
  if (isArchive) archive = null;
  const failed = () => isRunning() || showFailure("unloaded");
  answer.then((response) => response.ok || failed(), failed);
  return answer;
};

whenParsed(() => {
  const timer = setInterval(() => {
    if (isRunning()) clearInterval(timer);
    noteProgress((performance.getEntriesByType("resource").length + element("progress").value / 50) / DOWNLOADS);
  }, 250);
});
