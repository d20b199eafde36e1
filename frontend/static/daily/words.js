// How a daily's outcome is put into words. A shared message never names a card.
import { formatTime } from "../lib/clock.js";
import { counted, numeral } from "../lib/numbers.js";
import { dailyName, drawName, timeOfDay } from "../lib/wording.js";

/**
 * @typedef {import("../boards/streak.js").Streak & {badge: string | null}} Streak
 * @typedef {{month: string, won: number, metal: string | null, next_metal: string | null, to_next: number | null}} Trophy
 *
 * @typedef {object} Outcome
 * @property {string} id
 * @property {number} number
 * @property {string} date
 * @property {number} draw
 * @property {number} attempt
 * @property {boolean} won
 * @property {number | null} time_ms
 * @property {number} home
 * @property {boolean} hinted
 * @property {string} trail
 * @property {number} moves
 * @property {number | null} par
 * @property {string[]} backs
 * @property {{time_ms: number | null, home: number, ahead_of: number | null}} first_try
 * @property {number} players
 * @property {number} winners
 * @property {import("../boards/spread.js").Spread | null} spread
 * @property {boolean} guest
 * @property {Streak} streak
 * @property {Trophy} trophy
 * @property {import("../clubs/shapes.js").Summary[]} clubs
 * @property {string} next_at
 * @property {boolean} next_is_ready
 */

/** @param {number} home */
export const cardsHome = (home) => `${home} of 52 cards home`;

/** @param {Outcome} outcome */
export function shareMessage(outcome) {
  const { id, draw, attempt, time_ms, home, hinted, trail, streak } = outcome;
  const result = time_ms === null ? cardsHome(home) : `Won in ${formatTime(time_ms)}`;
  const lines = [
    `Klondike ${dailyName(outcome)} (${drawName(draw)})`,
    `${result} · ${attempt === 1 ? "first try" : `try ${attempt}`}${hinted ? " · with hints" : ""}`,
    trail,
    ...(streak.current ? [`🔥 ${streak.current}-day streak`] : []),
  ];
  return { text: lines.join("\n"), url: `/d/${id}/` };
}

/** The first try among everybody's. After a retry it says which try is meant. @param {Outcome} outcome */
export function placeWords({ attempt, first_try: { time_ms, home, ahead_of }, players, winners }) {
  const result = time_ms === null ? cardsHome(home) : `won in ${formatTime(time_ms)}`;
  const lead = attempt > 1 ? `Your first try: ${result}. ` : "";
  const nobody = attempt > 1 ? "nobody has won at the first try" : "nobody has won yet";
  const won = winners ? `${numeral(winners)} won` : nobody;
  if (players <= 1) return `${lead}Nobody else has played yet.`;
  if (!ahead_of) return `${lead}${numeral(players)} played; ${won}.`;
  const how = time_ms === null ? "Further" : "Faster";
  return `${lead}${how} than ${numeral(ahead_of)} of the ${numeral(players)} who played; ${won}.`;
}

/** Against the result that a friend's link brought. @param {Outcome} outcome @param {DOMStringMap | undefined} rival */
export function rivalWords({ id, date, draw, time_ms, home }, rival) {
  if (rival?.date !== date || rival.draw !== String(draw) || rival.game === id) return "";
  const theirs = rival.time ? Number(rival.time) : null;
  const lead = time_ms !== null && theirs !== null ? theirs - time_ms : home - Number(rival.home);
  const result = theirs === null ? cardsHome(Number(rival.home)) : formatTime(theirs);
  return `You ${lead > 0 ? "beat" : lead < 0 ? "did not beat" : "matched"} ${rival.name} (${result}).`;
}

/** @param {Trophy} trophy */
export function trophyWords({ month, won, metal, next_metal, to_next }) {
  const name = new Date(month).toLocaleDateString("en-GB", { month: "long", timeZone: "UTC" });
  const next = next_metal ? ` · ${to_next} more for ${next_metal}` : "";
  return `${name}: ${metal ? `${metal} trophy` : counted(won, "win")}${next}`;
}

/** @param {string} moment @param {boolean} [isPast] By the server's clock. */
export function nextDealWords(moment, isPast = false) {
  if (isPast) return "A new deal is ready.";
  const isToday = new Date(moment).toDateString() === new Date().toDateString();
  return `Next deal ${isToday ? "" : "tomorrow "}at ${timeOfDay(moment)}`;
}
