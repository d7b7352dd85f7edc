// Lets a bot play one seed, unseen. The game stays on this side, so a bot can change nothing but its buttons.

import { core } from "../language.js";

/** @typedef {import("./types.js").Result} Result */

const TICKS_A_PROGRESS = 300;
/** As for `stepcade grade`. */
const SECONDS_A_GRADED_RUN = 60;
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
  const lastTick = course.ticks;
  const deadline = performance.now() + (course.isGraded ? SECONDS_A_GRADED_RUN * 1000 : Infinity);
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

  /** With the seed or the checksum, a bot could work out the course ahead. */
  const stateJson = () => (course.isGraded ? run.stateJson().replace(/"seed":\d+,/, "").replace(/"checksum":"\w+",/, "") : run.stateJson());

  /** @type {import("./types.js").Reply} */
  let reply;
  try {
    reply = await worker.load(code);
    keepPrints(reply);
    while (!reply.fault && goesOn && tick < lastTick) {
      if (performance.now() > deadline) worker.end({ kind: "slow", detail: String(SECONDS_A_GRADED_RUN) });
      reply = await worker.ask(stateJson());
      keepPrints(reply);
      if (!reply.buttons) break;
      goesOn = run.answer(reply.buttons.join(" "));
      tick += 1;
      if (tick % TICKS_A_PROGRESS === 0) showProgress(tick / lastTick);
    }
  } catch (error) {
    // The bot has changed the code around it, so that its replies make no sense.
    reply = { fault: { kind: "crashed", detail: String(error) } };
  }
  const [state, replay] = [run.state(), run.replay()];
  run.free();
  const ending = reply.fault ? "failed" : state.won ? "won" : state.phase === "over" ? "lost" : "lasted";
  return { seed, score: state.score, ticks: state.tick, ending, replay, prints, fault: reply.fault };
}
