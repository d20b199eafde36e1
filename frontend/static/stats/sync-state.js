import { t } from "../i18n/translate.js";
import { createStore, isCount, isId } from "../lib/storage.js";

/**
 * @typedef {object} SyncState
 * @property {string | null} account The player who was logged in when this device last asked.
 * @property {boolean} freePlay They chose to send this device's free-play records too.
 * @property {number} cursor How far their records have been fetched.
 * @property {Record<string, number>} settled For each record that the account has, how detailed its copy is.
 */

export const syncStore = createStore("sync", {
  version: 1,
  label: t("sync settings"),
  empty: /** @type {SyncState} */ ({ account: null, freePlay: false, cursor: 0, settled: {} }),
  parse({ account, freePlay, cursor, settled }) {
    const isValid = (account === null || isId(account)) && isCount(cursor) && Object.values(settled).every(isCount);
    if (!isValid) throw new Error("Not a sync state");
    return { account, freePlay: freePlay === true, cursor, settled };
  },
});

/** @typedef {{account: string | null, cursor?: number}} KnownAccount Who is logged in, and their newest record. */

/** A page that will hear this from the server anyway says so here, and the first sync then need not ask. */
export const expected = { account: /** @type {Promise<KnownAccount> | undefined} */ (undefined) };
