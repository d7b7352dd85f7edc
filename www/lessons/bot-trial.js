// Scores the student's bot on several seeds, with the closed worker and the referee of code.html.

import { ClosedWorker } from "../code/closed-worker.js";
import { explain } from "../code/explain.js";
import { playSeed } from "../code/referee.js";
import { make } from "../dom.js";
import { fill, loadText } from "../language.js";
import { prepareCodeField } from "./code-field.js";

/** @typedef {import("./exercise.js").Exercise} Exercise */
/** @typedef {import("./exercise.js").Verdict} Verdict */
/** @typedef {import("../code/types.js").Result} Result */

const STOPPED = { kind: "stopped" };
const PRINTED_LINES = 8;

export class BotTrial {
  /** @type {ClosedWorker | undefined} Python takes seconds to start, so a worker serves check after check. */
  #worker;

  /**
   * The course is that of the exercise's game.
   * @param {{seeds: number, pipes: number, ticks: number}} goal So many pipes on each seed, which takes at most so many ticks.
   */
  constructor(goal) {
    this.goal = goal;
    this.seeds = Array.from({ length: goal.seeds }, (_, index) => index + 1);
  }

  /**
   * Code comes only from the editor, which is filled only from this browser's storage, and it runs only
   * when the student asks. Nothing here reads the URL.
   * @param {Exercise} exercise
   */
  prepare(exercise) {
    prepareCodeField(exercise.form);
    this.#clearResults(exercise);
  }

  /**
   * @param {Exercise} exercise
   * @returns {Promise<Verdict>}
   */
  async check(exercise) {
    const [code] = exercise.answers("code");
    const language = exercise.answers("language")[0] === "python" ? "python" : "javascript";
    const bars = this.#clearResults(exercise);
    exercise.game.start({ paused: true });
    const fault = (language === "javascript" && (await syntaxFault(code))) || (await this.#startWorker(exercise, language));
    if (fault) return verdictOnFault(exercise, fault);

    const worker = /** @type {ClosedWorker} */ (this.#worker);
    const { game, preset, tuning } = exercise.game;
    const course = { game, preset, mod: tuning.replaceAll(";", "\n"), ticks: this.goal.ticks, isGraded: true };
    const failed = [];
    for (const [index, seed] of this.seeds.entries()) {
      const result = await playSeed(worker, code, course, seed, () => {});
      if (result.fault) {
        if (result.fault.kind === "crashed") worker.end(result.fault);
        showRun(exercise, result).seek(result.ticks);
        return verdictOnFault(exercise, result.fault, result);
      }
      this.#showScore(exercise, bars[index], result);
      if (result.score < this.goal.pipes) failed.push(result);
      // The game stays on the first run that failed, one tick before its crash.
      if (failed[0] === result || failed.length === 0) showRun(exercise, result).seek(result.ticks - 1);
    }
    if (failed.length === 0) return { say: "right" };
    return { say: "short", passed: this.seeds.length - failed.length, seed: failed[0].seed, tick: failed[0].ticks };
  }

  /**
   * @param {Exercise} exercise
   * @param {import("../code/types.js").BotLanguage} language
   * @returns {Promise<import("../code/types.js").Fault | undefined>}
   */
  async #startWorker(exercise, language) {
    if (exercise.stopSignal.aborted) return STOPPED;
    // JavaScript starts at once, so it gets a clean worker every time.
    if (language === "javascript" || this.#worker?.language !== language || this.#worker.hasEnded) {
      this.#worker?.end(STOPPED);
      this.#worker = new ClosedWorker(language);
      if (language === "python") exercise.show({ say: "loading" });
    }
    const worker = this.#worker;
    exercise.stopSignal.onabort = () => worker.end(STOPPED);
    const { fault } = await worker.started;
    if (fault) worker.end(fault);
    exercise.show({ say: "checking" });
    return fault;
  }

  /** @param {Exercise} exercise */
  #clearResults(exercise) {
    const bars = this.seeds.map((seed) => {
      const bar = make("button", { type: "button", disabled: true }, "–");
      bar.dataset.seed = String(seed);
      return bar;
    });
    exercise.find(".scores").replaceChildren(...bars);
    exercise.find(".printed").hidden = true;
    return bars;
  }

  /**
   * @param {Exercise} exercise
   * @param {HTMLButtonElement} bar
   * @param {Result} result
   */
  #showScore(exercise, bar, result) {
    const { seed, score } = result;
    Object.assign(bar, { textContent: String(score), disabled: false });
    bar.setAttribute("aria-label", exercise.words.say("score", { seed, score }));
    bar.style.setProperty("--share", String(score / this.goal.pipes));
    bar.classList.toggle("reached", score >= this.goal.pipes);
    bar.onclick = () => {
      exercise.game.scrollIntoView({ block: "nearest" });
      showRun(exercise, result).resume();
    };
  }
}

/**
 * Puts a run into the exercise's game, and the last of what its bot printed under the scores.
 * @param {Exercise} exercise
 * @param {Result} result
 */
function showRun(exercise, { seed, replay, prints }) {
  const lines = prints.slice(-PRINTED_LINES).map(({ tick, text }) => exercise.words.say("printed.line", { tick, text }));
  exercise.find(".printed").hidden = lines.length === 0;
  exercise.find(".printed figcaption").textContent = exercise.words.say("printed", { seed });
  exercise.find(".printed pre").textContent = lines.join("\n");
  exercise.game.loadReplay(replay);
  return exercise.game;
}

/**
 * The parser comes with the editor. Without it the worker still finds the mistake, though not its line.
 * @param {string} code
 */
async function syntaxFault(code) {
  const parser = await import("../code/javascript-syntax.js").catch(() => undefined);
  return parser?.findSyntaxFault(code);
}

/**
 * @param {Exercise} exercise
 * @param {import("../code/types.js").Fault} fault
 * @param {Result} [run] The run in which it came.
 * @returns {Promise<Verdict>}
 */
async function verdictOnFault({ words, section }, fault, run) {
  if (fault.kind === STOPPED.kind) return { say: "stopped" };
  // Plain `trunk serve` does not make the folder libraries/.
  if (fault.kind === "start" && fault.detail?.includes("HTTP 404")) return { say: "unbuilt" };
  // The lessons have words of their own where those of code.html name its tabs.
  const text = { ...(await loadText(section.lang, "code")), ...words.byKey };
  /** @type {import("../page-text.js").say} */
  const say = (key, ...values) => fill(text[key] ?? key, ...values);
  const place = [fault.line && say("line", fault.line), run && fault.kind !== "syntax" && say("when", run.seed, run.ticks)];
  return { say: "fault", message: [place.filter(Boolean).join(" "), explain(fault, say)].join("\n").trim() };
}
