// What a win of the daily earned: the place, the spread of times and the streak.

import { boardPage, boardPath, spreadPath } from "../boards/addresses.js";
import { claimOffer } from "../boards/claim.js";
import { spreadChart } from "../boards/spread.js";
import { streakView } from "../boards/streak.js";
import { el } from "../lib/dom.js";
import { numeral, ordinal } from "../lib/numbers.js";
import { asApiError, get } from "../net/api.js";

/**
 * @import { DailyBoard } from "../boards/addresses.js"
 * @import { BoardPage } from "../boards/board-feed.js"
 * @typedef {{id: string, draw: number, date?: string | null}} DailyWin
 * @typedef {{board: DailyBoard, page: BoardPage}} Listing
 */

/** First try if this win is on it, and otherwise Best time. @param {DailyWin} win @returns {Promise<Listing>} */
async function findListing({ id, draw, date }) {
  /** @type {DailyBoard} */
  const first = { kind: "daily", draw, date, firstTry: true };
  const page = await get(boardPath(first, 1));
  if (page.you?.game === id) return { board: first, page };
  const best = { ...first, firstTry: false };
  return { board: best, page: await get(boardPath(best, 1)) };
}

/** @param {string} id @param {Listing} listing */
async function describe(id, { board, page: { you, count } }) {
  const link = el("a", { class: "board-link", href: boardPage(board) }, "See the leaderboard");
  if (!you) return [el("p", {}, link)];
  const spread = await get(spreadPath(board));
  const field = you.listed ? count : count + 1;
  const who = you.game === id ? "You" : "With your best time, you";
  const place = el(
    "p",
    { class: "place" },
    `${who} ${you.listed ? "are" : "would be"} `,
    el("b", {}, ordinal(you.rank)),
    ` of ${numeral(field)} on ${board.firstTry ? "First try" : "Best time"}`,
  );
  return [
    place,
    // Before the chart, which would push it off a small screen.
    ...(you.listed ? [] : [claimOffer(board, "Only accounts are listed.")]),
    ...(field > 1 ? [spreadChart(spread, you)] : []),
    el("p", {}, link),
  ];
}

/** The element fills itself. `href` is the view that lists the win. @param {DailyWin} win */
export function dailyResult(win) {
  const element = el("div", { class: "daily-result" }, streakView());
  const listing = findListing(win);
  listing
    .then((found) => describe(win.id, found))
    .catch((error) => [el("p", { class: "muted" }, `Your place is not known yet. ${asApiError(error).message}`)])
    .then((parts) => element.append(...parts));
  const href = listing.then(
    ({ board }) => boardPage(board),
    () => boardPage({ kind: "daily", draw: win.draw, date: win.date, firstTry: true }),
  );
  return { element, href };
}
