import json
import subprocess

from frontend.assets import STATIC_DIR, files_in, without_comments
from tests.support.processes import ROOT
from tests.support.tools import require_tool

CHANGED_FILES = """
import { readFileSync } from "node:fs";
import { tokenizer } from "acorn";
import { generate, parse } from "css-tree";
const options = { ecmaVersion: "latest", sourceType: "module", locations: true };
const tokens = (source) => [...tokenizer(source, options)]
    .map(({ start, end, loc }) => [source.slice(start, end), loc.start.line]).join();
const meaning = (name, source) => (name.endsWith(".js") ? tokens(source) : generate(parse(source)));
const files = JSON.parse(readFileSync(0, "utf8"));
const changed = files.filter(([name, a, b]) => meaning(name, a) !== meaning(name, b));
console.log(changed.map(([name]) => name).join());
"""


def test_serving_cuts_comments_and_nothing_else():
    sources = {name: (STATIC_DIR / name).read_bytes() for name in files_in(STATIC_DIR)}
    sources["trap.js"] = b"const text = `\n// not a comment\n`;"
    files = [
        (name, source.decode(), without_comments(name, source).decode())
        for name, source in sources.items()
        if name.endswith((".js", ".css"))
    ]
    command = [require_tool("node"), "--input-type=module", "--eval", CHANGED_FILES]
    changed = subprocess.run(command, input=json.dumps(files), text=True, capture_output=True, cwd=ROOT)
    assert changed.stdout.strip() == "trap.js", changed.stderr
    assert not any("@param" in served for _, _, served in files)
