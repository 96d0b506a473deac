// Only the catalogues in use are fetched. They are kept here and not by the worker, so that one
// from an earlier release can stand in when there is no network.
/* exported plainFetch */

const SLOW_CATALOGUE = 20_000; // milliseconds
const SLOW_NEWER_CATALOGUE = 3000;
const plainFetch = fetch; // The hosted runtime's script puts another in its place.
const catalogues = {};
let cataloguesComing = 0;

// Python unpacks it, since the hosted runtime serves browsers that can only look at its first byte.
async function ifWhole(bytes) {
  if (bytes?.[0] !== 0x78) return null;
  if (!window.DecompressionStream) return bytes;
  const unpacked = new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate")));
  return unpacked.arrayBuffer().then(() => bytes, () => null);
}

async function downloadCatalogue(name, key) {
  const bytes = await ifWhole(await bytesOf(await plainFetch(name, { cache: "no-cache" })));
  if (bytes) keep(LANGUAGES, key, bytes).catch(() => {});
  return bytes;
}

async function findCatalogue(language, name) {
  const key = `${language}?${name}`;
  const stored = (ignoreSearch) => soon(kept(LANGUAGES, key, { ignoreSearch, unchecked: true })).then(ifWhole);
  const [current, older] = await Promise.all([stored(false), stored(true)]);
  if (current) return current;
  const late = after(older ? SLOW_NEWER_CATALOGUE : SLOW_CATALOGUE);
  return (await Promise.race([downloadCatalogue(name, key).catch(() => null), late])) ?? older;
}

async function fetchLanguage(language) {
  const name = SITE.catalogues[language];
  if (!name) return;
  cataloguesComing++;
  const bytes = await findCatalogue(language, name);
  // If it has not come, Python finds that out, and tells the player.
  if (bytes) catalogues[language] = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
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
