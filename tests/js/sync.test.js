import assert from "node:assert/strict";
import { test } from "node:test";
import { syncRecords } from "../../frontend/static/boards/sync.js";
import { syncStore } from "../../frontend/static/boards/sync-state.js";
import { addRecords, readRecords } from "../../frontend/static/play/records.js";
import { record } from "./device.js";
import { answer, asked, cutOff, device } from "./network.js";

const daily = (id, changes) => record(id, { kind: "daily", ...changes });
const shown = () => readRecords().map(({ id }) => id);

/** Syncs as that account, whose new records at the server are `theirs`. Returns the ids that were sent. */
async function syncAs(account, theirs = []) {
  const syncing = syncRecords();
  await answer("GET session/", { player: account && { id: account, guest: false } });
  if (account) await answer(asked()[0], { records: theirs, cursor: 7, more: false });
  const sent = asked().length ? (await answer("POST records/", {})).records : [];
  assert.equal(await syncing, null);
  return sent.map(({ id }) => id);
}

test("records go both ways once, and free play only when asked", async () => {
  addRecords([daily("here"), record("free")]);
  assert.deepEqual(await syncAs(null), []);
  assert.deepEqual(await syncAs("kim", [daily("there")]), ["here"]);
  assert.deepEqual(shown(), ["free", "here", "there"]);
  assert.deepEqual(await syncAs("kim"), []);
  syncStore.update((state) => ({ ...state, freePlay: true }));
  assert.deepEqual(await syncAs("kim"), ["free"]);
});

test("a win here betters the account's loss", async () => {
  addRecords([daily("game")]);
  assert.deepEqual(await syncAs("kim", [daily("game", { won: false })]), ["game"]);
  assert.equal(readRecords()[0].won, true);
});

test("records that have gone from the device are fetched again", async () => {
  await syncAs("kim", [daily("there")]);
  device.items.delete("klondike.records");
  const syncing = syncRecords();
  await answer("GET session/", { player: { id: "kim", guest: false } });
  await cutOff("GET records/?after=0");
  assert.match(await syncing, /cannot be reached/);
});
