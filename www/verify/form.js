// What the teacher has given: the assignment, the roster and the hand-ins, however each of them came.

import { find, make, onPick } from "../dom.js";
import { modFragment, readModFile } from "../mod-files.js";
import { scoreToPass } from "../pack/terms.js";
import { language, say, sayPreset } from "../page-text.js";
import { asClock } from "../ticks.js";
import { inFull } from "./figures.js";
import { dropped, picked } from "./files.js";

/** @typedef {import("./types.js").HandIn} HandIn */

/** Sends "change" after anything has been given or taken away. */
export const formEvents = new EventTarget();
const form = find(".steps form", HTMLFormElement);
const changed = () => formEvents.dispatchEvent(new Event("change"));

/** @type {HandIn[]} Two students may use one file name, so none is ever taken for another. */
const handIns = [];
/** @type {import("../types.js").GameInfo[]} */
let games = [];

/** @returns {import("./types.js").Job} */
export function readJob() {
  const [game, preset, seed, link] = ["game", "preset", "seed", "link"].map((name) => form[name].value.trim());
  const config = form.config.files[0] ?? (link ? new File([link], say("link.name")) : undefined);
  const roster = form.roster.files[0];
  find("#no-config", HTMLElement).hidden = !config;
  find("#no-roster", HTMLElement).hidden = !roster;
  const asked = { lang: language, game, preset, seed, allowAssists: form.allowAssists.checked, configName: config?.name, rosterName: roster?.name };
  return { asked, config, roster, handIns };
}

/** @param {string} game */
export function titleOf(game) {
  return games.find(({ name }) => name === game)?.title[language] ?? game;
}

export function forgetHandIns() {
  handIns.length = 0;
  find("#pick-files", HTMLElement).focus();
  changed();
}

/** @param {import("./types.js").Task | undefined} task It takes the place of the fields that say the same. */
export async function showTask(task) {
  find("#task", HTMLElement).hidden = !task;
  for (const id of ["#no-task", "#by-hand"]) find(id, HTMLElement).hidden = Boolean(task);
  find("#roster", HTMLElement).hidden = !task && !form.roster.files[0];
  if (!task) return;
  const { title, game, preset, seed, personal, ticks, fullMarks, passMark, assists = [], handIn } = task.terms;
  const course = handIn === "program" ? say("task.program") : say(personal ? "task.personal" : seed === undefined ? "task.anySeed" : "task.seed", String(seed));
  const facts = [
    [titleOf(game), preset && sayPreset(preset), course, ticks && asClock(ticks)].filter(Boolean).join(" · "),
    say("task.marks", inFull(fullMarks), inFull(scoreToPass(fullMarks, passMark))),
    ...(assists.length > 0 ? [say("task.assists", assists.map((assist) => say(assist)).join(", "))] : []),
  ];
  Object.assign(find("#task h3", HTMLElement), { textContent: title, hidden: !title });
  find("#task ul", HTMLElement).replaceChildren(...facts.map((fact) => make("li", {}, fact)));
  const [file] = form.config.files;
  const written = file ? await readModFile(file) : form.link.value;
  const ending = /^\s*\S+\s*$/.test(written) ? `${written.trim().replace(/^[^?#]*\??/, "&")}&game=${game}` : modFragment(written, game);
  find("#task a", HTMLAnchorElement).href = `builder.html?lang=${language}${ending}`;
}

/** @param {import("../types.js").GameInfo[]} offered */
export function offerChoices(offered = games) {
  games = offered;
  offer(form.game, games.map((game) => [game.title[language], game.name]));
  const presets = games.filter(({ name }) => [name, ""].includes(form.game.value)).flatMap((game) => game.presets);
  offer(form.preset, [...new Set(presets.map(({ name }) => name))].map((name) => [sayPreset(name), name]));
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

/** @param {HandIn[]} files An assignment or a roster among them goes to its own field. */
function add(files) {
  for (const handIn of files) {
    const { path: [name, ...inner], file } = handIn;
    const field = /\.properties$/i.test(name) ? form.config : /\.(csv|xlsx?)$/i.test(name) && form.roster;
    if (field && inner.length === 0 && typeof file !== "string") {
      const carried = new DataTransfer();
      carried.items.add(file);
      field.files = carried.files;
    } else {
      handIns.push(handIn);
    }
  }
  changed();
  if (files.length === 0) find("#problem", HTMLElement).textContent = say("nothing");
}

/** The builder's link to this page has the assignment after its `#`. */
function takeFromAddress() {
  if (!new URLSearchParams(location.hash.slice(1)).has("mod")) return;
  [form.link.value, form.config.value] = [location.href, ""];
  changed();
}

for (const id of ["files", "folder"]) {
  const picker = find(`#${id}`, HTMLInputElement);
  find(`#pick-${id}`, HTMLElement).onclick = () => picker.click();
  onPick(picker, (files) => void add(picked(files)));
}

form.addEventListener("submit", (event) => event.preventDefault());
// Not "change": leaving the seed's field to press a button would start the grading again under the pointer.
form.addEventListener("input", ({ target }) => {
  if (target === form.link) form.config.value = "";
  offerChoices();
  changed();
});
for (const name of ["config", "roster"]) {
  find(`#no-${name}`, HTMLElement).onclick = () => {
    if (name === "config") form.link.value = "";
    form[name].value = "";
    form[name].focus();
    changed();
  };
}

// The whole page takes a drop, so that a near miss does not open the file. A field for a file takes its own.
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    const isOurs = ![form.config, form.roster].includes(event.target) && Boolean(event.dataTransfer?.types.includes("Files"));
    document.body.classList.toggle("dragging", isOurs && type === "dragover");
    if (!isOurs) return;
    event.preventDefault();
    if (type === "drop" && event.dataTransfer) dropped(event.dataTransfer).then(add);
  });
}
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (!text || !(target instanceof Element) || target.closest("input, dialog")) return;
  if (!/^\S*[#&]mod=assignment\.\S*\s*$/.test(text)) return add(picked([new File([text], say("pasted", handIns.length + 1))]));
  [form.link.value, form.config.value] = [text, ""];
  changed();
});
addEventListener("hashchange", takeFromAddress);
takeFromAddress();
