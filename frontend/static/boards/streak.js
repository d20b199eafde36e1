import { el } from "../lib/dom.js";
import { asApiError, get } from "../net/api.js";
import "./styles.js";

/** @typedef {{current: number, best: number, today: boolean}} Streak */

/** By this device's calendar. Null if the server cannot say. @returns {Promise<Streak | null>} */
export async function fetchStreak() {
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  try {
    return await get(`streak/?${new URLSearchParams({ time_zone })}`).catch((error) => {
      if (asApiError(error).code !== "bad_time_zone") throw error;
      return get("streak/");
    });
  } catch (error) {
    asApiError(error);
    return null;
  }
}

/** One line, which fills itself. It stays empty for a player who never had a streak. */
export function streakView() {
  const line = el("p", { class: "streak" });
  fetchStreak().then((streak) => {
    if (!streak?.best) return;
    const { current, best, today } = streak;
    if (!current) return line.append(`Your best streak: ${best} ${best === 1 ? "day" : "days"}`);
    line.append(el("b", {}, `${current}-day streak`));
    if (!today) line.append(" · win today to keep it");
    else if (best > current) line.append(` · best ${best}`);
  });
  return line;
}
