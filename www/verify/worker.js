// Does one job off the page's thread: a row for each student if there is an assignment, and else one for each file.
// The page ends this worker to stop it.

import startGrader, { Grader, HandIns, Verifier } from "../grader/grader.js";

/** @typedef {import("./types.js").Job} Job */

/** One byte over the limit of a roster, which is enough to have any larger file refused. */
const MOST_BYTES = 16 * 1024 * 1024 + 1;

/** @param {import("./types.js").Report} message */
const report = (message) => postMessage(message);
/** @param {File} file */
const read = async (file, most = MOST_BYTES) => new Uint8Array(await file.slice(0, most).arrayBuffer());
/** @returns {Promise<any>} */
const nextMessage = () => new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data), { once: true }));

/** @param {Job} job */
async function work(job) {
  const { body } = await fetch(new URL("../grader/grader_bg.wasm", import.meta.url));
  // The browser compiles a module while it arrives, but only under this content type, which some servers do not send.
  await startGrader({ module_or_path: new Response(body, { headers: { "content-type": "application/wasm" } }) });

  const handIns = new HandIns();
  for (const { path, file } of job.handIns) {
    const most = HandIns.bytesWanted(path);
    if (most > 0) handIns.add(path, typeof file === "string" ? file : await read(file, most).catch(String));
  }
  const config = job.config ? await read(job.config) : new Uint8Array();
  const roster = job.roster && (await read(job.roster));
  let judge;
  try {
    judge = Grader.isAssignment(config) ? new Grader(job.asked, config, roster, handIns) : new Verifier(job.asked, config, handIns);
  } catch (error) {
    return report({ refusal: /** @type {Error} */ (error).message });
  }
  report({ task: judge instanceof Grader ? judge.task() : undefined });
  if (job.handIns.length > 0) await (judge instanceof Grader ? grade(judge, job) : verify(judge));
}

/** @param {Verifier} verifier */
function verify(verifier) {
  const total = verifier.total();
  for (let done = 1; done <= total; done++) report({ done, total, verdict: verifier.checkNext() });
  report({ csv: verifier.csv(), total });
}

/**
 * @param {Grader} grader
 * @param {Job} job
 */
async function grade(grader, { column }) {
  const total = grader.total();
  /** @type {import("./types.js").ProgramRun[][][] | undefined} */
  let runs;
  if (grader.task().terms.handIn === "program") {
    report({ programs: Array.from({ length: total }, (_, student) => grader.programsOf(student)) });
    runs = await nextMessage();
  }
  for (let student = 0; student < total; student++) {
    if (runs) grader.judgePrograms(runs[student]);
    else grader.judgeRuns();
    report({ done: student + 1, total });
  }
  report({ gradebook: grader.finish(column) });
}

nextMessage().then(work).catch((error) => report({ failure: String(error) }));
