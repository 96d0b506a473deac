// What the browser keeps between visits. The page and its worker both begin with this script.
// Whatever is missing, damaged or refused here is fetched or made again, and so costs only time.
/* exported FOLDER, FAMILY, GAME, RUNTIME, LANGUAGES, WASM, after, soon, bytesOf, keep, kept, downloads, download, obtain, keepLater, keepTheRest */

// Addresses are relative, so that the site works from any folder.
const FOLDER = new URL(".", location.href).href;
SITE.cdn = new URL(SITE.cdn, FOLDER).href;

// Several copies may share an origin. The runtime is large, so it outlives releases.
const FAMILY = `hanoi ${FOLDER} `;
const GAME = FAMILY + SITE.archive;
const RUNTIME = `hanoi-runtime ${SITE.cdn}`;
const LANGUAGES = "hanoi-languages";
// The modules must be served with this type, and no other large file is served, so all get it.
const WASM = "application/wasm";
const SLOW_CACHE = 2000; // milliseconds

const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const soon = (promise) => Promise.race([promise, after(SLOW_CACHE)]); // A cache may never answer.
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

// SHA-256 would take longer than all the rest of a return visit's reading.
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let n = 0; n < words.length; n++) sum = (Math.imul(sum, 33) + words[n]) | 0;
  return [sum, ...bytes.subarray(words.byteLength)].join();
}

// This takes the place of any entry whose key differs only after the question mark.
async function keep(cacheName, key, bytes, type = WASM) {
  const cache = await caches.open(cacheName);
  const response = new Response(bytes, { headers: { "Content-Type": type, Checksum: checksum(bytes) } });
  await cache.delete(key, { ignoreSearch: true });
  await cache.put(key, response);
}

// Release 08a59f7 kept no checksums, so `unchecked` accepts what it has left.
async function kept(cacheName, key, { unchecked, ...options } = {}) {
  try {
    const response = await caches.match(key, { cacheName, ignoreVary: true, ...options });
    const [bytes, stated] = [await bytesOf(response), response.headers.get("Checksum")];
    const isWhole = stated ? stated === checksum(bytes) : unchecked && response.ok;
    return isWhole ? Object.assign(bytes, { type: response.headers.get("Content-Type") }) : null;
  } catch {
    return null; // It is not there, or there is no cache, as over plain HTTP.
  }
}

// The compressed files of a site with its own runtime, each with the cache that it belongs in.
const downloads = Object.keys(SITE.sizes).map((name) => [RUNTIME, name]);
if (downloads.length) downloads.push([GAME, SITE.archive]);

// Writing waits until the game is on the screen. What a full disk refuses does not stop the rest.
const unwritten = [];
const keepLater = (...entry) => unwritten.push(entry);

async function keepTheRest() {
  while (unwritten.length) await keep(...unwritten.shift()).catch(() => {});
}

// The format has a checksum, so a cut download or a hotel's login page fails here.
async function download(name, count = () => {}, options = {}) {
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const { body } = await fetch(name, options);
  return bytesOf(new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))));
}

// The unpacked bytes. `count` hears of each piece that comes over the network.
async function obtain(cacheName, name, count) {
  const copy = kept(cacheName, name);
  const early = await soon(copy);
  if (early) return early;
  try {
    // The browser's own cache may hold a spoilt answer, so the second try goes round it.
    const bytes = await download(name, count).catch(() => download(name, count, { cache: "reload" }));
    keepLater(cacheName, name, bytes);
    return bytes;
  } catch (error) {
    return (await soon(copy)) ?? Promise.reject(error);
  }
}
