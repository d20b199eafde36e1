// Waiting for the player's next input.

/** @import { Session } from "../session/session.js" */

const CELEBRATION_MS = 2200;
/** The click that ends the winning tap, and the second half of a double tap, fall within this. */
const SAME_GESTURE_MS = 400;

/** Settles when the celebration has been seen, or at a tap or key. @returns {Promise<void>} */
export function celebrationSeen() {
  return new Promise((resolve) => {
    const listeners = new AbortController();
    const { signal } = listeners;
    const end = () => {
      listeners.abort();
      resolve();
    };
    setTimeout(end, CELEBRATION_MS);
    setTimeout(() => {
      // Not `pointerdown`: the rest of that tap would press whichever button of the panel opened under it.
      document.querySelector("main")?.addEventListener("click", end, { signal });
      addEventListener("keydown", ({ repeat }) => repeat || end(), { signal });
    }, SAME_GESTURE_MS);
  });
}

/** Calls back once: at the next press or key, or when the game changes without one. @param {Session} session @param {() => void} callback */
export function onNextInput(session, callback) {
  const listeners = new AbortController();
  const end = () => {
    listeners.abort();
    unsubscribe();
    callback();
  };
  const unsubscribe = session.subscribe(end);
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, end, { capture: true, signal: listeners.signal });
}
