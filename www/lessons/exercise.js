// The exercise at the end of a lesson: a form, a game that tries the answer, and a line of feedback.

import { enter, keepAnswers } from "./answers.js";
import { find, findAll } from "./dom.js";
import { remember } from "./storage.js";
import { fillNames } from "./words.js";

/**
 * @typedef {import("../types.js").StepcadeGame} Game
 *
 * @typedef {{say: string} & Record<string, string | number>} Verdict `say` is the key of the feedback's
 *   words, and the rest fills their `{names}`. An answer is right if `say` is "right".
 *
 * @typedef {object} Rules What a file in exercises/ exports.
 * @property {(exercise: Exercise) => Verdict | Promise<Verdict>} check
 * @property {(exercise: Exercise) => void} [prepare] Runs once, before the student can touch the form.
 */

/** The verdicts that are neither right nor wrong. */
const NEUTRAL = ["checking", "loading", "stopped", "halfway"];

export class Exercise {
  /** The form as it was handed in. The student may type on while the game is loading. */
  #handedIn = new FormData();
  /** @type {AbortController | undefined} It is there while an answer is being checked. */
  #checking;
  /** The game as the lesson's page has it, if it has one. */
  #firstGame;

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
    this.form = /** @type {HTMLFormElement} */ (this.find("form"));
    this.#firstGame = section.querySelector("stepcade-game");

    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#checking) this.#run(check);
    });
    section.querySelector(".stop")?.addEventListener("click", () => this.#checking?.abort());
    section.addEventListener("stepcade:over", () => this.#checking || this.#uncoverCrash());
    // The element shows its own failure to load.
    this.#firstGame?.ready.then(() => this.#firstGame?.isConnected && this.#firstGame.start({ paused: true }), () => {});
    this.#prepareTextAreas();
    keepAnswers(this.form, lesson, (isKept) => (this.find(".unsaved").hidden = isKept));
    prepare?.(this);
  }

  get game() {
    return /** @type {Game} */ (this.find("stepcade-game"));
  }

  /** It is aborted when the student presses Stop. */
  get stopSignal() {
    return this.#checking?.signal ?? AbortSignal.abort();
  }

  /**
   * Each check gets a new game: the student may have played with the last one, and left it on another preset.
   * @param {Record<string, string>} attributes Those that differ from the page's.
   */
  async renewGame(attributes = {}) {
    const game = /** @type {Game} */ (this.#firstGame?.cloneNode());
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    this.game.replaceWith(game);
    await game.ready;
    return game;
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
    note.classList.toggle("bad", !["right", ...NEUTRAL].includes(verdict.say));
    if (verdict.say === "right") remember(`solved.${this.lesson}`, "yes");
  }

  /** @param {Rules["check"]} check */
  async #run(check) {
    this.#checking = new AbortController();
    this.#handedIn = new FormData(this.form);
    this.#showBusy(true);
    this.show({ say: "checking" });
    try {
      if (this.#firstGame) await this.renewGame();
      this.show(await check(this));
    } catch (error) {
      this.show({ say: "refused", message: error instanceof Error ? error.message : String(error) });
    }
    this.#checking = undefined;
    this.#showBusy(false);
    this.#uncoverCrash();
  }

  /** @param {boolean} isBusy */
  #showBusy(isBusy) {
    const checkButton = this.find("form button.primary");
    checkButton.setAttribute("aria-disabled", String(isBusy));
    for (const stopButton of findAll(this.form, ".stop")) {
      if (stopButton === document.activeElement) checkButton.focus();
      stopButton.hidden = !isBusy;
    }
  }

  /** A seek takes away the over screen, which hides what went wrong. */
  #uncoverCrash() {
    if (this.#firstGame && this.game.state?.phase === "over") this.game.seek(this.game.state.tick);
  }

  #prepareTextAreas() {
    const areas = [...this.form.querySelectorAll("textarea")];
    // The comments in a starting text are in the reader's language.
    for (const area of areas) area.defaultValue = fillNames(area.defaultValue, this.words.byKey);
    this.form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.defaultPrevented) this.form.requestSubmit();
    });
    this.form.querySelector(".reset")?.addEventListener("click", () => {
      const area = areas.find(({ disabled }) => !disabled);
      if (area && confirm(this.words.say("reset"))) enter(area, area.defaultValue);
    });
  }
}
