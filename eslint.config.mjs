import { readdirSync, readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const FOLDER = "assets/web";
const scripts = readdirSync(FOLDER).filter((name) => /^\d-.*\.js$/.test(name));

// The scripts are joined into one function. Each may use only what another says that it exports,
// and may not assign to it.
function sharedWith(script) {
  const others = scripts.filter((name) => name !== script);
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
  { files: [`${FOLDER}/worker.js`], languageOptions: { globals: globals.serviceworker } },
];
