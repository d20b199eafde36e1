// What a review says. It claims only what the search proved.
import { DRAW } from "../engine/rules.js";
import { cardLabel } from "../table/move-words.js";

/** @import { Coaching, Review, Verdict } from "./request.js" */

/** A sign as well as a name, so that no verdict depends on colour. @type {Record<Verdict, {sign: string, name: string}>} */
export const VERDICTS = {
  winnable: { sign: "✓", name: "Winnable" },
  unknown: { sign: "?", name: "Unknown" },
  lost: { sign: "✕", name: "Lost" },
};

/** `10♥ to column 3`. @param {string} move */
export function moveLabel(move) {
  if (move === DRAW) return "Draw";
  const [card, target] = move.split("-");
  return `${cardLabel(card)} ${target === "F" ? "home" : `to column ${target}`}`;
}

/** @param {number} times */
export const drawsLabel = (times) => (times > 1 ? `Draw ×${times}` : "Draw");

/** For a draw, the card that it leads to is named too. @param {readonly string[]} line */
export function openingLabel(line) {
  const draws = line.findIndex((move) => move !== DRAW);
  return draws > 0 ? `${drawsLabel(draws)}, then ${moveLabel(line[draws])}` : moveLabel(line[0]);
}

/** @param {number} step */
const after = (step) => (step ? `after move ${step}` : "at the deal");

/** @param {Review} review @param {boolean} won @returns {{headline: string, detail: string}} */
export function summary({ deal, position, last_winnable, strip, moves, losing_move }, won) {
  const firstLost = strip.indexOf("lost");
  if (won) return { headline: "This game was won", detail: "There was no losing move to find." };
  if (deal === "lost") {
    return { headline: "This deal could not be won", detail: "No order of moves wins it, so no move was to blame." };
  }
  if (last_winnable === null) {
    const lost = position === "lost" ? ` The game was surely lost ${after(firstLost)}.` : "";
    return { headline: "Too hard to tell", detail: `The review could not work out if the deal can be won.${lost}` };
  }
  if (position === "winnable") {
    const detail = moves.length ? "The deal was winnable, and no move has lost it." : "No move has been made yet.";
    return { headline: moves.length ? "It can still be won" : "This deal can be won", detail };
  }
  if (losing_move) {
    return { headline: `Move ${firstLost} lost the game`, detail: "Working out if it was a mistake or bad luck…" };
  }
  const detail =
    position === "lost"
      ? `One of moves ${last_winnable + 1} to ${firstLost} lost it. The review could not work out which.`
      : `It could be won ${after(last_winnable)}. The review could not work out the rest.`;
  return { headline: "The deal was winnable", detail };
}

/** @param {Pick<Coaching, "blame" | "odds">} coaching */
export function blameWords({ blame, odds }) {
  if (blame === "bad_luck") return "Bad luck: nothing on the table told these apart.";
  if (blame !== "mistake" || !odds)
    return "Mistake or bad luck? Unknown: dealing the hidden cards anew did not settle it.";
  const move = openingLabel(odds.other_line);
  if (odds.deals === 1) return `A mistake: every card was known, and “${move}” still wins.`;
  // In tenths, a small lead would round away or be overstated.
  const times = odds.other - odds.yours >= 0.15 ? 10 : 100;
  const [other, yours] = [odds.other, odds.yours].map((share) => Math.round(share * times));
  return odds.solved
    ? `A mistake: “${move}” can still win about ${other} times in ${times}, yours never.`
    : `A mistake: “${move}” wins about ${other} times in ${times}, yours ${yours}.`;
}

/** @param {number} step @param {number} lastStep */
export const placeLabel = (step, lastStep) => (step ? `After move ${step} of ${lastStep}` : "At the deal");

/** The stretches of one verdict, first and last step included. @param {readonly Verdict[]} strip */
export const stretches = (strip) =>
  [...new Set(strip)].map((verdict) => ({ verdict, first: strip.indexOf(verdict), last: strip.lastIndexOf(verdict) }));

/**
 * The moves as they are listed: draws in a row become one entry, unless the verdict changes on one.
 * @param {readonly string[]} moves @param {readonly Verdict[]} strip
 */
export function entries(moves, strip) {
  /** @type {{first: number, last: number, label: string, verdict: Verdict}[]} */
  const listed = [];
  /** @param {number} step */
  const isIdleDraw = (step) => moves[step - 1] === DRAW && strip[step] === strip[step - 1];
  for (let last = 1; last <= moves.length; last++) {
    const first = last;
    while (isIdleDraw(first) && isIdleDraw(last + 1)) last++;
    const label = last > first ? drawsLabel(last - first + 1) : moveLabel(moves[first - 1]);
    listed.push({ first, last, label, verdict: strip[last] });
  }
  return listed;
}

/** When a sealed deal opens, by the device's clock: "It opens …". @param {{kind: string, closes_at: string | null}} game */
export function opening({ kind, closes_at }) {
  if (kind !== "daily" || !closes_at) return "when the race is over";
  const moment = new Date(closes_at);
  const day = moment.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  return `on ${day} at ${moment.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" })}`;
}
