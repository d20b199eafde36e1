// What a race's page says, at each stage.
import { formatTime } from "../lib/clock.js";
import { counted, ordinal } from "../lib/numbers.js";

/** @import { Race, Runner } from "./feed.js" */
/** @typedef {"lobby" | "countdown" | "running" | "over"} Stage */

const lists = new Intl.ListFormat("en-GB");

/** Keeps a right-to-left name from turning the sentence around it. @param {string} name */
export const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** @param {string[]} names */
export const listed = (names) => lists.format(names.map(isolated));

/** @param {Race} race */
export const ownRunner = (race) => race.players.find(({ seat }) => seat === race.you);

/** @param {Race} race */
export const isFull = (race) => race.players.length >= race.max_players;

/** The small print beside a name. @param {Runner} runner @param {Race} race */
export function tagsOf(runner, race) {
  const isOver = race.status === "over";
  const tags = {
    you: runner.seat === race.you,
    host: runner.host && race.status === "waiting",
    guest: runner.guest && !race.rated,
    away: !runner.present && !runner.left && !(isOver && (race.rated || !runner.replay)),
    "gave up": runner.status === "abandoned" && !runner.absent && (race.rated ? runner.left : !isOver),
    "did not start": runner.absent,
    "not ranked": runner.held,
  };
  const shown = Object.entries(tags).flatMap(([tag, applies]) => (applies ? tag : []));
  const change = runner.rating_change ? ` (${signed(runner.rating_change)})` : "";
  return race.rated && runner.rating !== null ? [...shown, `${runner.rating}${change}`] : shown;
}

/** `+12`, `−7`. @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @param {Race} race */
const people = (race) => race.players.filter(({ computer }) => !computer);

/** @param {Race} race */
const afterWin = (race) => counted(Number(race.after_win_ms) / 60_000, "minute");

/** @param {Race} race @returns {[string, string]} */
function lobbyWords(race) {
  const count = `${race.players.length}\u00a0of\u00a0${race.max_players} seats taken.`;
  const host = isolated(race.players.find((runner) => runner.host)?.name ?? "");
  const own = ownRunner(race);
  if (!own && isFull(race)) return ["This room is full", "Stay to watch the race, or to take a seat that frees up."];
  if (!own) return ["Join the race", `The same deal for everybody, and the first to finish wins. ${count}`];
  if (!own.host) return ["You’re in", `Waiting for ${host} to start. ${count}`];
  if (race.players.length < 2)
    return ["Invite your friends", "You are the host. Invite somebody, or add a computer player."];
  return ["Ready when you are", `You are the host. ${count}`];
}

/** @param {Race} race @returns {[string, string]} */
function runningWords(race) {
  const own = ownRunner(race);
  if (!own) {
    const next = race.you ? "You are in the next one." : "It is too late to join.";
    return ["This race has already started", `You are watching. ${next}`];
  }
  if (own.status === "playing") return ["Standings", "Your clock is running."];
  const playing = people(race).filter(({ status }) => status === "playing");
  const who = playing.length > 3 ? `${playing.length} players` : listed(playing.map(({ name }) => name));
  const then = race.rated ? "Your rating changes when the race is over." : "Replays open when the race is over.";
  const note = `${who} ${playing.length === 1 ? "is" : "are"} still playing. ${then}`;
  if (own.absent) return ["You missed the start", "This race does not count for your rating."];
  if (own.status === "abandoned") return ["You gave up", note];
  if (!own.place) return ["You finished, but are not ranked", note];
  return [own.place === 1 ? "You won!" : `You finished ${ordinal(own.place)}`, note];
}

/** @param {Race} race @returns {[string, string]} */
function overWords(race) {
  const own = ownRunner(race);
  const winners = race.players.filter(({ place, home }) => place === 1 && home);
  const notes = [
    "The race is over.",
    winners[0]?.time_ms === null && "Most cards home won it.",
    own?.place && own.home && own.place > 1 && `You came ${ordinal(own.place)}.`,
    own?.absent && "You missed the start, so it does not count for your rating.",
    race.expired && !race.rated && "This room has expired.",
  ];
  const note = notes.filter(Boolean).join(" ");
  // The operator can rule a winner out afterwards, and the other places stand.
  if (!winners.length && race.players.some(({ place }) => place)) return ["Results", note];
  if (winners.length !== 1) return [winners.length ? "It’s a tie" : "No winner", note];
  return [winners[0] === own ? "You won!" : `${isolated(winners[0].name)} wins`, note];
}

/** @param {Race} race @returns {[string, string]} */
function countdownWords(race) {
  if (!ownRunner(race)) return runningWords(race);
  if (race.rated) {
    const limit = people(race).length > 1 ? ` Once a person has won, the rest have ${afterWin(race)}.` : "";
    return ["Get ready", `The first to finish wins. There are no hints, and leaving counts as a loss.${limit}`];
  }
  return [
    race.round > 1 ? "Rematch!" : "Get ready",
    "The first to finish wins. If time runs out, most cards home wins.",
  ];
}

const WORDS = { lobby: lobbyWords, countdown: countdownWords, running: runningWords, over: overWords };

/** A title and a note. @param {Race} race @param {Stage} stage */
export const wordsFor = (race, stage) => WORDS[stage](race);

/** What the others have just done that a player at the table would want to hear. @param {Race} race @param {Race} before */
export function newsOf(race, before) {
  const hadPlace = new Set(before.players.filter(({ place }) => place).map(({ seat }) => seat));
  const finishes = race.players.flatMap(({ seat, name, place, time_ms }) => {
    if (!place || time_ms === null || hadPlace.has(seat) || seat === race.you) return [];
    return `${isolated(name)} finished ${ordinal(place)} in ${formatTime(time_ms)}.`;
  });
  if (race.status !== "running") return race.players.some(({ computer }) => computer) ? [] : finishes;
  const isShortened = before.closes_at && race.closes_at !== before.closes_at;
  return isShortened ? [...finishes, `You have ${afterWin(race)} left to finish.`] : finishes;
}
