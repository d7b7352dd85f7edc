// Shows the class's race, and saves it as one file that needs nothing else.

import { find, saveFile } from "../dom.js";
import { core } from "../language.js";
import { escape } from "../pack/markup.js";
import { BUNDLE, inlineScript, readFromSite } from "../pack/single-file.js";
import { language, say, text } from "../page-text.js";
import { showRace } from "../race/race.js";

/** @typedef {import("../race/race.js").Field} Field */

const dialog = find("#racing", HTMLDialogElement);
const status = find("[role=status]", HTMLElement, dialog);

/**
 * Those who played the seed that most have played, in the order of their lots. Ghosts on other courses would fly through walls.
 * @param {import("./types.js").Mark[]} marks
 * @returns {Field["ghosts"]}
 */
export function ghostsOf(marks) {
  /** @type {Map<number, Field["ghosts"]>} */
  const bySeed = new Map();
  for (const { name, id, plays: [play] } of marks) {
    if (!play) continue;
    if (!bySeed.has(play.seed)) bySeed.set(play.seed, []);
    bySeed.get(play.seed)?.push({ name: name || id, replay: play.replay, ticks: play.ticks, score: play.score });
  }
  const [ghosts = []] = [...bySeed.values()].sort((a, b) => b.length - a.length);
  return ghosts.map((ghost) => ({ ghost, lot: lotOf(ghost.replay) })).sort((a, b) => a.lot - b.lot).map(({ ghost }) => ghost);
}

/**
 * A hash. The ranking's order would give the result away, and the roster's would tell who is who in a race without names.
 * @param {string} replay
 */
function lotOf(replay) {
  return [...replay].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
}

/**
 * @param {Field["ghosts"]} ghosts
 * @param {string} title
 */
export async function openRace(ghosts, title) {
  const words = Object.fromEntries(Object.entries(text).filter(([key]) => key.startsWith("race.")));
  const field = { title, lang: language, words, ghosts };
  status.textContent = "";
  dialog.showModal();
  dialog.onclose = showRace(find("#track", HTMLElement), await core(), field);
  find("[value=named]", HTMLElement, dialog).onclick = () => save(field);
  find("[value=unnamed]", HTMLElement, dialog).onclick = () => save({ ...field, ghosts: ghosts.map((ghost) => ({ ...ghost, name: "" })) });
}

/** @param {Field} field */
async function save(field) {
  try {
    const [bundle, script, style] = await Promise.all([BUNDLE, "race/race.js", "race/race.css"].map(async (path) => (await readFromSite(path)).text()));
    const start = `showRace(document.querySelector("main"), await customElements.get("stepcade-game").core, ${JSON.stringify(field)});`;
    const page = `<!doctype html>
<html lang="${field.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(field.title)}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } main { height: 100dvh }\n${style}</style>
<main></main>
${inlineScript(bundle)}${inlineScript(`${script}\n${start}`, { type: "module" })}</html>
`;
    saveFile(new Blob([page], { type: "text/html" }), "race.html");
    status.textContent = say("race.saved");
  } catch (error) {
    status.textContent = say("race.failed", /** @type {Error} */ (error).message);
  }
}
