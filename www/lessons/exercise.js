// The exercise at the end of a lesson: a form, a game that tries the answer, and a line of feedback.

import { find } from "./dom.js";
import { remember } from "./storage.js";

/**
 * @typedef {{kind?: string, x: number, y: number, w: number, h: number, vx: number, vy: number}} Thing
 * @typedef {{tick: number, phase: string, score: number, player: Thing, entities: Thing[]}} State
 *
 * @typedef {object} Game The part of `<stepcade-game>` that the exercises use.
 * @property {Promise<unknown>} ready
 * @property {State} state
 * @property {boolean | null | ((state: State) => unknown)} bot
 * @property {(options?: {seed?: number, paused?: boolean}) => void} start
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {(ticks?: number, buttons?: string[]) => State} step
 * @property {(tick: number) => State} seek
 * @property {(values: Record<string, number>) => void} tune
 * @property {() => string} exportReplay
 * @property {(text: string) => void} loadReplay
 *
 * @typedef {{say: string} & Record<string, string | number>} Verdict `say` is the key of the feedback's
 *   words, and the rest fills their `{names}`. An answer is right if `say` is "right".
 *
 * @typedef {object} Rules What a file in exercises/ exports.
 * @property {(exercise: Exercise) => Verdict | Promise<Verdict>} check
 * @property {(exercise: Exercise) => void} [prepare] Runs once, before the student can touch the form.
 */

export class Exercise {
  /** The form as it was handed in. The student may type on while the game is loading. */
  #handedIn = new FormData();

  /**
   * @param {HTMLElement} section
   * @param {string} lesson
   * @param {import("./words.js").Words} words
   * @param {Rules} rules
   */
  constructor(section, lesson, words, { check, prepare }) {
    this.section = section;
    this.lesson = lesson;
    this.words = words;
    this.game = /** @type {HTMLElement & Game} */ (this.find("stepcade-game"));
    this.form = /** @type {HTMLFormElement} */ (this.find("form"));
    const button = /** @type {HTMLButtonElement} */ (this.find("button.primary"));

    let isChecking = false;
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (isChecking) return;
      isChecking = true;
      this.#handedIn = new FormData(this.form);
      button.ariaDisabled = "true";
      this.show({ say: "checking" });
      try {
        await this.renewGame();
        this.show(await check(this));
      } catch (error) {
        this.show({ say: "refused", message: error instanceof Error ? error.message : String(error) });
      }
      isChecking = false;
      button.ariaDisabled = null;
      this.uncoverCrash();
    });
    section.addEventListener("stepcade:over", () => isChecking || this.uncoverCrash());
    // The element shows its own failure to load.
    this.game.ready.then(() => this.game.start({ paused: true }), () => {});
    prepare?.(this);
  }

  /** The student may have played with the last one, and left it on another preset. */
  async renewGame() {
    const used = this.game;
    this.game = /** @type {HTMLElement & Game} */ (used.cloneNode());
    used.replaceWith(this.game);
    await this.game.ready;
  }

  /** A seek takes away the over screen, which hides what went wrong. */
  uncoverCrash() {
    if (this.game.state?.phase === "over") this.game.seek(this.game.state.tick);
  }

  /** @param {string} selector */
  find(selector) {
    return find(this.section, selector);
  }

  /** @param {string} name The name of one field, or of several. */
  answers(name) {
    return this.#handedIn.getAll(name).map(String);
  }

  /** @param {string} name */
  number(name) {
    return Number(this.answers(name)[0]);
  }

  /** @param {Verdict} verdict */
  show(verdict) {
    const note = this.find("[role=status] .note");
    note.textContent = this.words.say(verdict.say, verdict);
    note.dataset.verdict = verdict.say;
    note.classList.toggle("good", verdict.say === "right");
    note.classList.toggle("bad", !["right", "checking", "stopped"].includes(verdict.say));
    if (verdict.say === "right") remember(`solved.${this.lesson}`, "yes");
  }
}
