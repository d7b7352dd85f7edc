// The replay checker: whenever the files or the assignment change, a fresh worker grades them all.

import { language, say, translatePage } from "../page-text.js";
import { dropped, identity, picked } from "./files.js";
import { addRow } from "./table.js";

/** @typedef {import("./files.js").HandIn} HandIn */
/** @typedef {{name: string, title: Record<string, string>, presets: {name: string}[]}} Game */

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
/** @type {HTMLFormElement} */
const form = find(".steps form");
/** @type {HTMLTableSectionElement} */
const body = find("tbody");

/** @type {Map<string, HandIn>} */
const handIns = new Map();
/** @type {Game[]} */
let games = [];
/** @type {Worker | undefined} */
let worker;
let csv = "";

/** @param {HandIn[]} more */
function add(more) {
  more.forEach((handIn) => handIns.set(identity(handIn), handIn));
  grade();
  if (more.length === 0) find("#problem").textContent = say("nothing");
}

function grade() {
  worker?.terminate();
  const batch = [...handIns.values()];
  const [game, preset, seed] = ["game", "preset", "seed"].map((name) => form[name].value);
  const terms = { lang: language, game, preset, seed, allowAssists: form.allowAssists.checked, config: form.config.files[0] };
  body.replaceChildren();
  find("#no-config").hidden = !terms.config;
  find("#problem").textContent = "";
  find("#results").hidden = batch.length === 0;
  find("#summary").textContent = say("checking");
  find("#download").disabled = true;
  Object.assign(find("progress"), { hidden: false, value: 0 });

  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => refuse(say("failed", event.message ?? "worker.js"));
  worker.onmessage = ({ data }) => show(data, batch);
  worker.postMessage({ terms, handIns: batch });
}

/**
 * @param {import("./worker.js").Report} report
 * @param {HandIn[]} batch
 */
function show(report, batch) {
  if ("refusal" in report) return refuse(report.refusal);
  if ("failure" in report) return refuse(say("failed", report.failure));
  report.rows.forEach(({ index, cells }) => addRow(body, cells, () => watch(batch[index])));
  Object.assign(find("progress"), { max: report.total || 1, value: body.rows.length, hidden: report.csv !== undefined });
  if (report.csv === undefined) return;
  worker?.terminate();
  if (report.total === 0 && batch.length > 0) return refuse(say("nothing"));
  csv = report.csv;
  find("#download").disabled = false;
  find("#summary").textContent = say("summary", body.querySelectorAll(".valid").length, report.total);
}

/** @param {string} message The files are kept, for when the assignment is mended. */
function refuse(message) {
  find("#problem").textContent = message;
  find("#results").hidden = true;
}

/** @param {HandIn} handIn */
async function watch({ path, file }) {
  const game = document.createElement("stepcade-game");
  const replay = typeof file === "string" ? file : await file.text().catch(String);
  Object.entries({ replay, lab: "timeline", lang: language }).forEach(([name, value]) => game.setAttribute(name, value));
  find("#watched").textContent = path;
  find("#screen").replaceChildren(game);
  find("dialog").showModal();
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Labels and values. The present choice stays if it is among them.
 */
function offer(select, choices) {
  const chosen = select.value;
  const options = [[say("any"), ""], ...choices].map(([label, value]) => new Option(label, value, false, value === chosen));
  select.replaceChildren(...options);
}

function offerChoices() {
  offer(form.game, games.map((game) => [game.title[language], game.name]));
  const presets = games.filter(({ name }) => [name, ""].includes(form.game.value)).flatMap((game) => game.presets);
  offer(form.preset, [...new Set(presets.map(({ name }) => name))].map((name) => [name, name]));
}

await translatePage("verify");
find("main").hidden = false;
offerChoices();

for (const id of ["files", "folder"]) {
  const picker = find(`#${id}`);
  find(`#pick-${id}`).onclick = () => picker.click();
  picker.onchange = () => {
    add(picked(picker.files));
    picker.value = "";
  };
}

form.onsubmit = (event) => event.preventDefault();
// Not "change": leaving the seed's field to press a button would start the grading again under the pointer.
form.oninput = () => {
  offerChoices();
  grade();
};
find("#no-config").onclick = () => {
  form.config.value = "";
  form.config.focus();
  grade();
};
find("#clear").onclick = () => {
  handIns.clear();
  find("#pick-files").focus();
  grade();
};
find("#download").onclick = () => {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: "replays.csv" }).click();
  URL.revokeObjectURL(href);
};
find("dialog").onclose = () => find("#screen").replaceChildren();

// The whole page takes a drop, so that a near miss does not open the file. The tuning file's field takes its own.
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    const isOurs = event.target !== form.config && Boolean(event.dataTransfer?.types.includes("Files"));
    document.body.classList.toggle("dragging", isOurs && type === "dragover");
    if (!isOurs) return;
    event.preventDefault();
    if (type === "drop" && event.dataTransfer) dropped(event.dataTransfer).then(add);
  });
}
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (text && target instanceof Element && !target.closest("input, dialog")) {
    add(picked([new File([text], say("pasted", handIns.size + 1))]));
  }
});

try {
  games = await /** @type {any} */ (customElements.get("stepcade-game")).games;
  offerChoices();
} catch (error) {
  refuse(say("failed", String(error)));
}
