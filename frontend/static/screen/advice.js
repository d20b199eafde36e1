// The part of the game screen that can wait until the cards are on the table: advice and panels.
import { createAssistant } from "../assist/assistant.js";
import { openPanel } from "../lib/dialog.js";
import { byId } from "../lib/dom.js";
import { askToKeepStorage } from "../lib/persistence.js";
import { createStore } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { extensions } from "./extensions.js";
import { standardPanel } from "./game-panels.js";

/** @import { GameScreen, PanelName } from "./game-screen.js" */

const DEAD_ENDS_REMEMBERED = 40;

const shownDeadEnds = createStore("dead-ends", {
  version: 1,
  label: "dead ends",
  empty: /** @type {string[]} */ ([]),
  parse: (data) => /** @type {unknown[]} */ (data).map(String),
});

export class Advice {
  #assistant = createAssistant();
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  startExtensions() {
    for (const extension of extensions) extension.start?.(this.#screen);
  }

  /** Shows a dead end the first time that it is met. Null if the game has moved on. */
  async assess() {
    if (this.#screen.session?.actions.length) askToKeepStorage();
    const verdict = await this.#ask(this.#assistant.assess);
    if (verdict?.deadEnd) this.#showDeadEnd(verdict.deadEnd);
    return verdict;
  }

  async hint() {
    const hint = await this.#ask(this.#assistant.hint);
    if (!hint) return;
    if (hint.action) return this.#screen.view.ring(hint.action);
    if (!hint.stuck) return void toast("There is no hint for this position.");
    const verdict = await this.#ask(this.#assistant.assess);
    if (!verdict?.deadEnd || this.#showDeadEnd(verdict.deadEnd) || document.querySelector(".panel.dead-end")) return;
    const action = { label: "Options", run: () => this.#screen.showPanel("dead-end") };
    toast("This is a dead end. Undo, or take a new deal.", { action, seconds: 6 });
  }

  /** Returns a function to open the panel, or null if the page wants none. @param {PanelName} name */
  async preparePanel(name) {
    const screen = this.#screen;
    const { session } = screen;
    const standard = standardPanel(name, screen);
    if (!standard) return null;
    const changes = session ? await screen.hooks.panel?.(name, session, standard) : {};
    if (changes === null) return null;
    const spec = { ...standard, ...changes };
    const extras = session ? extensions.flatMap((extension) => extension.panelButtons?.(name, session) ?? []) : [];
    const notes = session ? extensions.flatMap((extension) => extension.panelNotes?.(name, session) ?? []) : [];
    const body = [...(spec.body ?? []), ...notes];
    const isResult = (name === "win" || name === "given-up") && session?.status !== "playing";
    const onClose = () => {
      spec.onClose?.();
      // Closing the result to look at the cards must not lose Share, the replay and the board.
      if (isResult) byId("result").hidden = false;
      if (document.activeElement === document.body) screen.view.focus();
    };
    return () => openPanel({ ...spec, name, body, buttons: [...(spec.buttons ?? []), ...extras], onClose });
  }

  /**
   * The assistant's answer, or null if the game has moved on meanwhile.
   * @template T
   * @param {(history: import("../engine/history.js").History, faces: import("../engine/table.js").Faces) => Promise<T>} question
   */
  async #ask(question) {
    const { session } = this.#screen;
    const isInPlay = () => session === this.#screen.session && session?.status === "playing" && !session.paused;
    if (!session || !isInPlay()) return null;
    const { history, faces } = session;
    const answer = await question.call(this.#assistant, history, faces);
    return isInPlay() && session.history === history ? answer : null;
  }

  /** False if this one has been shown before. @param {string} deadEnd */
  #showDeadEnd(deadEnd) {
    const key = `${this.#screen.session?.id} ${deadEnd}`;
    if (shownDeadEnds.read().includes(key)) return false;
    shownDeadEnds.update((keys) => [...keys, key].slice(-DEAD_ENDS_REMEMBERED));
    this.#screen.showPanel("dead-end");
    return true;
  }
}
