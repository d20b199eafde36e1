import { formatCode } from "../engine/codes.js";
import { formatTime } from "../lib/clock.js";
import { byId } from "../lib/dom.js";

/** @import { Session } from "../session/session.js" */

const TICK_MS = 200;

/** @param {string} id @param {string | number} value */
function setText(id, value) {
  const text = /** @type {Text} */ (byId(id).firstChild);
  if (text.data !== String(value)) text.data = String(value);
}

/** Returns the way to redraw the bar. @param {() => Session | null} currentSession */
export function createTopBar(currentSession) {
  const showClock = () => setText("clock", formatTime(currentSession()?.elapsed() ?? 0));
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
    setText("score", session?.history.table.score ?? 0);
    setText("moves", session?.history.moves ?? 0);
    setText("draw", `Draw ${session?.history.table.draw ?? ""}`);
    setText("code", session ? formatCode(session.code ?? "") || "Sealed" : "–");
  };
}
