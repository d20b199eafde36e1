import { randomCode } from "../engine/codes.js";
import { t } from "../i18n/translate.js";
import { afterLoad, loadAhead, loadOrTell } from "../lib/lazy.js";
import { changeSettings, readSettings } from "../lib/settings.js";
import { toast } from "../lib/toast.js";
import { createGameScreen } from "../screen/game-screen.js";
import { FreeGame, newGame } from "../session/free-game.js";
import { BadLink, parseLink } from "../session/link.js";

/** @import { SavedGame } from "../session/free-game.js" */

const FREE_PLAY_PATH = "/play/";

const loadPanels = () => import("./panels.js");

/** @param {1 | 3} draw */
async function nextCode(draw) {
  const loaded = await loadAhead(import("../screen/extensions.js"));
  for (const extension of loaded?.extensions ?? []) {
    const code = await extension.nextCode?.(draw);
    if (code) return code;
  }
  return randomCode(draw);
}

/** @param {FreeGame} game */
function pauseWhileHidden(game) {
  const follow = () => game.setAway(document.hidden || document.visibilityState === "hidden");
  document.addEventListener("visibilitychange", follow);
  follow();
}

/**
 * Unranked play on this device. The address may name a deal and actions to start from.
 * @param {{code?: string}} [options] The code, where the path gives it and the hash holds only actions.
 */
export function startFreePlay({ code: pathCode } = {}) {
  const game = new FreeGame(randomCode(readSettings().draw), undefined, readSettings().scoring);
  const scoringInPlay = () => (game.history.table.rules ? "vegas" : "standard");
  let dismissOffer = () => {};
  /** From a new deal to the game that it replaced. @type {{from: string, to: string, run: () => void} | null} */
  let wayBack = null;

  /** @param {SavedGame} next */
  function open(next) {
    dismissOffer();
    game.catchUp();
    // A deal that never got a move, as after a double tap, is skipped: Undo leads to the game before it.
    const inherited = wayBack?.from === game.id && wayBack.to !== next.id && !game.actions.length ? wayBack.to : null;
    const left = game.isUnderWay ? game.id : inherited;
    const run = () => {
      const earlier = game.earlier.find(({ id }) => id === left);
      const scoring = scoringInPlay();
      if (earlier) open(earlier);
      // Going back from a change of scoring takes that back too.
      if (scoringInPlay() !== scoring) changeSettings({ scoring: scoringInPlay() });
      screen.view.focus();
    };
    wayBack = left ? { from: next.id, to: left, run } : null;
    game.open(next);
    if (left)
      dismissOffer = toast(t("Your last game is kept."), { action: { label: t("Go back to it"), run }, seconds: 12 });
  }

  function openLink() {
    const isOnFreePlay = location.pathname === FREE_PLAY_PATH;
    if (isOnFreePlay && !location.hash) return;
    // `history.state` marks a link as dealt, so that a reload, Back and Forward carry on with the game.
    if (history.state?.game) return dropStaleLink();
    try {
      const { code, actions } = parseLink(location.hash, isOnFreePlay ? undefined : pathCode);
      const linked = newGame(code, actions);
      history.replaceState({ game: linked.id }, "");
      open(linked);
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      history.replaceState(null, "", FREE_PLAY_PATH);
      loadOrTell(loadPanels()).then((panels) => panels?.showBadLink(error.message));
    }
  }

  function dropStaleLink() {
    if (history.state?.game && history.state.game !== game.id) history.replaceState(null, "", FREE_PLAY_PATH);
  }

  /** @param {1 | 3} draw */
  async function deal(draw) {
    if (!(await screen.mayLeaveGame())) return;
    const { scoring } = readSettings();
    // A deal that is proven winnable need not be so with few passes.
    open(newGame(scoring === "standard" ? await nextCode(draw) : randomCode(draw), [], scoring));
  }
  const screen = createGameScreen({
    newDeal: () => deal(readSettings().draw),
    changeDraw: deal,
    changeScoring() {
      const { scoring, draw } = readSettings();
      if (scoring !== scoringInPlay()) deal(draw);
    },
    restart: async () => (await screen.mayLeaveGame()) && open(newGame(game.code, [], game.history.table.rules?.name)),
    // Somebody who hit New for Undo will try Undo next.
    undoDeal: () => (wayBack?.from === game.id && !game.actions.length ? wayBack.run : null),
    giveUp: () => screen.showPanel("given-up"),
    async panel(name, _session, standard) {
      return (await loadOrTell(loadPanels()))?.freePlayPanel(name, standard, game, open);
    },
  });

  openLink();
  addEventListener("popstate", openLink);
  addEventListener("hashchange", openLink);
  game.subscribe((change) => {
    if (change === "deal") dropStaleLink();
    if (change !== "move") return;
    dismissOffer();
    const { table, before } = game.history;
    if (table.redeals === 0 && before?.table.redeals) toast(t("This is your last pass."));
  });
  screen.attach(game, { motion: game.actions.length ? "none" : "deal" });
  pauseWhileHidden(game);
  // Without a service worker, the connection may be gone by the time the game is won.
  loadAhead(afterLoad.then(loadPanels));
  return screen;
}
