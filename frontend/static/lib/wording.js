// How deals and results are put into words. A shared message never names a card.
import { drawOf, formatCode } from "../engine/codes.js";
import { formatTime } from "./clock.js";

/** @typedef {{time: number, moves?: number | null, hinted?: boolean}} Win */

/** @param {number} draw */
export const drawName = (draw) => (draw === 3 ? "draw three" : "draw one");

/** The same day wherever the device is. @param {string} date @param {Intl.DateTimeFormatOptions} parts */
const formatDay = (date, parts) =>
  new Date(date).toLocaleDateString("en-GB", { day: "numeric", ...parts, timeZone: "UTC" });

/** `25 December 2026`. @param {string} date */
export const fullDayName = (date) => formatDay(date, { month: "long", year: "numeric" });

/** `25 Dec`. @param {string} date */
export const shortDayName = (date) => formatDay(date, { month: "short" });

/** The archive's month of that day. @param {string} date @param {number} draw */
export const archivePath = (date, draw) => `/archive/?draw=${draw}&date=${date}`;

/** @param {Win} win */
const winLine = ({ time, moves, hinted }) =>
  `I won in ${formatTime(time)}${moves ? `, with ${moves} moves` : ""}${hinted ? " (with hints)" : ""}. Can you beat that?`;

/** @param {string} code @param {string | null} [ghost] The id of a game to race. */
export const challengePath = (code, ghost) => `/c/${code}/${ghost ? `?ghost=${ghost}` : ""}`;

/** @param {string} code @param {Win | null} [win] @param {string | null} [ghost] */
export const dealMessage = (code, win, ghost) => ({
  text: `Klondike ${formatCode(code)} (${drawName(drawOf(code))})\n${win ? winLine(win) : "Try this deal. Who will be faster?"}`,
  url: challengePath(code, ghost),
});

/** `Daily #42`. A new site's archive reaches back before its first number. @param {{number: number, date: string}} daily */
export const dailyName = ({ number, date }) => (number > 0 ? `Daily #${number}` : `Daily of ${shortDayName(date)}`);

/** `4:00 PM`, by the device's zone and habit. @param {string | number} moment */
export const timeOfDay = (moment) => new Date(moment).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
