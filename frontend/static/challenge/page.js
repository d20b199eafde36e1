// A challenge's page. It reads the code from the address, since one saved copy serves every code offline.
import { BadCode, drawOf, formatCode, parseCode } from "../engine/codes.js";
import { startFreePlay } from "../free-play/page.js";
import { byId } from "../lib/dom.js";
import { afterLoad, loadAhead, loadOrTell } from "../lib/lazy.js";
import { toast } from "../lib/toast.js";
import { archivePath, challengePath, fullDayName, shortDayName } from "../lib/wording.js";
import { ApiError, asApiError, get, mayBePlayer } from "../net/api.js";
import { onWake } from "../net/retry.js";
import { createGameScreen } from "../screen/game-screen.js";
import { ask, gameBeforeReload, swapGame, tell } from "../screen/online-table.js";
import { CodeGame } from "../session/code-game.js";
import { serverIdOf } from "../session/results.js";
import { bindCodeBox } from "./code-box.js";
import { findGhost, ghostLanes, raceVerdict } from "./ghost-lanes.js";
import { newChallenge } from "./new-challenge.js";

/** @import { OpenDeal } from "../net/shapes.js" */

/** How long the cards wait for the server to say whether the player has a game of the deal. */
const TIMEOUT_MS = 2_000;

const loadPanels = () => import("./panels.js");

/** Null if the server cannot say. @param {string} code @returns {Promise<OpenDeal | null>} */
async function lookUp(code) {
  const deal = await get(`deals/${code}/`).catch(asApiError);
  return deal instanceof ApiError ? null : deal;
}

/** A past daily goes by its date, which leads back to the archive. @param {string} date @param {number} draw */
function showPastDaily(date, draw) {
  const link = byId("past-daily");
  link.setAttribute("href", archivePath(date, draw));
  link.setAttribute("aria-label", `Daily of ${fullDayName(date)}. Back to the archive`);
  byId("past-day").textContent = shortDayName(date);
  link.hidden = false;
  byId("deal-kind").textContent = "Past daily";
  document.title = `Daily of ${fullDayName(date)} · Klondike`;
}

/** @param {CodeGame} game */
function describeTiming({ saved }) {
  if (saved.self_timed) return "Self-timed, on this device";
  return saved.actions.length ? "Timed by the server" : "A move starts the clock";
}

/** @param {string} code */
async function openChallenge(code) {
  const asking = lookUp(code);
  /** @type {Promise<null>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, null));
  const deal = mayBePlayer() ? await Promise.race([asking, timeout]) : null;
  const earlier = gameBeforeReload();
  const game =
    CodeGame.resume(deal?.game) ?? (earlier?.code === code ? CodeGame.restore(earlier) : CodeGame.deal(code));
  asking.then(playChallenge(code, game));
}

/** Returns the way to pass on what the server says of the deal. @param {string} code @param {CodeGame} game */
function playChallenge(code, game) {
  /** Its day, if it was a daily. @type {string | null} */
  let date = null;
  let isLeaving = false;
  /** @type {import("./ghost.js").Ghost | null} */
  let ghost = null;
  const share = async () => (await loadOrTell(import("../sharing/extension.js")))?.shareDeal(game);
  const isUnderWay = () => game.status === "playing" && game.actions.length > 0;

  /** @param {CodeGame | null} previous */
  function show(previous) {
    swapGame(screen, previous, game);
    const showTiming = () => byId("timing").replaceChildren(describeTiming(game));
    game.watch(showTiming);
    showTiming();
  }

  /** Takes up the server's game in place of any other that is in play here. @param {OpenDeal | null} deal */
  function follow(deal) {
    date = deal?.date ?? date;
    if (date) showPastDaily(date, drawOf(code));
    const previous = game;
    if (previous.status !== "playing" || previous.isStarting || deal?.game?.id === previous.id) return;
    game = CodeGame.resume(deal?.game) ?? previous;
    if (game === previous) return;
    show(previous);
    if (previous.actions.length) tell("You have another game of this deal under way. This is that game.");
  }

  /** @param {number} draw */
  async function dealAnother(draw) {
    const text =
      "You get a new deal with a code and a board of its own. This game stays open, and its clock keeps running.";
    if (isUnderWay() && !(await ask({ title: "Leave this challenge?", text, confirm: "New deal" }))) return;
    if (isLeaving) return;
    isLeaving = true;
    const next = await newChallenge(draw);
    isLeaving = false;
    const question = { title: "Play a random deal?", confirm: "Play it", cancel: "Stay here" };
    if (!next.caveat || (await ask({ ...question, text: next.caveat }))) location.assign(challengePath(next.code));
  }

  async function restart() {
    const question = { title: "Restart this deal?", text: "This game ends here.", confirm: "Restart" };
    if (isUnderWay() && !(await ask(question))) return;
    const previous = game;
    if (previous.status === "playing") previous.abandon();
    game = CodeGame.dealAgain(code);
    show(previous);
  }

  function watchReplay() {
    const id = serverIdOf(game);
    if (id) location.assign(`/replay/${id}/`);
    else toast("The replay is ready once the server has this win.");
  }

  const screen = createGameScreen({
    newDeal: () => dealAnother(drawOf(code)),
    changeDraw: dealAnother,
    restart,
    async giveUp() {
      const question = { title: "Give up this game?", text: "You can deal it again afterwards.", confirm: "Give up" };
      if (await ask(question)) game.abandon();
    },
    async panel(name, _session, standard) {
      const panels = name === "deal" || name === "win" ? await loadOrTell(loadPanels()) : null;
      if (!panels) return {};
      if (name === "deal") return panels.challengeDealPanel(code, standard);
      const verdict = ghost ? [raceVerdict(ghost, game.elapsed())] : [];
      const buttons = [
        { label: "Share", primary: true, stays: true, run: share },
        date
          ? { label: "Archive", run: () => byId("past-daily").click() }
          : { label: "New deal", run: () => dealAnother(drawOf(code)) },
        { label: "Play again", run: restart },
        { label: "Watch replay", stays: true, run: watchReplay },
      ];
      return { ...panels.challengeWinPanel(game, standard, verdict), buttons };
    },
  });

  show(null);
  byId("show-board").onclick = () => screen.showPanel("deal");
  byId("share-deal").onclick = () => {
    screen.view.focus();
    share();
  };
  // Fetched ahead, so that a win can be shown and kept after the connection has gone.
  afterLoad.then(() => loadAhead(loadPanels()));
  findGhost(code, new URLSearchParams(location.search).get("ghost")).then((found) => {
    ghost = found;
    if (ghost) byId("past-daily").after(ghostLanes(ghost, () => game));
  });
  onWake(async () => {
    const { id } = game;
    const deal = await lookUp(code);
    // An answer from before a restart would bring the old game back.
    if (game.id === id) follow(deal);
  });
  return follow;
}

function codeInAddress() {
  const [, , text = ""] = location.pathname.split("/");
  try {
    return parseCode(decodeURIComponent(text));
  } catch (error) {
    if (!(error instanceof BadCode || error instanceof URIError)) throw error;
    bindCodeBox({ text, problem: error instanceof BadCode ? error.message : "That code has a typo." });
    byId("no-deal").hidden = false;
    return null;
  }
}

const code = codeInAddress();
const isUnranked = location.hash !== "";
// Actions in the address make it another kind of game altogether.
for (const type of ["popstate", "hashchange"]) {
  addEventListener(type, (event) => {
    if (location.pathname === "/play/" || isUnranked === (location.hash !== "")) return;
    event.stopImmediatePropagation();
    location.reload();
  });
}
if (!code || isUnranked) byId("challenge").remove();
if (code) {
  document.title = `Challenge ${formatCode(code)} · Klondike`;
  if (isUnranked) startFreePlay({ code });
  else openChallenge(code);
}
