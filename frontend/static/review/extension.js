// On every game page: Review, at a dead end and in a game that is given up.
import { el } from "../lib/dom.js";
import { openReview } from "./open.js";

/** @import { Session } from "../session/session.js" */

const REVIEW_PANELS = ["dead-end", "given-up"];
const SENDS_THE_GAME = "Review sends this deal and your moves to the server.";

/** A clock that can stop does so meanwhile. @param {Session} session */
async function review(session) {
  const dialog = await openReview(session);
  if (!dialog || session.paused) return;
  session.setPaused?.(true);
  dialog.addEventListener("close", () => session.setPaused?.(false));
}

/** @type {import("../session/extension.js").Extension} */
export const reviewing = {
  panelNotes: (name, { kind }) =>
    REVIEW_PANELS.includes(name) && kind === "free" ? [el("p", { class: "help" }, SENDS_THE_GAME)] : [],

  panelButtons: (name, session) =>
    REVIEW_PANELS.includes(name) ? [{ label: "Review", stays: true, run: () => review(session) }] : [],
};
