// What each panel of the game screen holds unless the page says otherwise.
import { formatCode } from "../engine/codes.js";
import { UNDO } from "../engine/rules.js";
import { homeCount } from "../engine/table.js";
import { formatTime } from "../lib/clock.js";
import { el, figures } from "../lib/dom.js";
import { readRecords } from "../session/records.js";
import { earnedBy } from "../stats/achievements.js";
import { bestsSetBy } from "../stats/stats.js";
import { helpPanel } from "./help.js";
import { settingsPanel } from "./settings-panel.js";

/** @import { GameScreen, PanelName } from "./game-screen.js" */
/** @import { Session } from "../session/session.js" */
/** @import { PanelSpec } from "../lib/dialog.js" */

const BEST_NAMES = { bestTime: "Your best time", fewestMoves: "Your fewest moves", bestScore: "Your best score" };

/** @param {GameScreen} screen */
const newDealButton = ({ hooks }) => ({ label: "New deal", run: () => hooks.newDeal() });

/** @param {GameScreen} screen */
const restartButtons = ({ hooks }) => (hooks.restart ? [{ label: "Restart deal", run: () => hooks.restart?.() }] : []);

/** @param {Session} session */
function honours({ id }) {
  const records = readRecords();
  const names = [
    ...bestsSetBy(records, id).map((best) => BEST_NAMES[best]),
    ...earnedBy(records, id).map(({ name }) => `★ ${name}`),
  ];
  const badges = names.map((name) => el("li", { class: "badge" }, name));
  return badges.length ? [el("ul", { class: "honours", "aria-label": "Earned in this game" }, ...badges)] : [];
}

/** @type {Record<Exclude<PanelName, "settings" | "help">, (session: Session, screen: GameScreen) => PanelSpec>} */
const PANELS = {
  win: (session, screen) => ({
    title: "You won!",
    body: [
      figures({
        Time: formatTime(session.elapsed()),
        Moves: session.history.moves,
        Score: session.history.table.score,
      }),
      ...honours(session),
    ],
    buttons: [{ ...newDealButton(screen), primary: true }],
    gameKeys: true,
  }),
  "dead-end": (_session, screen) => ({
    title: "No moves left",
    body: ["Nothing from here makes progress."],
    buttons: [{ label: "Undo", primary: true, run: () => screen.play([UNDO]) }, newDealButton(screen)],
    modal: false,
  }),
  "given-up": ({ history }, screen) => ({
    title: "Game over",
    body: [figures({ "Cards home": homeCount(history.table), Moves: history.moves, Score: history.table.score })],
    buttons: [{ ...newDealButton(screen), primary: true }, ...restartButtons(screen)],
    gameKeys: true,
  }),
  deal: ({ code }) => ({
    title: "This deal",
    body: [el("p", { class: "code" }, formatCode(code ?? "")), "The code deals these same cards on any device."],
  }),
};

/** Null for a panel about a game when there is no game. @param {PanelName} name @param {GameScreen} screen */
export function standardPanel(name, screen) {
  if (name === "settings") return settingsPanel(screen);
  if (name === "help") return helpPanel();
  return screen.session && PANELS[name](screen.session, screen);
}
