import { el } from "../lib/dom.js";
import { counted } from "../lib/numbers.js";
import { ApiError, asApiError, getWithZone } from "../net/api.js";
import "./styles.js";

/** @typedef {{current: number, best: number, today: boolean}} Streak */

/** By this device's calendar. Null if the server cannot say. @returns {Promise<Streak | null>} */
export async function fetchStreak() {
  const streak = await getWithZone("streak/").catch(asApiError);
  return streak instanceof ApiError ? null : streak;
}

/** Nothing for a player who never had a streak. @param {Streak | null} streak @returns {(Node | string)[]} */
export function streakWords(streak) {
  if (!streak?.best) return [];
  const { current, best, today } = streak;
  if (!current) return [`Your best streak: ${counted(best, "day")}`];
  const remark = !today ? " · win today to keep it" : best > current ? ` · best ${best}` : "";
  return [el("b", {}, `${current}-day streak`), remark];
}

/** One line, which fills itself. */
export function streakView() {
  const line = el("p", { class: "streak" });
  fetchStreak().then((streak) => line.append(...streakWords(streak)));
  return line;
}
