// Runs a class's programs in the closed worker of code.html, each in one of its own, so that none can touch another.

import { ClosedWorker } from "../code/closed-worker.js";
import { explain } from "../code/explain.js";
import { playSeed } from "../code/referee.js";
import { say } from "../page-text.js";

/** @typedef {import("./types.js").Program} Program */
/** @typedef {Pick<import("../code/types.js").Result, "replay" | "fault">} Played */

/** Each Python takes a few hundred megabytes. */
const MOST_AT_ONCE = 4;
const SEEDS_PICKED = 5;
const SEEDS_KEY = "stepcade.verify.seeds";

/** @type {Map<string, Played[]>} What has been played stays, so a new roster or language runs nothing again. */
const played = new Map();

/**
 * Picks seeds, and keeps them across a reload. Not in the address, which a teacher may hand to the class.
 * @param {HTMLInputElement} field
 */
export function offerSeeds(field) {
  field.value = [...crypto.getRandomValues(new Uint32Array(SEEDS_PICKED))].map((seed) => 1000 + (seed % 9000)).join(", ");
  try {
    field.value = sessionStorage.getItem(SEEDS_KEY) || field.value;
    const keep = () => sessionStorage.setItem(SEEDS_KEY, field.value);
    keep();
    field.addEventListener("input", keep);
  } catch {
    // Where storage is blocked, they last as long as the page.
  }
}

/**
 * @param {string} typed
 * @returns {number[] | undefined} Nothing if any is no seed.
 */
export function readSeeds(typed) {
  const words = typed.normalize("NFKC").split(/[\s,;\u3001]+/).filter(Boolean);
  return words.length > 0 && words.every((word) => /^\d+$/.test(word) && Number(word) < 2 ** 32) ? words.map(Number) : undefined;
}

/** A class's programs, with the course and the seeds that they are to play. */
export class Heat {
  /**
   * @param {Program[][]} programs Those of each student.
   * @param {import("./types.js").Task["course"]} course
   * @param {number[]} seeds
   */
  constructor(programs, course, seeds) {
    this.programs = programs;
    this.course = { ...course, isGraded: true };
    this.seeds = seeds;
  }

  /** @param {Program} program */
  #keyOf(program) {
    return JSON.stringify([program, this.course, this.seeds]);
  }

  /** Those that have yet to play. Two that are the same play once. */
  waiting() {
    return [...new Map(this.programs.flat().map((program) => [this.#keyOf(program), program]))].filter(([key]) => !played.has(key));
  }

  /**
   * Throws if a worker cannot start, which is no student's fault.
   * @param {(done: number, total: number) => void} showProgress
   * @param {AbortSignal} signal
   */
  async play(showProgress, signal) {
    const queue = this.waiting();
    const total = queue.length;
    let done = 0;
    const serve = async () => {
      for (let next = queue.shift(); next && !signal.aborted; next = queue.shift()) {
        const runs = await this.#playAll(next[1], signal);
        if (signal.aborted) return;
        played.set(next[0], runs);
        showProgress(++done, total);
      }
    };
    showProgress(0, total);
    await Promise.all(Array.from({ length: Math.min(navigator.hardwareConcurrency || 1, MOST_AT_ONCE) }, serve));
  }

  /**
   * @param {Program} program
   * @param {AbortSignal} signal
   */
  async #playAll({ language, code }, signal) {
    /** @type {Played[]} */
    const runs = [];
    /** @type {ClosedWorker | undefined} */
    let worker;
    const stop = () => worker?.end({ kind: "stopped" });
    signal.addEventListener("abort", stop);
    try {
      for (const seed of this.seeds) {
        if (signal.aborted) break;
        if (!worker || worker.hasEnded) worker = new ClosedWorker(language, { sendsAhead: false });
        const started = await worker.started;
        if (started.fault) throw new Error(explain(started.fault));
        const { replay, fault, ticks } = await playSeed(worker, code, this.course, seed, () => {});
        runs.push({ replay, fault });
        if (fault?.kind === "crashed") stop();
        // As in the command, one that never gave a first answer is not tried again.
        if (fault && ticks === 0 && runs.length === 1) break;
      }
      return runs;
    } finally {
      signal.removeEventListener("abort", stop);
      stop();
    }
  }

  /** @returns {import("./types.js").ProgramRun[][][]} For each student, the runs of each program. */
  results() {
    const inWords = (/** @type {Played} */ { replay, fault }) => {
      const words = fault && explain(fault).replaceAll("\n", " ");
      return { replay, fault: fault?.line ? say("fault.line", fault.line, String(words)) : words };
    };
    return this.programs.map((programs) => programs.map((program) => played.get(this.#keyOf(program))?.map(inWords) ?? []));
  }
}
