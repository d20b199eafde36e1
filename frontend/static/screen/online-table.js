// What the home page and a challenge's page both do with a server game.

import { loadAhead } from "../lib/lazy.js";
import { toast } from "../lib/toast.js";
import { savedGames } from "../session/saved-games.js";
import { showConnection } from "./connection.js";

/** @import { ServerGame } from "../session/server-game.js" */
/** @import { GameScreen } from "./game-screen.js" */

/** The game that this tab showed before it was reloaded, or returned to. */
export const gameBeforeReload = () => savedGames().find(({ key }) => key === history.state?.serverGame);

/**
 * Puts a game on the table in place of another. Null clears the table.
 * @param {GameScreen} screen @param {ServerGame | null} previous @param {ServerGame | null} next
 */
export function swapGame(screen, previous, next) {
  previous?.close();
  history.replaceState(next && { serverGame: next.saved.key }, "");
  screen.view.setCovered(!next);
  screen.attach(next, { motion: next?.actions.length ? "none" : "deal" });
  showConnection(next);
}

/**
 * Whether the player agrees. If the panel does not load, the browser's own dialog asks.
 * @param {Parameters<typeof import("../lib/dialog.js").confirmPanel>[0]} question
 */
export async function ask(question) {
  const dialog = await loadAhead(import("../lib/dialog.js"));
  if (!dialog) return confirm(`${question.title} ${question.text}`);
  return dialog.confirmPanel({ cancel: "Keep playing", ...question });
}

/** @param {string} text */
export const tell = (text) => void toast(text, { seconds: 10 });
