// The grading page: whenever the files or the assignment change, a fresh worker judges them all.

import { find } from "../dom.js";
import { say, translatePage } from "../page-text.js";
import { forgetHandIns, formEvents, offerChoices, readJob, showTask } from "./form.js";
import { Heat, offerSeeds, readSeeds } from "./programs.js";
import * as results from "./results.js";

/** @typedef {import("./types.js").Task} Task */

const problem = find("#problem", HTMLElement);
const running = find("#running", HTMLFormElement);
/** Aborting it ends the present job, and any programs that are playing for it. */
let work = new AbortController();
/** Whether the teacher has pressed the button that runs programs since the last change. */
let mayRun = false;
/** Whether programs have been run since the last download. To run them again takes minutes. */
let isUnsaved = false;

function judge() {
  work.abort();
  const { signal } = (work = new AbortController());
  const job = { ...readJob(), column: results.columnField.value || undefined };
  problem.textContent = "";
  results.begin(job.handIns.length > 0);
  if (!job.config) showTask(undefined);
  if (job.handIns.length === 0) running.hidden = true;

  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  signal.onabort = () => worker.terminate();
  worker.onerror = (event) => refuse(say("failed", event.message ?? "worker.js"));
  /** @type {Task | undefined} */
  let task;
  /** @param {MessageEvent<import("./types.js").Report>} event */
  worker.onmessage = ({ data: report }) => {
    if ("refusal" in report) return refuse(report.refusal);
    if ("failure" in report) return refuse(say("failed", report.failure));
    if ("task" in report) {
      task = report.task;
      running.hidden = task?.terms.handIn !== "program" || job.handIns.length === 0;
      showTask(task);
    } else if ("done" in report) {
      if (report.verdict) results.addVerdict(report.verdict);
      results.showProgress(say("checking"), report.done, report.total);
    } else if ("csv" in report) {
      if (report.total === 0) return refuse(say("nothing"));
      results.showVerdicts(report.csv, Boolean(job.roster) || job.handIns.some(({ path }) => /\.zip$/i.test(path[0])));
      work.abort();
    } else if (task && "programs" in report) {
      play(report.programs, task, signal).then((runs) => runs && worker.postMessage(runs), (error) => signal.aborted || refuse(error.message));
    } else if (task && "gradebook" in report) {
      results.showClass(report.gradebook, task.terms);
      work.abort();
    }
  };
  worker.postMessage(job);
}

/**
 * Gives nothing while programs wait for the teacher's word.
 * @param {import("./types.js").Program[][]} programs
 * @param {Task} task
 * @param {AbortSignal} signal
 */
async function play(programs, { course }, signal) {
  const seeds = readSeeds(running.seeds.value);
  if (!seeds) throw new Error(say("run.badSeeds", running.seeds.value));
  const heat = new Heat(programs, course, seeds);
  if (heat.waiting().length > 0 && !mayRun) return results.showProgress(say("run.waiting", heat.waiting().length), 0, 0);
  isUnsaved ||= heat.waiting().length > 0;
  await heat.play((done, total) => results.showProgress(say("run.playing"), done, total), signal);
  return signal.aborted ? undefined : heat.results();
}

/** @param {string} message The files are kept, for when the assignment is mended. */
function refuse(message) {
  problem.textContent = message;
  results.hide();
  work.abort();
}

const translate = () => translatePage("verify", "code");
await translate();
find("main", HTMLElement).hidden = false;
offerSeeds(running.seeds);
offerChoices();

formEvents.addEventListener("change", () => {
  mayRun = false;
  results.columnField.value = "";
  judge();
});
running.addEventListener("submit", (event) => {
  event.preventDefault();
  mayRun = true;
  judge();
});
results.columnField.onchange = judge;
find("#clear", HTMLElement).onclick = forgetHandIns;
for (const id of ["#download", "#sheet", "#clear"]) find(id, HTMLElement).addEventListener("click", () => (isUnsaved = false));
addEventListener("beforeunload", (event) => {
  if (!isUnsaved) return;
  event.preventDefault();
  // Chromium before 119 asks only for this.
  event.returnValue = true;
});
// A browser cannot take chosen files to another page, so this one changes its language where it is.
find(".site-header", HTMLElement).onclick = async (event) => {
  const link = event.target instanceof HTMLAnchorElement && event.target.hreflang ? event.target : undefined;
  if (!link) return;
  event.preventDefault();
  history.replaceState(null, "", link.search + location.hash);
  await translate();
  find(".site-header .language", HTMLElement).focus();
  offerChoices();
  judge();
};

try {
  offerChoices(await customElements.get("stepcade-game")?.games);
  if (readJob().config) judge();
  else showTask(undefined);
} catch (error) {
  refuse(say("failed", String(error)));
}
