// What has come of the hand-ins: the line that sums them up, the buttons beside it, and the class's tables and charts.

import { announce, find, saveFile } from "../dom.js";
import { say } from "../page-text.js";
import { showCharts } from "./charts.js";
import { ghostsOf, openRace } from "./racing.js";
import { showRanking } from "./ranking.js";
import { addRow } from "./table.js";

const [results, summary, hint] = ["#results", "#summary", "#hint"].map((id) => find(id, HTMLElement));
const [download, sheetButton, raceButton] = ["#download", "#sheet", "#race"].map((id) => find(id, HTMLButtonElement));
const progress = find("progress", HTMLProgressElement);
const replays = find("#replays tbody", HTMLTableSectionElement);
export const columnField = find("#column select", HTMLSelectElement);

/** @param {boolean} hasHandIns */
export function begin(hasHandIns) {
  replays.replaceChildren();
  for (const id of ["#class", "#replays", "#sheet", "#race", "#column"]) find(id, HTMLElement).hidden = true;
  results.hidden = !hasHandIns;
  hint.textContent = "";
  download.disabled = true;
  showProgress(say("checking"), 0, 1);
}

export function hide() {
  results.hidden = true;
}

/**
 * @param {string} words
 * @param {number} done
 * @param {number} total With none, there is no bar.
 */
export function showProgress(words, done, total) {
  announce(summary, words);
  Object.assign(progress, { max: total || 1, value: done, hidden: total === 0 });
}

/** @param {import("./types.js").Verdict} verdict */
export function addVerdict(verdict) {
  find("#replays", HTMLElement).hidden = false;
  addRow(replays, verdict);
}

/**
 * @param {string} csv
 * @param {boolean} looksLikeClass Whether a zip or a roster was given.
 */
export function showVerdicts(csv, looksLikeClass) {
  showProgress(say("summary", replays.querySelectorAll(".valid").length, replays.rows.length), 0, 0);
  hint.textContent = looksLikeClass ? say("hint.assignment") : "";
  offerFile(download, csv, "replays.csv");
  download.classList.add("primary");
}

/**
 * @param {import("./types.js").Gradebook} gradebook
 * @param {import("./types.js").Task["terms"]} terms
 */
export function showClass({ marks, csv, sheet, unlisted }, terms) {
  const [counted, passed] = [marks.filter(({ score }) => score !== undefined), marks.filter(({ hasPassed }) => hasPassed)];
  showProgress(say("summary.class", marks.length, counted.length, passed.length), 0, 0);
  offerFile(download, csv, "grades.csv");
  download.classList.toggle("primary", !sheet?.csv);
  Object.assign(sheetButton, { hidden: !sheet?.csv, textContent: say("sheet", sheet?.platform ?? "") });
  offerFile(sheetButton, sheet?.csv ?? "", `grades-for-${sheet?.platform.toLowerCase()}.csv`);
  const columns = sheet?.columns ?? [];
  find("#column", HTMLElement).hidden = columns.length === 0;
  columnField.replaceChildren(...["", ...columns].map((title) => new Option(title || "…", title, false, title === sheet?.column)));

  const ghosts = ghostsOf(marks);
  Object.assign(raceButton, { hidden: ghosts.length < 2, onclick: () => openRace(ghosts, terms.title || say("race")) });
  const notRun = marks.filter(({ grade }) => grade === undefined).length;
  hint.textContent = [
    notRun > 0 && say("hint.notRun", notRun),
    unlisted > 0 && say("hint.unlisted", unlisted),
    sheet?.problem && say("sheet.problem", sheet.problem),
    marks.some(({ sameAs }) => sameAs.length > 0) && say("hint.copies"),
    ghosts.length < counted.length && say("hint.seeds"),
  ].filter(Boolean).join(" ");
  showCharts(marks, terms);
  showRanking(marks);
  find("#class", HTMLElement).hidden = false;
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} csv
 * @param {string} name
 */
function offerFile(button, csv, name) {
  Object.assign(button, { disabled: false, onclick: () => saveFile(new Blob([csv], { type: "text/csv" }), name) });
}
