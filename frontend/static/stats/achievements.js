import { isVegas } from "../session/records.js";
import { isWholeWin, streaks } from "./stats.js";

/** @import { GameRecord } from "../session/records.js" */

/**
 * @typedef {object} Achievement
 * @property {string} name
 * @property {string} goal
 * @property {number} target
 * @property {(records: readonly GameRecord[]) => number} count How far the records go towards the target.
 */

const MINUTE = 60_000;

/** @param {string} name @param {string} goal @param {(win: GameRecord) => boolean} test @returns {Achievement} */
const wins = (name, goal, test, target = 1) => ({
  name,
  goal,
  target,
  count: (records) => records.filter(isWholeWin).filter(test).length,
});

/** @param {string} name @param {string} goal @param {number} target @returns {Achievement} */
const inARow = (name, goal, target) => ({
  name,
  goal,
  target,
  count: (records) => streaks(records).reduce((a, b) => Math.max(a, b), 0),
});

const ACHIEVEMENTS = [
  wins("All home", "Win a game", () => true),
  wins("Three at a time", "Win a game of draw three", (win) => win.draw === 3),
  wins("No regrets", "Win with no undo", (win) => win.undos === 0),
  wins("Second thoughts", "Win after ten undos or more", (win) => win.undos >= 10),
  wins("Quick hands", "Win in under three minutes", (win) => win.time_ms < 3 * MINUTE),
  wins("Light touch", "Win in 110 moves or fewer", (win) => win.moves <= 110),
  wins("Once through", "Win in one pass through the deck", (win) => win.passes === 1),
  wins("Deal of the day", "Win a daily", (win) => win.kind === "daily"),
  inARow("Hat trick", "Win three games in a row", 3),
  inARow("Lucky seven", "Win seven games in a row", 7),
  wins("Regular", "Win ten games", () => true, 10),
  wins("Gold rush", "Win a hundred games", () => true, 100),
];

/** @param {readonly GameRecord[]} records Oldest first. */
export const achievementsFor = (records) =>
  ACHIEVEMENTS.map(({ name, goal, target, count }) => {
    const progress = Math.min(target, count(records.filter((record) => !isVegas(record))));
    return { name, goal, target, progress, earned: progress === target };
  });

/** Those that would not be earned without this game. @param {readonly GameRecord[]} records @param {string} id */
export function earnedBy(records, id) {
  const without = achievementsFor(records.filter((record) => record.id !== id));
  return achievementsFor(records).filter(({ earned }, index) => earned && !without[index].earned);
}
