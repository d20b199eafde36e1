// The card over the table on the home page, before and between games.

import { formatTime } from "../lib/clock.js";
import { dayBefore, localDate } from "../lib/days.js";
import { button, byId, el, setText } from "../lib/dom.js";
import { afterLoad, loadAhead, loadOrTell } from "../lib/lazy.js";
import { dayName, drawName } from "../lib/wording.js";
import { savedGames } from "../session/saved-games.js";
import { todaysOfflineDeal } from "./offline-deals.js";

/** @import { Daily } from "../net/shapes.js" */
/** @import { Today } from "./today.js" */

/**
 * @typedef {object} LobbyActions
 * @property {() => unknown} start
 * @property {(id: string) => unknown} resume Takes the server's id, or the key of a save.
 * @property {(draw: 1 | 3) => unknown} chooseDraw
 */

const TICK_MS = 250;
const TERMS = {
  first: "The clock cannot pause, and your first try is the one that is ranked.",
  running: "Your game is waiting, and its clock is running.",
  retry: "Your first try is used. Another can still improve your best time.",
  offline: "It earns no rank, but a win keeps your streak once you are back online.",
  noOfflineDeal: "No offline deal is saved for today. Free play needs no connection.",
};

export class Lobby {
  #element = byId("lobby");
  #draws = [...this.#element.querySelectorAll("input")];
  /** What each slot was last filled for, so that a refresh keeps the focus and asks for nothing twice. */
  #filled = new Map();
  /** Loads after the page. @type {typeof import("../session/results.js") | null} */
  #results = null;
  #today;
  #actions;

  /** @param {Today} today @param {LobbyActions} actions */
  constructor(today, actions) {
    this.#today = today;
    this.#actions = actions;
    byId("start").addEventListener("click", () => actions.start());
    for (const input of this.#draws) input.onchange = () => actions.chooseDraw(input.value === "3" ? 3 : 1);
    setInterval(() => this.#showCountdown(), TICK_MS);
    afterLoad.then(() => this.#followResults());
  }

  async #followResults() {
    this.#results = await loadAhead(import("../session/results.js"));
    // An offline win that has just arrived may have kept the streak.
    this.#results?.watchResults(() => {
      this.#filled.delete("lobby-streak");
      this.#showStreak();
    });
  }

  hide() {
    this.#element.hidden = true;
    this.#filled.clear();
    this.showProblem("");
  }

  /** @param {string} message */
  showProblem(message) {
    setText("lobby-problem", message);
  }

  /** @param {1 | 3} draw */
  show(draw) {
    const today = this.#today;
    this.#element.hidden = false;
    for (const input of this.#draws) input.checked = input.value === String(draw);
    byId("lobby-board").setAttribute("href", `/leaderboard/?draw=${draw}`);
    byId("lobby-board").hidden = today.isUnreachable;
    if (today.isUnreachable) this.#showOffline(draw);
    else this.#showDaily(today.daily(draw));
    this.#showOtherGames(draw);
    this.#showCountdown();
    this.#showStreak();
  }

  #showStreak() {
    const { date, dailies, problem } = this.#today;
    if (!date || problem || this.#element.hidden) return;
    // The streak also changes at the player's own midnight, and with a win on another device.
    const wins = dailies.flatMap(({ attempts }) => attempts).filter(({ status }) => status === "won");
    this.#fill("lobby-streak", `${date} ${localDate()} ${wins.length}`, async () => {
      const streak = await loadOrTell(import("../boards/streak.js"));
      return streak ? [streak.streakView()] : [];
    });
  }

  /** @param {Daily | undefined} daily */
  #showDaily(daily) {
    const wins = daily?.attempts.filter(({ status }) => status === "won") ?? [];
    const [best] = wins.sort((a, b) => Number(a.held) - Number(b.held) || Number(a.time_ms) - Number(b.time_ms));
    const [label, terms] = daily?.resume
      ? ["Resume", TERMS.running]
      : daily?.attempts.length
        ? ["Try again", TERMS.retry]
        : ["Start", TERMS.first];
    const lead = best ? `You won in ${formatTime(Number(best.time_ms))}.` : "The same winnable deal for everybody.";
    this.#describe({ title: "Today’s challenge", lead, label, terms, ...daily });
    this.#element.classList.toggle("won", Boolean(best));
    this.#fill("lobby-result", best?.id ?? "", async () =>
      daily && best ? ((await loadOrTell(import("./panels.js")))?.wonToday(daily, best) ?? []) : [],
    );
  }

  /** @param {number} draw */
  #showOffline(draw) {
    const deal = todaysOfflineDeal(draw);
    const games = savedGames().filter(({ code, date }) => code === deal?.code && date);
    const win = games.find(({ status }) => status === "won");
    const isSent = win && this.#results?.resultFor(win.key)?.game;
    const { problem } = this.#today;
    const cause = problem?.code === "unreachable" ? "There is no connection." : problem?.message;
    const lead = win
      ? `You won it in ${formatTime(win.elapsed_ms)}.${isSent ? "" : " The win is sent when you are back online."}`
      : `Today’s challenge has to wait. ${cause}`;
    const isBegun = games.some(({ status, actions }) => status === "playing" && actions.length);
    const label = deal ? `${isBegun ? "Resume" : "Play"} the offline deal` : "";
    const terms = deal ? TERMS.offline : TERMS.noOfflineDeal;
    this.#describe({ title: "Today’s offline deal", lead, label, terms, date: localDate(), grade: deal?.grade });
    this.#element.classList.remove("won");
    this.#fill("lobby-result", "", async () => []);
  }

  /** @param {{title: string, lead: string, label: string, terms: string, date?: string, grade?: string}} words */
  #describe({ title, lead, label, terms, date, grade }) {
    setText("lobby-date", date ? dayName(date) : "");
    setText("lobby-title", title);
    setText("lobby-lead", lead);
    setText("lobby-grade", grade ?? "");
    setText("lobby-terms", terms);
    setText("start", label);
    byId("start").hidden = !label;
  }

  /** Unfinished games that the big button does not lead to. @param {number} draw */
  #showOtherGames(draw) {
    const today = this.#today;
    const date = today.date ?? localDate();
    /** @type {Map<string, string>} */
    const games = new Map();
    for (const game of savedGames()) {
      if (game.status !== "playing" || !game.actions.length || !game.date || game.date < dayBefore(date)) continue;
      const isOffline = game.kind === "code";
      if (isOffline && !today.isUnreachable) games.set(game.key, "Your offline deal is unfinished.");
      if (!isOffline && (today.isUnreachable || !today.dailies.some((daily) => daily.date === game.date))) {
        games.set(game.key, `Your challenge of ${dayName(game.date)} is unfinished.`);
      }
    }
    for (const daily of today.isUnreachable ? [] : today.dailies) {
      const id = daily.resume;
      if (id && daily.date !== date) games.set(id, "Yesterday’s game can be finished until 01:00 UTC.");
      else if (id && daily.draw !== draw) games.set(id, `Your ${drawName(daily.draw)} game is still on the clock.`);
    }
    this.#fill("lobby-games", [...games].join(), async () =>
      [...games].map(([id, text]) =>
        el(
          "p",
          { class: "notice" },
          el("span", {}, text),
          button({ label: "Go to it", run: () => this.#actions.resume(id) }),
        ),
      ),
    );
  }

  #showCountdown() {
    const left = this.#today.timeLeft();
    if (left === null || this.#element.hidden) return;
    setText("lobby-next", left > 0 ? `Next deal in ${formatTime(left + 999)}` : "The next deal is on its way…");
  }

  /** @param {string} id @param {string} key @param {() => Promise<Node[]>} build */
  async #fill(id, key, build) {
    if (this.#filled.get(id) === key) return;
    this.#filled.set(id, key);
    const nodes = await build();
    if (this.#filled.get(id) === key) byId(id).replaceChildren(...nodes);
  }
}
