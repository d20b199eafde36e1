import { loadAhead } from "../lib/lazy.js";
import { expected, syncStore } from "./sync-state.js";

/** Free play asks the server nothing, unless the player has chosen to send its statistics. */
const maySync = () => (location.pathname !== "/play/" && !location.hash) || syncStore.read().freePlay;

/** @type {import("../session/extension.js").Extension} */
export const recordSync = {
  async start() {
    if (!maySync()) return;
    // If the connection has just gone, the next page syncs instead.
    const sync = await loadAhead(import("./sync.js"));
    if (!sync) return;
    const { syncRecords, unsentRecords } = sync;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && maySync() && syncStore.read().account && unsentRecords().length) syncRecords();
    });
    syncRecords(await expected.account);
  },
};
