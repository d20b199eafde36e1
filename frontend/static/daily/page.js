// The home page: today's challenge, or the day's offline deal when there is no connection.

import { dayBefore, utcDate } from "../lib/days.js";
import { afterLoad, loadAhead, loadOrTell } from "../lib/lazy.js";
import { changeSettings, readSettings } from "../lib/settings.js";
import { asApiError } from "../net/api.js";
import { createGameScreen } from "../screen/game-screen.js";
import { ask, gameBeforeReload, swapGame, tell } from "../screen/online-table.js";
import { unsent } from "../session/outbox.js";
import { forgetGame, savedGames } from "../session/saved-games.js";
import { ServerGame } from "../session/server-game.js";
import { Lobby } from "./lobby.js";
import { refreshOfflineDeals, todaysOfflineDeal } from "./offline-deals.js";
import { startDaily, Today } from "./today.js";

/** @import { SavedGame } from "../session/saved-games.js" */

const FIRST_TRY = "It counts as a try, and only the first try is ranked. A retry can still set your best time.";

const linkedDraw = /** @type {const} */ ([1, 3]).find(
  (draw) => new URLSearchParams(location.search).get("draw") === `${draw}`,
);
let draw = linkedDraw ?? readSettings().draw;
/** @type {ServerGame | null} */
let game = null;
/** Until the player chooses something, a game that is on the clock comes back by itself. */
let mayResume = true;
/** The game on the table came from the device's save, and the server has not said yet which game is on. */
let isGuess = false;
let isBusy = false;
/** @type {string | undefined} */
let knownDate;

const loadPanels = () => Promise.all([import("./panels.js"), import("../challenge/panels.js")]);
/** Only the offline deal needs it. */
const loadCodeGame = () => import("../session/code-game.js");

const today = new Today(followToday);
const lobby = new Lobby(today, { start, resume, chooseDraw });
const screen = createGameScreen({
  newDeal,
  changeDraw: chooseDraw,
  get restart() {
    return game && !isOfEarlierDay(game) ? restart : undefined;
  },
  giveUp,
  async panel(name, _session, standard) {
    const ended = game;
    if (!ended || (name !== "win" && name !== "given-up")) return {};
    // Where they do not load, the standard panels stand in.
    const [daily, challenge] = (await loadOrTell(loadPanels())) ?? [];
    if (ended.kind === "code") return challenge?.offlineDealPanel(ended, standard, toLobby);
    return (name === "win" ? daily?.dailyWinPanel : daily?.dailyOverPanel)?.(ended, standard, toLobby);
  },
});

/** @param {ServerGame} session */
function isOfEarlierDay({ kind, saved }) {
  return kind === "daily" && today.date !== undefined && saved.date !== today.date;
}

/** @param {ServerGame} next */
function play(next) {
  const previous = game;
  [game, draw, mayResume, isGuess] = [next, next.saved.draw, false, false];
  lobby.hide();
  swapGame(screen, previous, next);
  // This also drops any answer that is on its way from before the game began.
  today.refresh();
  // So that the lobby knows the result by the time that the player returns to it.
  next.subscribe(() => next.status === "playing" || today.refresh());
  next.watch(() => {
    if (next !== game || next.connection !== "refused") return;
    if (!unsent(next.saved)) forgetGame(next.saved.key);
    toLobby();
    tell("That game belongs to a player who is no longer logged in here.");
  });
}

function toLobby() {
  const previous = game;
  game = null;
  swapGame(screen, previous, null);
  lobby.show(draw);
  today.refresh();
}

/** @param {SavedGame} saved */
async function playSaved(saved) {
  if (saved.kind === "code") await playOfflineDeal((games) => games.restore(saved));
  else play(ServerGame.restore(saved));
}

/** @param {(games: typeof import("../session/code-game.js").CodeGame) => ServerGame} open */
async function playOfflineDeal(open) {
  const loaded = await loadOrTell(loadCodeGame());
  if (loaded) play(open(loaded.CodeGame));
  else toLobby();
}

/** Runs one request at a time, and tells the player if it fails. @param {() => Promise<unknown>} request */
async function attempt(request) {
  if (isBusy) return;
  [isBusy, mayResume] = [true, false];
  document.body.classList.add("busy");
  lobby.showProblem("");
  try {
    await request();
    screen.view.focus();
  } catch (error) {
    const { message } = asApiError(error);
    game?.refresh();
    if (game) tell(message);
    else {
      await today.refresh();
      if (!today.isUnreachable) lobby.showProblem(message);
    }
  } finally {
    isBusy = false;
    document.body.classList.remove("busy");
  }
}

function start() {
  const offline = today.isUnreachable && todaysOfflineDeal(draw);
  const unfinished = today.daily(draw)?.resume;
  if (!offline && unfinished) return resume(unfinished);
  if (offline) return attempt(() => playOfflineDeal((games) => games.deal(offline.code, offline.date)));
  return attempt(async () => play(ServerGame.from(await startDaily(draw))));
}

/** @param {string} id */
function resume(id) {
  const saved = savedGames().find(({ key, status }) => key === id && status === "playing");
  return attempt(async () => (saved ? playSaved(saved) : play(await ServerGame.open(id))));
}

/** @param {1 | 3} chosen */
function chooseDraw(chosen) {
  const isLeftRunning = game?.kind === "daily" && game.status === "playing";
  [draw, mayResume] = [chosen, false];
  changeSettings({ draw });
  history.replaceState(null, "", `/?draw=${draw}`);
  if (isLeftRunning) tell("The game that you left stays open, and its clock keeps running.");
  toLobby();
}

async function newDeal() {
  if (game && game.status !== "playing") return toLobby();
  const text =
    "There is one challenge a day, so a new deal means free play. This game stays open, and its clock keeps running.";
  const question = { title: "Leave today’s challenge?", text, confirm: "Go to free play" };
  if (game?.kind !== "daily" || (await ask(question))) location.assign("/play/");
}

async function restart() {
  const old = game;
  if (!old) return;
  const text = old.kind === "daily" ? `This game ends here. ${FIRST_TRY}` : "This game ends here.";
  if (old.status === "playing" && !(await ask({ title: "Restart this deal?", text, confirm: "Restart" }))) return;
  await attempt(async () => {
    if (old.kind === "code") {
      old.markAbandoned();
      return playOfflineDeal((games) => games.dealAgain(String(old.code), old.saved.date));
    }
    // A restart is always of today's deal: past midnight it would start the new day's clock unasked.
    await today.refresh();
    if (isOfEarlierDay(old)) return tell("The day has turned, so this deal cannot be restarted.");
    const dealt = await startDaily(draw, { restart: true });
    old.markAbandoned();
    play(ServerGame.from(dealt));
  });
}

async function giveUp() {
  const old = game;
  const text = old?.kind === "daily" ? FIRST_TRY : "You can deal it again afterwards.";
  if (old && (await ask({ title: "Give up this game?", text, confirm: "Give up" }))) await attempt(() => old.abandon());
}

/** @param {ServerGame} session A daily of an earlier day. */
function followEarlierGame({ status, code, saved }) {
  const isStillOpen = today.dailies.some(({ date }) => date === saved.date);
  if (status === "playing" && isStillOpen && today.date !== knownDate) {
    tell("A new day has begun. This game still counts for its own day if you win it by 01:00 UTC.");
  }
  // An old result makes way for the new day. A game that closed unfinished has its code, and its own panel.
  if (status !== "playing" && !isStillOpen && !code) toLobby();
}

/** A login can bring two games of one daily together, and another device can restart it. @param {ServerGame} session */
async function followServersChoice(session) {
  const id = session.kind === "daily" && today.resumeId(session.saved);
  // A game that ended in view keeps its result on show.
  const mayReplace = isGuess || session.status === "playing";
  isGuess = false;
  if (!id || id === session.id || !mayReplace) return;
  await resume(id);
  if (game?.id === id) tell("You have another game of this deal under way. This is that game.");
}

function followToday() {
  if (today.date !== knownDate) refreshOfflineDeals();
  if (game && isOfEarlierDay(game)) followEarlierGame(game);
  knownDate = today.date;
  if (game && !today.problem) followServersChoice(game);
  if (game) return;
  lobby.show(draw);
  const daily = today.daily(draw);
  const otherDaily = linkedDraw || daily?.attempts.length ? undefined : today.daily(draw === 1 ? 3 : 1);
  const running = daily?.resume ?? otherDaily?.resume;
  if (mayResume && running) resume(running);
}

/** The device's date is only a guess that saves waiting for the server, which has the last word. */
function gameToCarryOn() {
  const guess = utcDate(Date.now());
  /** @param {SavedGame} saved */
  const isCurrent = (saved) => saved.date === guess || (saved.date === dayBefore(guess) && unsent(saved) > 0);
  return savedGames().find(
    (saved) => saved.kind === "daily" && saved.status === "playing" && saved.draw === draw && isCurrent(saved),
  );
}

const saved = gameBeforeReload() ?? gameToCarryOn();
if (saved) {
  playSaved(saved);
  isGuess = true;
} else toLobby();
// Fetched ahead, so that a game can end properly after the connection has gone.
afterLoad.then(() => loadAhead(Promise.all([loadPanels(), loadCodeGame()])));
