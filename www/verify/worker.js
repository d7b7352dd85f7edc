// Grades one batch of files off the page's thread. The page ends this worker to stop it.

import startCore, { Grader } from "../core/stepcade.js";

/** @typedef {import("./files.js").HandIn} HandIn */
/** @typedef {{lang: string, game: string, preset: string, seed: string, allowAssists: boolean, config?: File}} Terms */
/** @typedef {{index: number, cells: string[]}} Row `index` is the file's place in the batch. */
/** @typedef {{rows: Row[], total: number, csv?: string} | {refusal: string} | {failure: string}} Report */

/** One byte over the limit of a replay, which is enough for the core to refuse any file that is too large. */
const MOST_BYTES = 4 * 1024 * 1024 + 1;
const REPORT_EVERY_MS = 100;

/** @param {Report} message */
const report = (message) => postMessage(message);
/** @param {File} file */
const read = async (file) => new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());

/** @param {{terms: Terms, handIns: HandIn[]}} batch */
async function grade({ terms, handIns }) {
  const { body } = await fetch(new URL("../core/stepcade_bg.wasm", import.meta.url));
  // The browser compiles a module while it arrives, but only under this content type, which some servers do not send.
  await startCore({ module_or_path: new Response(body, { headers: { "content-type": "application/wasm" } }) });

  let grader;
  try {
    const config = terms.config ? await read(terms.config) : new Uint8Array();
    grader = new Grader({ ...terms, configName: terms.config?.name }, config);
  } catch (error) {
    return report({ refusal: /** @type {Error} */ (error).message });
  }

  // What was chosen by name always gets a row.
  const wanted = [...handIns.entries()].filter(([, { path }]) => path.split("/").slice(1).every(Grader.deservesRow));
  const [rows, total] = [/** @type {Row[]} */ ([]), wanted.length];
  let reported = 0;
  for (const [index, { path, file }] of wanted) {
    rows.push({ index, cells: grader.grade(path, typeof file === "string" ? file : await read(file).catch(String)) });
    if (performance.now() - reported > REPORT_EVERY_MS) {
      report({ rows: rows.splice(0), total });
      reported = performance.now();
    }
  }
  report({ rows, total, csv: grader.csv() });
}

addEventListener("message", ({ data }) => grade(data).catch((error) => report({ failure: String(error) })));
