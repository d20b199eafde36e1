import { formatCode } from "../engine/codes.js";
import { formatTime } from "../lib/clock.js";
import { byId } from "../lib/dom.js";

/** @import { Session } from "../session/session.js" */

const TICK_MS = 200;

/** Edits the text node in place, where `textContent` would replace it. @param {string} id @param {string | number} value */
function setReadout(id, value) {
  const text = /** @type {Text} */ (byId(id).firstChild);
  if (text.data !== String(value)) text.data = String(value);
}

/** Returns a function to redraw the bar. @param {() => Session | null} currentSession */
export function createTopBar(currentSession) {
  const showClock = () => setReadout("clock", formatTime(currentSession()?.elapsed() ?? 0));
  setInterval(showClock, TICK_MS);

  /** @param {boolean} canUndoDeal */
  return (canUndoDeal) => {
    const session = currentSession();
    const canMove = session?.status === "playing" && !session.paused;
    const enabled = {
      undo: canMove && (session.history.moves > 0 || canUndoDeal),
      hint: canMove,
      deal: session?.code,
      pause: session?.status === "playing",
    };
    for (const [id, isEnabled] of Object.entries(enabled)) byId(id).toggleAttribute("disabled", !isEnabled);
    byId("pause").toggleAttribute("hidden", !session?.setPaused);
    showClock();
    setReadout("score", session?.history.table.score ?? 0);
    setReadout("moves", session?.history.moves ?? 0);
    // A deal whose code is secret shows only its draw.
    const draw = session?.history.table.draw ?? "–";
    setReadout("draw", session?.code ? `Draw ${draw}` : "Draw");
    setReadout("code", session?.code ? formatCode(session.code) : draw);
  };
}
