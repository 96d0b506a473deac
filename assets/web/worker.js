// Keeps the game and its runtime for use with no network.
// The build puts the constant SITE in front of this script.

for (const key of ["cdn", "packages"]) SITE[key] = new URL(SITE[key], registration.scope).href;

// Several copies may share an origin. The runtime is large, so it outlives releases.
const FAMILY = `hanoi ${registration.scope} `;
const RELEASE = FAMILY + SITE.release;
const RUNTIME = `hanoi-runtime ${SITE.cdn}`;
const WHOLE = `${SITE.packages}whole`; // It marks a complete runtime, until a start fails.
const SLOW_NETWORK = 3000; // milliseconds

async function install() {
  const cache = await caches.open(RELEASE);
  await cache.addAll(SITE.files.map((name) => new Request(name, { cache: "no-cache" })));
  await skipWaiting();
}

async function activate() {
  const isOurs = (name) => name.startsWith(FAMILY) || name.startsWith(`hanoi-runtime ${registration.scope}runtime-`);
  const older = (await caches.keys()).filter((name) => isOurs(name) && ![RELEASE, RUNTIME].includes(name));
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// The network comes first for the page, so that a new release shows at once.
async function page(request) {
  const kept = await caches.match("index.html", { cacheName: RELEASE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK));
  const answer = await Promise.race([fresh.catch(() => null), late]);
  // A host may have redirected index.html, and a navigation refuses such a response.
  return answer && answer.status < 500 ? answer : new Response(kept.body, kept);
}

async function file(request) {
  const cacheName = request.url.startsWith(SITE.packages) ? RUNTIME : RELEASE;
  const kept = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  // The runtime's files name each other, so only a whole set can be trusted over the network.
  const trusted = cacheName === RELEASE || (await caches.match(WHOLE, { cacheName }));
  return trusted ? kept : fetch(request).catch(() => kept);
}

async function keepRuntime(addresses) {
  const cache = await caches.open(RUNTIME);
  if (await cache.match(WHOLE)) return;
  await cache.addAll([...new Set(addresses.filter((each) => each.startsWith(SITE.packages)))]);
  await cache.put(WHOLE, new Response());
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  const isPage = [registration.scope, `${registration.scope}index.html`].includes(path);
  if (request.method === "GET") event.respondWith(isPage ? page(request) : file(request));
});

addEventListener("message", (event) => {
  const outcome = keepRuntime(event.data).then(() => "ready", () => "failed");
  event.waitUntil(outcome.then((word) => event.source.postMessage(word)));
});
