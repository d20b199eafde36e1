// What the server says of today's dailies, kept current. Times come from the server's clock, not the device's.
import { createClock } from "../lib/clock.js";
import { asApiError, get, postWithZone, whenPrepared } from "../net/api.js";
import { createBackoff, onWake } from "../net/retry.js";

/** @import { ApiError } from "../net/api.js" */
/** @import { Game } from "../net/shapes.js" */
/** @typedef {import("../net/shapes.js").Daily & {number: number, played: number, won: number}} Daily */

/** For this long after its day, a daily's games can still be finished. */
export const GRACE_MS = 3_600_000;
/** The longest random delay after midnight, so that open pages do not all ask at once. */
const MIDNIGHT_SPREAD_MS = 2_000;

/** Starts the clock, or resumes the unfinished game. Throws `ApiError`. @param {number} draw @returns {Promise<Game>} */
export const startDaily = (draw, { restart = false } = {}) =>
  whenPrepared(() => postWithZone("games/", { daily: draw, restart }));

export class Today {
  /** Today's two deals; in the day's first hour also yesterday's, whose games are still open. @type {Daily[]} */
  dailies = [];
  /** Why the last refresh failed. @type {ApiError | null} */
  problem = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #midnight;
  #clock = createClock();
  #backoff = createBackoff();
  #refreshes = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    onWake(() => this.refresh());
    addEventListener("offline", () => this.refresh());
  }

  /** @returns {string | undefined} */
  get date() {
    return this.dailies[0]?.date;
  }

  get isUnreachable() {
    return Boolean(this.problem?.isTemporary) && !this.problem?.isWorthWaiting;
  }

  /** @param {number} draw */
  daily(draw) {
    return this.dailies.find((daily) => daily.draw === draw);
  }

  /** The id of the game that the server resumes for that daily. @param {{date: string | null, draw: number}} deal */
  resumeId({ date, draw }) {
    return this.dailies.find((daily) => daily.date === date && daily.draw === draw)?.resume;
  }

  /** Milliseconds until the next deal, once that is known. */
  timeLeft() {
    return this.dailies.length ? Date.parse(this.dailies[0].ends_at) - this.#clock.read() : null;
  }

  async refresh() {
    const turn = ++this.#refreshes;
    const answer = await this.#fetch().catch(asApiError);
    if (turn !== this.#refreshes) return;
    if (Array.isArray(answer)) {
      [this.dailies, this.problem] = [answer, null];
      this.#backoff.reset();
      clearTimeout(this.#midnight);
      this.#midnight = setTimeout(() => this.refresh(), Number(this.timeLeft()) + Math.random() * MIDNIGHT_SPREAD_MS);
    } else {
      this.problem = answer;
      if (answer.isTemporary) this.#backoff.schedule(() => this.refresh(), answer.retryAfterMs);
    }
    this.#onChange();
  }

  async #fetch() {
    /** @type {{results: Daily[]}} */
    const { results } = await get("daily/open/");
    this.#clock.set(Date.parse(results[0].now), true);
    return results;
  }
}
