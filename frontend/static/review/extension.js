// On every game page: Review, at a dead end and in a game that is given up.
import { el } from "../lib/dom.js";
import { openReview } from "./open.js";

/** @import { Session } from "../session/session.js" */

const REVIEW_PANELS = ["dead-end", "given-up"];
const WHAT_IT_DOES = "Review shows if and where this game was lost.";
/** Free play sends nothing unasked. */
const SENDS_THE_GAME = "Review sends this game to the server, to see if and where it was lost.";

/** A review needs the server, and would give a secret deal away. @param {string} panel @param {Session & {connection?: string}} session */
const isOffered = (panel, { code, connection }) =>
  REVIEW_PANELS.includes(panel) && code !== null && navigator.onLine && connection !== "lost";

/** A clock that can stop does so meanwhile. @param {Session} session */
async function review(session) {
  const dialog = await openReview({ code: String(session.code), actions: session.actions });
  if (!dialog || session.paused) return;
  session.setPaused?.(true);
  dialog.addEventListener("close", () => session.setPaused?.(false));
}

/** @type {import("../session/extension.js").Extension} */
export const reviewing = {
  panelNotes: (name, session) =>
    isOffered(name, session)
      ? [el("p", { class: "help" }, session.kind === "free" ? SENDS_THE_GAME : WHAT_IT_DOES)]
      : [],

  panelButtons: (name, session) =>
    isOffered(name, session) ? [{ label: "Review", stays: true, run: () => review(session) }] : [],
};
