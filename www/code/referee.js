// Lets a bot play one seed, unseen. The game stays on this side, so a bot can change nothing but its buttons.

import { core } from "../language.js";

/** @typedef {import("./types.js").Result} Result */

export const TICKS_PER_SECOND = 60;
const TICKS_A_PROGRESS = 300;
const MOST_PRINTS = 500;
const MARK = /^@(point|line|box) /;

/**
 * @param {import("./closed-worker.js").ClosedWorker} worker It has started.
 * @param {string} code
 * @param {import("./types.js").Course} course
 * @param {number} seed
 * @param {(share: number) => void} showProgress
 * @returns {Promise<Result>}
 */
export async function playSeed(worker, code, course, seed, showProgress) {
  const run = new (await core()).HeadlessRun(course, seed);
  const lastTick = course.seconds * TICKS_PER_SECOND;
  /** @type {Result["prints"]} */
  const prints = [];
  let [tick, goesOn] = [0, true];

  /** @param {import("./types.js").Reply} reply */
  function keepPrints({ printed }) {
    if (!printed) return;
    run.note(printed);
    const words = printed.trimEnd().split("\n").filter((line) => !MARK.test(line));
    prints.push(...words.slice(-MOST_PRINTS).map((text) => ({ tick, text })));
    prints.splice(0, prints.length - MOST_PRINTS);
  }

  try {
    let reply = await worker.load(code);
    keepPrints(reply);
    while (!reply.fault && goesOn && tick < lastTick) {
      reply = await worker.ask(run.stateJson());
      keepPrints(reply);
      if (!reply.buttons) break;
      goesOn = run.answer(reply.buttons.join(" "));
      tick += 1;
      if (tick % TICKS_A_PROGRESS === 0) showProgress(tick / lastTick);
    }
    const state = run.state();
    const ending = reply.fault ? "failed" : state.won ? "won" : state.phase === "over" ? "lost" : "lasted";
    return { seed, score: state.score, ticks: state.tick, ending, replay: run.replay(), prints, fault: reply.fault };
  } finally {
    run.free();
  }
}
