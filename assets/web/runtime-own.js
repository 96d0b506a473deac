// Starts the game on the site's own runtime. The first visit leaves a snapshot of Python's memory
// with the game imported, and later visits go on from that.
/* exported distrustRuntime */

const SNAPSHOT = "snapshot";
const IMPORT = `
import gc, platform, sys, window
gc.disable()
platform.window = window
sys.path.insert(0, "/app")
import game.web.preload
gc.freeze()
gc.enable()
`;
const distrustRuntime = async () => (await caches.open(GAME)).delete(SNAPSHOT);

// The game adds about a sixth to the runtime, and Python then needs a moment to start.
const whole = 1.3 * Object.values(SITE.sizes).reduce((sum, size) => sum + size);
let arrived = 0;
const countBytes = (bytes) => noteProgress((arrived += bytes) / whole);
const runtimePart = (name) => obtain(RUNTIME, `${SITE.cdn}${name}.bin`, countBytes);

// Chrome remembers the code that it has optimised, but only for a module that the worker serves.
async function compiledByWorker(name) {
  const address = `${SITE.cdn}${name}.bin`;
  if (!navigator.serviceWorker.controller || !(await caches.match(address, { cacheName: RUNTIME }))) return null;
  return WebAssembly.compileStreaming(fetch(address, { headers: { Accept: WASM } }));
}

async function compiled(name) {
  const module = await soon(compiledByWorker(name).catch(() => null));
  return module ?? WebAssembly.compile(await runtimePart(name));
}

// The loader calls this, as pygbag's own does.
const loader = new Promise((resolve) => (window.custom_onload = resolve));
let isFromSnapshot = false;

async function start() {
  const parts = {
    python: compiled("python"),
    pygame: compiled("pygame"),
    script: runtimePart("script"),
    library: runtimePart("library"),
    snapshot: soon(kept(GAME, SNAPSHOT)),
  };
  const game = obtain(GAME, SITE.archive, countBytes);
  const starting = loader.then((startPython) => startPython(parts, { canvas: element("canvas") }));
  starting.catch(() => {}); // It is awaited below, unless a download fails first.
  const hasAll = await Promise.all([...Object.values(parts), game]).then(() => true, () => false);
  if (!hasAll) return showFailure("unloaded");
  isFromSnapshot = Boolean(await parts.snapshot);
  try {
    const python = await starting;
    window.Module = python.module;
    python.unpack(await game, "/app");
    if (!isFromSnapshot) {
      python.run(IMPORT);
      keepLater(GAME, SNAPSHOT, python.takeSnapshot());
    }
    python.run("frames = game.web.main()");
    play(python.run);
  } catch (error) {
    fail(error);
  }
}

function play(run) {
  try {
    run("frames.send(None)");
    requestAnimationFrame(() => play(run));
  } catch (error) {
    fail(error);
  }
}

async function fail(error) {
  console.error(error);
  // The snapshot may be at fault, so the start is tried once without it.
  if (isFromSnapshot && !isRunning() && (await soon(distrustRuntime().catch(() => false)))) location.reload();
  else showFailure("failed");
}

start();
