/** @typedef {"draw" | "undo" | "hint" | "newDeal" | "finish" | "pause" | "help"} Command */

/** @type {Record<string, Command>} */
const COMMANDS = {
  " ": "draw",
  d: "draw",
  z: "undo",
  u: "undo",
  backspace: "undo",
  h: "hint",
  n: "newDeal",
  f: "finish",
  p: "pause",
  "?": "help",
};
const KEEPS_ITS_KEYS = "input, textarea, select, [contenteditable]";

/** @param {KeyboardEvent} event @returns {Command | undefined} */
function commandFor(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.altKey || !event.key || target.closest(KEEPS_ITS_KEYS)) return;
  if (document.querySelector(":modal:not([data-game-keys])")) return;
  // On a keyboard with another alphabet, go by the key's place.
  const key = (/^[^\p{ASCII}]$/u.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? "undo" : undefined;
  if (key === " " && target.closest("button, a, summary")) return;
  return COMMANDS[key];
}

/** @param {Record<Command, () => unknown>} commands */
export function bindKeys(commands) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || command === "draw" || command === "undo") commands[command]();
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
