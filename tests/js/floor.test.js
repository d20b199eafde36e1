import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const CHECK = fileURLToPath(new URL("../../.ci/floor/check.js", import.meta.url));

/** Each file with what its finding must mention. */
const TOO_NEW = {
  "theme.css": [":root { --ink: light-dark(#000, #fff); }", "light-dark()"],
  "nested.css": ["a { & b { color: red; } }", "nesting"],
  "bare-nested.css": ["a { .b { color: red; } }", "nesting"],
  "prefix.css": ["a { user-select: none; }", "user-select"],
  "blur.css": ["a { backdrop-filter: blur(2px); }", "backdrop-filter"],
  "selector.css": [":popover-open { color: red; }", "popover-open"],
  "rule.css": ["@starting-style { a { opacity: 0; } }", "@starting-style"],
  "range.css": ["@media (width > 5px) { a { color: red; } }", "media range"],
  "unit.css": ["a { height: 2lh; }", "unit lh"],
  "keyword.css": ["a { display: math; position: sticky; white-space-collapse: preserve; }", "white-space-collapse"],
  "menu.html": ["<nav {% if a %}hidden{% endif %} popover></nav>", "popover"],
  "static.js": ["Object.groupBy([], String);", "Object.groupBy"],
  "method.js": ["new Set().union(new Set());", "Set.union"],
  "iterator.js": ["new Map().keys().map(String);", "Iterator.map"],
  "unpacked.js": ["export const { withResolvers } = Promise;", "Promise.withResolvers"],
  "element.js": ['document.querySelector("nav")?.showPopover();', "showPopover"],
  "dom-static.js": ['URL.canParse("/");', "URL.canParse"],
  "global.js": ['new CompressionStream("gzip");', "CompressionStream"],
  "flag.js": ["/[a]/v.test('a');", "newer than ES2022"],
  "lookbehind.js": ["/(?<=a)b/.test('a');", "lookbehind"],
  "block.js": ["export class A { static {} }", "static block"],
  "waits.js": ["await 1;", "top-level await"],
};
const FINE = {
  "entry.js": 'await import("./waits.js");',
  "old.js": "[1].with(0, 2).at(-1); ({ union() {} }).union();",
  "guarded.js": "// Above the floor: nothing is shared.\nnavigator.share?.({});",
  "prefixed.css": "a:has(b) { -webkit-user-select: none; user-select: none; height: 1dvh; }",
  "tested.css": "@supports (color: light-dark(red, red)) { a { color: light-dark(red, red); } }",
  "dialog.html": '<dialog class="popover" open></dialog>',
};

test("the floor check fails on what the oldest browsers lack, and on nothing else", () => {
  const folder = mkdtempSync(join(tmpdir(), "floor-"));
  for (const [name, [source]] of Object.entries(TOO_NEW)) writeFileSync(join(folder, name), source);
  for (const [name, source] of Object.entries(FINE)) writeFileSync(join(folder, name), source);
  const { status, stdout, stderr } = spawnSync(process.execPath, [CHECK, folder], { encoding: "utf8" });
  rmSync(folder, { recursive: true });

  assert.deepEqual([status, stderr], [1, ""]);
  const findings = stdout.trim().split("\n");
  const about = (name) => findings.filter((line) => basename(line.split(":")[0]) === name).join("\n");
  const missed = Object.entries(TOO_NEW).filter(([name, [, sign]]) => !about(name).includes(sign));
  assert.deepEqual(missed, []);
  assert.deepEqual(Object.keys(FINE).map(about).filter(Boolean), []);
});
