import { readdirSync, readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const FOLDER = "assets/web";
const scripts = readdirSync(FOLDER).filter((name) => /^(\d|runtime)-.*\.js$/.test(name));

// The scripts are joined into one function. Each may use only what another says that it exports,
// and may not assign to it.
function sharedWith(script) {
  // A page has only one of the two runtime scripts, and the worker has only the first script.
  const isWith = (name) => (script === "worker.js" ? name === scripts[0] : name.split("-")[0] !== script.split("-")[0]);
  const others = scripts.filter(isWith);
  const lists = others.map((name) => readFileSync(`${FOLDER}/${name}`, "utf8").match(/\/\* exported (.*?) \*\//s));
  const names = lists.flatMap((list) => list?.[1].split(/,\s*/) ?? []);
  return Object.fromEntries(names.map((name) => [name, "readonly"]));
}

export default [
  js.configs.recommended,
  {
    files: [`${FOLDER}/*.js`],
    languageOptions: { sourceType: "script", globals: { SITE: "readonly" } },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-sequences": "error", "prefer-const": "error" },
  },
  ...scripts.map((script) => ({
    files: [`${FOLDER}/${script}`],
    languageOptions: { globals: { ...globals.browser, Module: "readonly", ...sharedWith(script) } },
  })),
  { files: [`${FOLDER}/worker.js`], languageOptions: { globals: { ...globals.serviceworker, ...sharedWith("worker.js") } } },
  { files: ["tools/**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
];
