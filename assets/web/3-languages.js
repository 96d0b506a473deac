// Only the catalogues in use are fetched. They are kept here and not by the worker, so that one
// from an earlier release can stand in when there is no network.

const SLOW_CATALOGUE = 15_000; // milliseconds
const catalogues = {};
let cataloguesComing = 0;

async function findCatalogue(address) {
  // There is no cache over plain HTTP, and a private window may refuse one.
  const cache = await window.caches?.open("hanoi-languages").catch(() => null);
  const kept = await cache?.match(address);
  if (kept) return kept;
  const signal = AbortSignal.timeout?.(SLOW_CATALOGUE);
  const fresh = await plainFetch(address, { signal }).catch(() => null);
  const bytes = fresh?.ok && new Uint8Array(await fresh.arrayBuffer().catch(() => []));
  const isCompressed = bytes?.[0] === 0x78; // A hotel's login page must not be kept in its place.
  if (!isCompressed) return cache?.match(address, { ignoreSearch: true });
  await cache?.delete(address, { ignoreSearch: true });
  await cache?.put(address, new Response(bytes)).catch(() => {});
  return new Response(bytes);
}

async function fetchLanguage(language) {
  const name = SITE.catalogues[language];
  if (!name) return;
  cataloguesComing++;
  try {
    const response = await findCatalogue(new URL(name, location.href).href);
    const bytes = new Uint8Array(await response.arrayBuffer());
    catalogues[language] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  } catch {
    // Python finds that it has not come, and tells the player.
  }
  cataloguesComing--;
  tell("language", { language });
}

commands.fetchLanguage = (language) => void fetchLanguage(language);
commands.takeLanguages = () => {
  const taken = { ...catalogues };
  for (const language of Object.keys(taken)) delete catalogues[language];
  return { catalogues: taken, waiting: cataloguesComing > 0 };
};

// An exhibit's invitation turns through all its languages.
new Set([visitorsLanguage(), ...(kiosk ? SITE.kiosk.languages : [])]).forEach(fetchLanguage);
