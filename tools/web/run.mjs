// Runs Python in the site's runtime: node run.mjs RUNTIME_FOLDER APP_FOLDER SOURCE
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";

const [runtime, app, source] = process.argv.slice(2);
const read = (name) => readFileSync(`${runtime}/${name}`);
const unpacked = (name) => gunzipSync(read(`${name}.bin`));
const compiled = (name) => WebAssembly.compile(unpacked(name));
const parts = { python: compiled("python"), pygame: compiled("pygame"), script: unpacked("script"), library: unpacked("library") };
try {
  // Node takes a file for a module only by its ending, which pygbag's page does not allow.
  const { startPython } = await import(`data:text/javascript;base64,${read("pythons.js").toString("base64")}`);
  const { module, run } = await startPython(parts, { require: createRequire(import.meta.url) });
  module.FS.mkdir("/app");
  module.FS.mount(module.FS.filesystems.NODEFS, { root: app }, "/app");
  run(`${source}\nimport sys; sys.stdout.flush()`);
} catch (error) {
  console.error(error.message); // Its stack would quote the whole of Pyodide's script.
  process.exitCode = 1;
}
