import assert from "node:assert/strict";
import { test } from "node:test";
import { challengeIn } from "../../../frontend/static/challenge/code-box.js";

test("a host name of consonants does not turn a link into a club's invitation", () => {
  assert.equal(challengeIn("https://klndk.example/c/3K0Q-1M2J/").path, "/c/3K0Q1M2J/");
  assert.deepEqual(challengeIn("Lynch https://x.org/r/BCDFGH/"), {});
  for (const text of ["tzhvc-dbssb", "https://x.org/join/TZHVC-DBSSB/"]) assert.match(challengeIn(text).path, /^.join/);
});
