// Step 1: the form that chooses a game. It reads as the element's attributes, or as an assignment.

import { find, pill } from "../dom.js";
import { writeTerms } from "../pack/terms.js";
import { language, say, sayPreset } from "../page-text.js";
import { asSaved, readHomework, restoreHomework, saveHomework, showHomework } from "./homework.js";
import { modOf, numbersWithMod, offerMods, showMod, withoutComments } from "./mod.js";
import { readTuning, showTunables } from "./tunables.js";

/** @typedef {import("../types.js").GameInfo} GameInfo */

export const form = find("#choices", HTMLFormElement);

/** @type {GameInfo[]} */
let games = [];
/** @type {Map<string, {preset?: string | null, rules?: string | null, tuning?: string | null}>} So that a look at another game loses nothing. */
const ofEachGame = new Map();
let gameInView = "";

/**
 * @param {GameInfo[]} offered
 * @param {{tag: string, name: string}[]} languages
 * @param {URLSearchParams} saved What `saveChoices` gave on an earlier visit.
 */
export async function showChoices(offered, languages, saved) {
  games = offered;
  const titles = games.map(({ name, title }) => [name, title[language]]);
  showPills("game", [...titles, ["", say("game.menu")]], saved.get("game"));
  ofEachGame.set(gameName(), { preset: saved.get("preset"), rules: saved.get("rules"), tuning: saved.get("tuning") });
  form.seed.value = saved.get("seed") ?? "";
  form.speaks.append(...languages.map(({ tag, name }) => Object.assign(new Option(name, tag), { lang: tag })));
  form.speaks.value = saved.get("speaks") ?? "";
  form.muted.checked = saved.has("muted");
  for (const tool of form.lab) tool.checked = saved.get("lab")?.split(",").includes(tool.value);
  restoreHomework(gameName(), saved);
  await offerMods(gameName, (terms) => {
    if (terms) openTerms(terms);
    else noteGame();
    showGame();
    form.dispatchEvent(new Event("change"));
  });
  showGame();

  form.addEventListener("input", ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    if (name === "handIn") showHomework(gameName(), presetName());
    if (!["game", "preset", "rules"].includes(name)) return;
    noteGame();
    showGame();
    // Its pills have been made anew.
    if (name === "preset") find("[name=preset]:checked", HTMLElement).focus();
    form.dispatchEvent(new Event("change"));
  });
  find("#reset", HTMLElement).addEventListener("click", () => {
    showTuning("");
    form.dispatchEvent(new Event("change"));
  });
  form.hidden = false;
}

/** @returns {GameInfo | undefined} Nothing if the whole arcade is chosen. */
export function chosenGame() {
  return games.find(({ name }) => name === new FormData(form).get("game"));
}

/** It is empty if the whole arcade is chosen. */
export function gameName() {
  return chosenGame()?.name ?? "";
}

function presetName() {
  return String(new FormData(form).get("preset") ?? "");
}

/** @returns {import("../pack/markup.js").Attributes} Only those that differ from the element's defaults. */
function readAttributes() {
  const data = new FormData(form);
  const attributes = {
    game: data.get("game"),
    rules: form.rules.value === String(chosenGame()?.rules) ? "" : form.rules.value,
    preset: presetName() === chosenGame()?.presets[0].name ? "" : presetName(),
    seed: data.get("seed") && String(Number(data.get("seed"))),
    tuning: readTuning(),
    lang: data.get("speaks"),
    lab: data.getAll("lab").join(","),
  };
  const given = Object.entries(attributes).filter(([, value]) => value);
  return { ...Object.fromEntries(given), ...(data.has("muted") && { muted: "" }) };
}

/** The terms, and the file that has them with the mod and the tuning. Nothing if the game is only for playing. */
export function readAssignment() {
  const homework = readHomework();
  if (!homework) return undefined;
  const { seed, tuning } = readAttributes();
  // The rules are always named, so that a later release cannot change the course.
  const terms = { game: gameName(), preset: presetName(), rules: form.rules.value, seed: seed ? Number(seed) : undefined, ...homework };
  const parts = [writeTerms(terms), modOf(gameName()), tuning?.replaceAll(";", "\n")].map((part) => part?.trim());
  return { terms, file: `${parts.filter(Boolean).join("\n\n")}\n` };
}

/** @returns {import("../pack/markup.js").Attributes} The element's. An assignment is all in `mod`. */
export function readChoices() {
  const [attributes, assignment] = [readAttributes(), readAssignment()];
  for (const name of assignment ? ["rules", "preset", "seed", "tuning"] : []) delete attributes[name];
  const mod = withoutComments(assignment?.file ?? modOf(gameName()));
  return { ...attributes, ...(mod && { mod }) };
}

/** The choices as a query for this page, whose own `lang` is the page's language and not the game's. The mod is apart. */
export function saveChoices() {
  const { lang, ...others } = readAttributes();
  return new URLSearchParams({ game: "", ...others, ...(lang && { speaks: lang }), ...saveHomework() });
}

/**
 * Takes over what the teacher has changed in the preview's menus or lab, and says whether there was anything.
 * @param {import("../types.js").Setup} before
 * @param {import("../types.js").Setup} now
 */
export function followPreview(before, now) {
  if (now.game !== gameName() || JSON.stringify(before) === JSON.stringify(now)) return false;
  const usual = numbersWithMod(now.game, form.rules.value, now.preset) ?? {};
  const changes = Object.entries(now.values).filter(([name, value]) => value !== usual[name]);
  ofEachGame.set(now.game, { preset: now.preset, rules: form.rules.value, tuning: changes.map((pair) => pair.join("=")).join(";") });
  showGame();
  return true;
}

/** @param {import("../pack/terms.js").Terms} terms Of an assignment that the teacher has opened. */
function openTerms(terms) {
  const { game = gameName(), preset, rules, seed } = terms;
  if (gameInView) noteGame();
  find(`[name=game][value=${game}]`, HTMLInputElement).checked = true;
  ofEachGame.set(game, { preset, rules });
  form.seed.value = seed ?? "";
  restoreHomework(game, asSaved(terms));
}

function noteGame() {
  ofEachGame.set(gameInView, { preset: presetName(), rules: form.rules.value, tuning: readTuning(true) });
}

/** Fills in all that depends on the game. */
function showGame() {
  const game = chosenGame();
  const { preset, rules, tuning } = ofEachGame.get((gameInView = gameName())) ?? {};
  const versions = Array.from({ length: game?.rules ?? 0 }, (_, index) => String(index + 1)).reverse();
  const label = (/** @type {string} */ version) => say(version === versions[0] ? "rules.newest" : "rules.earlier", version);
  form.rules.replaceChildren(...versions.map((version) => new Option(label(version), version, false, version === rules)));
  // Earlier rules have fewer presets.
  const presets = game?.presets.filter(({ name }) => numbersWithMod(game.name, form.rules.value, name, "")) ?? [];
  showPills("preset", presets.map(({ name }) => [name, sayPreset(name)]), preset);
  for (const field of ["#preset-field", "#mod-field", "#tuning-field"]) find(field, HTMLElement).hidden = !game;
  showTuning(tuning ?? "");
  showHomework(gameName(), presetName());
}

/** @param {string} tuning */
function showTuning(tuning) {
  const game = chosenGame();
  const numbers = game && numbersWithMod(game.name, form.rules.value, presetName());
  showTunables(numbers ? game.tunables : [], numbers ?? {}, tuning);
  showMod(gameName(), form.rules.value, presetName(), presetName() === game?.presets[0].name);
}

/**
 * @param {"game" | "preset"} name
 * @param {string[][]} options Each is a value and its label.
 * @param {string | null | undefined} wanted The value to choose; the first is chosen if there is no such value.
 */
function showPills(name, options, wanted) {
  const pills = options.map(([value, words], index) => pill({ name, value, checked: index === 0 || value === wanted }, words));
  find(`#${name}s`, HTMLElement).replaceChildren(...pills);
}
