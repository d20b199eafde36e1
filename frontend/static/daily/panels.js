// What the home page says about a daily game that has ended.

import { button, el } from "../lib/dom.js";
import { share } from "../lib/share.js";
import { dailyMessage, dayName } from "../lib/wording.js";
import { dailyResult } from "./result.js";

/** @import { ServerGame } from "../session/server-game.js" */
/** @import { Daily } from "../net/shapes.js" */
/** @import { PanelSpec } from "../lib/dialog.js" */

/** @param {string} id */
const replayPath = (id) => `/replay/${id}/`;

/** The lobby's account of the day's best win. @param {Daily} daily @param {Daily["attempts"][number]} attempt */
export function wonToday({ date, draw }, { id, time_ms, moves, held }) {
  const run = () => share(dailyMessage(date, draw, { time: Number(time_ms), moves }));
  const replay = el("a", { class: "button", href: replayPath(id) }, "Watch replay");
  const buttons = el("div", { class: "buttons" }, button({ label: "Share", primary: true, run }), replay);
  const note = held
    ? [el("p", { class: "notice" }, "This win was faster than people play, so it is off the board.")]
    : [];
  return [...note, dailyResult({ id, draw, date }).element, buttons];
}

/** @param {ServerGame} session @param {PanelSpec} standard @param {() => void} toLobby @returns {Partial<PanelSpec>} */
export function dailyWinPanel(session, { body = [] }, toLobby) {
  const { id, history, saved } = session;
  const { draw, held_reason } = saved;
  const date = String(saved.date);
  const held = held_reason ? [el("p", { class: "notice" }, held_reason)] : [];
  const message = dailyMessage(date, draw, { time: session.elapsed(), moves: history.moves });
  return {
    body: [...body, ...held, dailyResult({ id, draw, date }).element],
    buttons: [
      { label: "Share", primary: true, stays: true, run: () => share(message) },
      { label: "Watch replay", run: () => location.assign(replayPath(id)) },
      { label: "Done", run: toLobby },
    ],
  };
}

/** @param {ServerGame} session @param {PanelSpec} standard @param {() => void} toLobby @returns {Partial<PanelSpec>} */
export function dailyOverPanel({ id, code, actions, saved }, { body = [] }, toLobby) {
  // A daily's code is published when its games close.
  if (!code) {
    return {
      body: [...body, "You can try this deal again until the day ends. A retry counts for your best time."],
      buttons: [
        { label: "Back to today’s challenge", primary: true, run: toLobby },
        { label: "Watch replay", run: () => location.assign(replayPath(id)) },
      ],
    };
  }
  const playOn = () => location.assign(`/play/#${code}:${actions.join(",")}`);
  return {
    title: "This challenge has closed",
    body: [`The challenge of ${dayName(String(saved.date))} closed at 01:00 UTC. You can go on from here, unranked.`],
    buttons: [
      { label: "Go on unranked", primary: true, run: playOn },
      { label: "Today’s challenge", run: toLobby },
    ],
  };
}
