// Run, Score and Stop: the only ways in which a student's code ever runs.

import { find } from "../dom.js";
import { language, say } from "../page-text.js";
import { TICKS_PER_SECOND } from "../ticks.js";
import { choiceEvents, choices, chosenCourse, chosenSeed, faultOfCourse } from "./choices.js";
import { ClosedWorker } from "./closed-worker.js";
import { pythonProgress } from "./downloads.js";
import { codeInEditor, editorEvents } from "./editor.js";
import { noteScore } from "./homework.js";
import { findSyntaxFault } from "./javascript-syntax.js";
import { showFault, showStatus, tell } from "./messages.js";
import { playSeed } from "./referee.js";
import { markScoresOld, SEEDS, showScores } from "./scores.js";
import { holdStill, watch } from "./screen.js";
import { showTab } from "./tabs.js";

/** @typedef {import("./types.js").Result} Result */

const STOPPED = { kind: "stopped" };
/** How much of a lost run is shown from a bar of the scores. */
const SECONDS_BEFORE_CRASH = 3;

const stopButton = find("#stop", HTMLElement);
/** @type {ClosedWorker | undefined} Python takes seconds to start, so its worker serves run after run. */
let idlePython;
/** @type {ClosedWorker | undefined} The one that is playing. */
let busy;
/** Everything but the seed that the scores in view depend on. */
let lastChoices = "";

/** @returns {ClosedWorker} */
function startPython() {
  const worker = new ClosedWorker("python");
  showStatus(say("python.loading"), 0);
  worker.started.then(({ fault }) => {
    if (fault) worker.end(fault);
    if (idlePython !== worker || choices.language !== "python") return;
    showStatus(fault ? "" : say("python.ready"));
    showFault(fault);
  });
  return worker;
}

/** @returns {ClosedWorker} */
function takeWorker() {
  if (choices.language === "javascript") return new ClosedWorker("javascript");
  const worker = idlePython && !idlePython.hasEnded ? idlePython : startPython();
  idlePython = undefined;
  return worker;
}

/** Drops the work that is going on, without a word. */
function abandon() {
  busy?.end(STOPPED);
  busy = undefined;
  stopButton.hidden = true;
}

/**
 * Plays seed after seed until one fails.
 * @param {number[]} seeds
 * @param {(results: Result[]) => void} showResults It is called after each.
 */
async function play(seeds, showResults) {
  abandon();
  const [code, course] = [codeInEditor(), chosenCourse()];
  const [courseFault, syntaxFault] = [faultOfCourse(), choices.language === "javascript" ? findSyntaxFault(code) : undefined];
  tell(courseFault ?? "");
  showFault(syntaxFault);
  if (courseFault || syntaxFault) return showStatus("");

  holdStill();
  const worker = (busy = takeWorker());
  stopButton.hidden = false;
  const { fault } = await worker.started;
  /** @type {Result[]} */
  const results = [];
  while (!fault && busy === worker && results.length < seeds.length && !results.at(-1)?.fault) {
    const seed = seeds[results.length];
    /** @param {number} share */
    const showProgress = (share) => busy === worker && showStatus(say("playing", seed), (results.length + share) / seeds.length);
    showProgress(0);
    results.push(await playSeed(worker, code, course, seed, showProgress));
    if (busy === worker) showResults(results);
  }
  if (busy !== worker) return;

  const canServeAgain = worker.language === "python" && !worker.hasEnded && results.at(-1)?.fault?.kind !== "crashed";
  if (canServeAgain) [idlePython, busy] = [worker, undefined];
  abandon();
  if (fault) {
    showStatus("");
    showFault(fault);
  }
}

/**
 * @param {Result} result
 * @param {number} [secondsBeforeEnd]
 */
function open(result, secondsBeforeEnd) {
  const { seed, score, ticks, ending, fault } = result;
  const wasStopped = fault?.kind === STOPPED.kind;
  showStatus(say(`ending.${wasStopped ? "stopped" : ending}`, seed, score.toLocaleString(language), (ticks / TICKS_PER_SECOND).toFixed(1), ticks));
  showFault(wasStopped ? undefined : fault, fault?.kind === "syntax" ? "" : say("when", seed, ticks));
  watch(result, secondsBeforeEnd);
}

/** @param {Result} result */
function openFromScores(result) {
  open(result, result.ending === "lost" ? SECONDS_BEFORE_CRASH : Infinity);
}

function run() {
  const seed = chosenSeed();
  if (seed === undefined) return tell(say("choice.seed", choices.seed));
  if (!find("#help", HTMLElement).hidden) showTab("output");
  return play([seed], ([result]) => open(result));
}

function score() {
  showTab("trial");
  showScores([], openFromScores);
  const code = codeInEditor();
  return play(SEEDS, (results) => {
    showScores(results, openFromScores);
    markScoresOld(code !== codeInEditor());
    const last = results[results.length - 1];
    if (last.fault) open(last);
    else if (results.length === SEEDS.length) {
      showStatus("");
      noteScore(code, results.reduce((sum, { score }) => sum + score, 0) / results.length);
    }
  });
}

find("#run", HTMLElement).onclick = run;
find("#try", HTMLElement).onclick = score;
stopButton.onclick = () => {
  busy?.end(STOPPED);
  find("#run", HTMLElement).focus();
};
editorEvents.addEventListener("run", run);
editorEvents.addEventListener("edit", () => markScoresOld(true));

choiceEvents.addEventListener("change", () => {
  const now = JSON.stringify([choices.language, chosenCourse()]);
  if (now === lastChoices) return;
  lastChoices = now;
  abandon();
  showStatus("");
  showScores([], openFromScores);
  if (choices.language === "python") idlePython = takeWorker();
});

pythonProgress.addEventListener("progress", (event) => {
  const { loaded, total } = /** @type {ProgressEvent} */ (event);
  if (choices.language === "python") showStatus(say(loaded < total ? "python.loading" : "python.starting"), loaded / total);
});
