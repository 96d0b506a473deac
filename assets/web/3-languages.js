// Only the catalogues in use are fetched. They are kept here and not by the worker, so that one
// from an earlier release can stand in when there is no network.

const SLOW_CATALOGUE = 20_000; // milliseconds
const SLOW_NEWER_CATALOGUE = 3000;
const catalogues = {};
let cataloguesComing = 0;

async function downloadCatalogue(name, cache, key) {
  const bytes = new Uint8Array(await (await plainFetch(name)).arrayBuffer());
  if (bytes[0] !== 0x78) return null; // It is not compressed, so it is an error or a login page.
  await cache?.delete(key, { ignoreSearch: true });
  await cache?.put(key, new Response(bytes)).catch(() => {});
  return new Response(bytes);
}

async function findCatalogue(language, name) {
  // There is no cache over plain HTTP, and a private window may refuse one.
  const cache = await window.caches?.open("hanoi-languages").catch(() => null);
  const key = new URL(`${language}?${name}`, location.href).href;
  const kept = await cache?.match(key);
  if (kept) return kept;
  const older = await cache?.match(key, { ignoreSearch: true });
  const late = new Promise((resolve) => setTimeout(resolve, older ? SLOW_NEWER_CATALOGUE : SLOW_CATALOGUE));
  return (await Promise.race([downloadCatalogue(name, cache, key).catch(() => null), late])) ?? older;
}

async function fetchLanguage(language) {
  const name = SITE.catalogues[language];
  if (!name) return;
  cataloguesComing++;
  try {
    const response = await findCatalogue(language, name);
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
