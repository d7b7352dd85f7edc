// "Can it be beaten?": the built-in bot plays the mod on a few seeds, and each try can be watched where it ended.

import { find, make } from "../../dom.js";
import { say } from "../../page-text.js";
import { isOn, rowNamed, rowsOf } from "../rows.js";
import { choose, core, onChange, shop, tell } from "../shop.js";
import { asClock, TICKS_PER_SECOND } from "../../ticks.js";
import { titleOf } from "../words.js";
import { watch } from "./screen.js";

/** @typedef {import("../../types.js").State} State */
/** @typedef {{state: State, replay: string, culprit?: import("../types.js").Place}} Try */

const SEEDS = [1, 2, 3, 4, 5];
const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
/** How long the bot has for a mod that can be won, and for one that has no end. */
const [MINUTES_TO_WIN, MINUTES_TO_LAST] = [15, 3];
const TICKS_BEFORE_END = 150;
/** The page gets a turn after this much work. */
const SLICE_MS = 25;

const verdict = find("#verdict", HTMLElement);
const [summary, list] = [find("p", HTMLElement, verdict), find("ul", HTMLElement, verdict)];
/** Goes up when a trial's result is no longer wanted. */
let trialNumber = 0;

find("#trial", HTMLElement).onclick = runTrial;
find("button", HTMLElement, verdict).onclick = dropTrial;
onChange((change) => (change === "edited" || change === "opened") && dropTrial());

function dropTrial() {
  trialNumber += 1;
  verdict.hidden = true;
}

async function runTrial() {
  if (shop.faults.length > 0) return tell(say("mend"));
  const number = (trialNumber += 1);
  const canWin = rowsOf("pipe").length > 0 || rowsOf("stage").some(({ values }) => isOn(values.wins));
  const minutes = canWin ? MINUTES_TO_WIN : MINUTES_TO_LAST;
  Object.assign(verdict, { hidden: false, className: "" });
  summary.textContent = say("trial.busy");
  list.replaceChildren();
  verdict.scrollIntoView({ block: "nearest" });

  /** @type {Try[]} */
  const tries = [];
  for (const seed of SEEDS) {
    const attempt = await playThrough(seed, minutes * TICKS_PER_MINUTE, () => number === trialNumber);
    if (!attempt) return;
    tries.push(attempt);
    list.append(make("li", {}, make("button", { className: `chip ${hasFailed(attempt) ? "failed" : "passed"}`, onclick: () => show(attempt) }, outcomeOf(attempt))));
  }
  const passed = tries.filter((attempt) => (canWin ? attempt.state.won : !hasFailed(attempt))).length;
  summary.textContent = say(canWin ? (passed > 0 ? "trial.yes" : "trial.no") : "trial.endless", passed, SEEDS.length, minutes);
  verdict.className = passed > 0 ? "good" : "bad";
  const failure = tries.find(hasFailed);
  if (failure && passed === 0) show(failure);
}

/**
 * @param {number} seed
 * @param {number} mostTicks
 * @param {() => boolean} isWanted
 * @returns {Promise<Try | undefined>}
 */
async function playThrough(seed, mostTicks, isWanted) {
  const run = new core.HeadlessRun({ game: shop.game.name, mod: shop.soundText }, seed);
  try {
    for (let ticks = 0, goesOn = true; goesOn && ticks < mostTicks; ) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!isWanted()) return undefined;
      for (const start = performance.now(); goesOn && ticks < mostTicks && performance.now() - start < SLICE_MS; ticks += 10) goesOn = run.play(10, true);
    }
    const state = run.state();
    return { state, replay: run.replay(), culprit: culpritIn(state) };
  } finally {
    run.free();
  }
}

/** @param {Try} attempt */
function hasFailed({ state }) {
  return state.phase === "over" && !state.won;
}

/**
 * The pipe that was next, or the enemy that was nearest.
 * @param {State} state
 */
function culpritIn({ score, player, entities }) {
  const pipes = rowsOf("pipe");
  // A pipe scores before the bird is out of it.
  const isInPassedPipe = entities.some(
    ({ kind, x, w }) => kind === "pipe" && x < player.x + player.w && x + w > player.x && x + w / 2 < player.x + player.w / 2,
  );
  const passed = Number(player.passed ?? score) - Number(isInPassedPipe);
  if (pipes.length > 0) return { table: "pipe", row: pipes[Math.min(Math.max(passed, 0), pipes.length - 1)].name };
  const distance = (/** @type {import("../../types.js").Thing} */ { x, y }) => Math.hypot(x - player.x, y - player.y);
  const [nearest] = entities.filter(({ kind }) => rowNamed("enemy", kind)).sort((a, b) => distance(a) - distance(b));
  return nearest && { table: "enemy", row: nearest.kind };
}

/** @param {Try} attempt */
function outcomeOf(attempt) {
  const { state, culprit } = attempt;
  if (!hasFailed(attempt)) return say(state.won ? "try.won" : "try.alive", asClock(state.tick));
  return culprit ? say("try.failed.at", asClock(state.tick), titleOf(culprit)) : say("try.failed", asClock(state.tick));
}

/**
 * Opens what the bot failed at, and shows its last moments. A try that went well is shown from its start.
 * @param {Try} attempt
 */
function show(attempt) {
  const { state, replay, culprit } = attempt;
  if (hasFailed(attempt) && culprit) choose(culprit);
  watch(replay, hasFailed(attempt) ? Math.max(state.tick - TICKS_BEFORE_END, 0) : 0, outcomeOf(attempt));
}
