// The way into a review, from a game's panels and from a replay. The screen itself loads on demand.
import { loadOrTell } from "../lib/lazy.js";

/** Returns the review's dialog, if one opens. @param {{code: string, actions: readonly string[]}} game */
export async function openReview({ code, actions }) {
  const screen = await loadOrTell(import("./screen.js"));
  return screen?.showReview({ code, actions: [...actions] });
}
