// The way into a review, from a game's panels and from a replay. The screen itself loads on demand.

import { loadOrTell } from "../lib/lazy.js";
import { ApiError, asApiError, get } from "../net/api.js";

/** @typedef {{id: string, code: string | null, actions: readonly string[]}} Reviewable */

/** The deal's code may have been published since the game was loaded. Returns the code if so. @param {string} id */
async function codeOrExplain(id) {
  const modules = await loadOrTell(Promise.all([import("../lib/dialog.js"), import("./wording.js")]));
  if (!modules) return null;
  const [{ openPanel }, { opening }] = modules;
  /** @type {import("../net/shapes.js").Game | ApiError} */
  const game = await get(`games/${id}/`).catch(asApiError);
  if (game instanceof ApiError) {
    openPanel({ title: "No review just now", body: [game.message], buttons: [{ label: "OK", primary: true }] });
    return null;
  }
  if (game.code) return game.code;
  openPanel({
    title: "This deal is still sealed",
    body: [
      `A review knows the hidden cards, so it would give the deal away. It opens ${opening(game)}.`,
      "You will find it on this game’s replay, which is listed under “You” in the menu.",
    ],
    buttons: [{ label: "OK", primary: true }],
  });
  return null;
}

/** Returns the review's dialog, if one opens. @param {Reviewable} game */
export async function openReview({ id, code, actions }) {
  const screen = await loadOrTell(import("./screen.js"));
  if (!screen) return;
  const openCode = code ?? (await codeOrExplain(id));
  return openCode ? screen.showReview({ code: openCode, actions: [...actions] }) : undefined;
}
