/** @import { GameRecord } from "../session/records.js" */

/** @typedef {"bestTime" | "fewestMoves" | "bestScore"} Best */

/** A game that began from a link's actions counts as played and won, but sets no record. @param {GameRecord} record */
export const isWholeWin = (record) => record.won && record.head_start === 0;

/** The run of wins that each whole game ended on. @param {readonly GameRecord[]} records Oldest first. */
export function streaks(records) {
  let streak = 0;
  const wholeGames = records.filter(({ head_start }) => !head_start);
  return wholeGames.map(({ won }) => {
    streak = won ? streak + 1 : 0;
    return streak;
  });
}

/** @param {number[]} values @param {(a: number, b: number) => number} better */
const best = (values, better) => (values.length ? values.reduce((a, b) => better(a, b)) : null);

/** @param {readonly GameRecord[]} records Oldest first. @param {number} draw */
export function statsFor(records, draw) {
  const games = records.filter((record) => record.draw === draw);
  const wins = games.filter(isWholeWin);
  const runs = streaks(games);
  /** @param {"time_ms" | "moves" | "score"} field */
  const all = (field) => wins.map((win) => win[field]);
  return {
    played: games.length,
    won: games.filter(({ won }) => won).length,
    bestTime: best(all("time_ms"), Math.min),
    fewestMoves: best(all("moves"), Math.min),
    bestScore: best(all("score"), Math.max),
    currentStreak: runs.at(-1) ?? 0,
    longestStreak: best(runs, Math.max) ?? 0,
  };
}

/** The earlier bests that this game beat. @param {readonly GameRecord[]} records @param {string} id @returns {Best[]} */
export function bestsSetBy(records, id) {
  const game = records.find((record) => record.id === id);
  if (!game) return [];
  const others = records.filter((record) => record !== game);
  const [before, after] = [statsFor(others, game.draw), statsFor(records, game.draw)];
  /** @type {Best[]} */
  const bests = ["bestTime", "fewestMoves", "bestScore"];
  return bests.filter((name) => before[name] !== null && before[name] !== after[name]);
}
