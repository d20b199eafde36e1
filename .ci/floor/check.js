// Checks the scripts, styles and templates in the given folders against the oldest supported browsers.
import { readdirSync, readFileSync } from "node:fs";
import { extname, relative, resolve } from "node:path";
import { checkMarkup } from "./markup.js";
import { checkScripts } from "./scripts.js";
import { checkStyles } from "./styles.js";

/** A comment on the line above, which says what happens without the feature. */
const EXCUSE = /above the floor: \w/i;

const paths = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => resolve(folder, String(name))));
const scripts = checkScripts(paths.filter((path) => extname(path) === ".js"));
const checks = { ".js": (_source, path) => scripts.get(path), ".css": checkStyles, ".html": checkMarkup };

for (const path of paths.filter((each) => extname(each) in checks)) {
  const source = readFileSync(path, "utf8");
  const lines = source.split("\n");
  for (const { line, problem } of checks[extname(path)](source, path)) {
    if (EXCUSE.test(lines[line - 2] ?? "")) continue;
    console.log(`${relative(".", path)}:${line}: ${problem}`);
    process.exitCode = 1;
  }
}
