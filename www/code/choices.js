// What the student has chosen: the game, the language and the course. The address has them all, so a reload keeps them.

import { find, onPick, pill } from "../dom.js";
import { loadDraft, saveDraft } from "../drafts.js";
import { core } from "../language.js";
import { readModFile, workshopKey } from "../mod-files.js";
import { language, say, sayPreset } from "../page-text.js";
import { keepAcrossLanguages } from "../site-header.js";
import { TICKS_PER_SECOND } from "../ticks.js";
import { tell } from "./messages.js";

const LAST_CHOICES = "stepcade.code.choices";
const USUAL_SECONDS = [30, 60, 120, 300, 600];
const MOST_SECONDS = 3600;
/** How long a program is graded for if its assignment has no time limit. */
const USUAL_GRADED_SECONDS = 600;

const { catalogue, readMod, readTerms } = await core();
const games = catalogue();
const form = find("#course", HTMLFormElement);
const [presetField, secondsField, modField] = ["preset", "seconds", "mod"].map((name) => find(`[name=${name}]`, HTMLSelectElement));
const seedField = find("[name=seed]", HTMLInputElement);
const picker = find("#mod-file", HTMLInputElement);

export const choices = {
  game: games[0].name,
  /** @type {import("./types.js").BotLanguage} */
  language: "javascript",
  preset: "",
  rules: "",
  seed: "1",
  seconds: 60,
  /** Where the mod comes from: "workshop", "own" for a file or a link, or "" for none. */
  modFrom: "",
};
/** Sends "change" after any of them has changed. */
export const choiceEvents = new EventTarget();

/** @type {Map<string, string>} The mod of a file or a link stays as it is in this tab, whatever another opens. */
const ownMods = new Map();
const ownModKey = () => `stepcade.code.${choices.game}.mod`;

/** @param {string} from */
function modText(from) {
  if (from === "own") return ownMods.get(choices.game) ?? loadDraft(ownModKey())?.text ?? "";
  return from === "workshop" ? (loadDraft(workshopKey(choices.game))?.text ?? "") : "";
}

/**
 * The terms in a mod. Throws if they are wrong.
 * @param {string} mod
 */
const termsIn = (mod) => readTerms({ mod, lang: language });

/** The terms of the chosen mod, if it is an assignment that asks for a program. */
export function chosenTerms() {
  try {
    const terms = termsIn(modText(choices.modFrom));
    return terms?.handIn === "program" ? terms : undefined;
  } catch {
    // `faultOfCourse` tells of it.
    return undefined;
  }
}

/** @returns {import("./types.js").Course & {lang: string}} */
export function chosenCourse() {
  const { game, preset, rules, seconds, modFrom } = choices;
  return { game, preset, rules, ticks: Math.round(seconds * TICKS_PER_SECOND), isGraded: Boolean(chosenTerms()), mod: modText(modFrom), lang: language };
}

/** @returns {string | undefined} Why the course cannot be played, if it cannot. */
export function faultOfCourse(course = chosenCourse()) {
  try {
    const { game = course.game, rules = course.rules, preset = game === course.game ? course.preset : "" } = termsIn(course.mod) ?? {};
    return readMod({ ...course, game, rules, preset }).faults[0]?.message;
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}

/** @returns {number | undefined} Nothing if what is typed is no seed. */
export function chosenSeed() {
  const written = choices.seed.normalize("NFKC").trim();
  return /^\d+$/.test(written) && Number(written) < 2 ** 32 ? Number(written) : undefined;
}

/** All but the mod, with the game last: a link that was cut short then has none. */
export function choicesAsParameters() {
  const { game, preset, rules, seed, seconds } = choices;
  return { language: choices.language, preset, ...(rules && { rules }), seed, ...(!chosenTerms() && { seconds: String(seconds) }), game };
}

/**
 * Takes those that are named, and keeps the rest. Another game starts with its own first preset, and no mod.
 * @param {Record<string, string | undefined>} wanted
 */
export function choose(wanted) {
  const wantedGame = wanted.game?.toLowerCase() ?? choices.game;
  const game = games.find(({ name }) => name === wantedGame) ?? games[0];
  if (game.name !== wantedGame) tell(say("choice.unknown", wantedGame));
  if (game.name !== choices.game) Object.assign(choices, { game: game.name, preset: "", rules: "", modFrom: "" });
  const { preset = choices.preset, rules = choices.rules, seed = choices.seed, modFrom = choices.modFrom } = wanted;
  Object.assign(choices, { preset: preset || game.presets[0].name, rules, seed, modFrom });

  const botLanguage = wanted.language?.toLowerCase() ?? choices.language;
  if (botLanguage === "python" || botLanguage === "javascript") choices.language = botLanguage;
  else tell(say("choice.unknown", botLanguage));
  const seconds = Number(wanted.seconds ?? Math.min(Math.ceil(choices.seconds), MOST_SECONDS));
  if (Number.isInteger(seconds) && seconds > 0 && seconds <= MOST_SECONDS) choices.seconds = seconds;
  else tell(say("choice.seconds", String(wanted.seconds), MOST_SECONDS));
  if (wanted.mod !== undefined) choices.modFrom = wanted.mod && keepMod(wanted.mod);
  const terms = chosenTerms();
  if (terms) {
    choices.seconds = terms.ticks ? terms.ticks / TICKS_PER_SECOND : USUAL_GRADED_SECONDS;
    Object.assign(choices, { preset: terms.preset ?? game.presets[0].name, rules: terms.rules ?? "" });
    if (wanted.mod && !wanted.seed) choices.seed = String(terms.seed ?? choices.seed);
  }

  show(game);
  const query = String(new URLSearchParams({ ...choicesAsParameters(), modFrom: choices.modFrom }));
  history.replaceState(null, "", `?lang=${language}&${query}`);
  keepAcrossLanguages(query);
  saveDraft(LAST_CHOICES, query);
  choiceEvents.dispatchEvent(new Event("change"));
}

/** An address that names a game says all. Any other goes on where the student left off. */
export function chooseFirst() {
  const [address, last] = [location.search, loadDraft(LAST_CHOICES)?.text].map((query) => Object.fromEntries(new URLSearchParams(query)));
  choose({ language: last.language, ...(address.game ? {} : last), ...address });
}

/** @param {File} file */
export async function openModFile(file) {
  const mod = await readModFile(file);
  const fault = faultOfCourse({ ...chosenCourse(), mod });
  tell(fault ? `${file.name}: ${fault}` : "");
  if (!fault) choose({ mod, game: termsIn(mod)?.game });
}

/** @param {string} mod */
function keepMod(mod) {
  ownMods.set(choices.game, mod);
  saveDraft(ownModKey(), mod);
  return "own";
}

/** @param {import("../types.js").GameInfo} game */
function show(game) {
  for (const value of [choices.game, choices.language]) find(`.pills [value=${value}]`, HTMLInputElement).checked = true;
  /** @type {(field: HTMLSelectElement, values: (string | number)[], chosen: string | number, label: (value: any) => string) => void} */
  const offer = (field, values, chosen, label) => {
    field.replaceChildren(...[...new Set([...values, chosen])].map((value) => new Option(label(value), String(value), false, value === chosen)));
  };
  offer(presetField, game.presets.map(({ name }) => name), choices.preset, sayPreset);
  offer(secondsField, USUAL_SECONDS, choices.seconds, (seconds) => (seconds % 60 ? say("time.seconds", seconds) : say("time.minutes", seconds / 60)));
  offer(modField, ["", ...["workshop", "own"].filter(modText), "file"], choices.modFrom, (from) => say(from === "own" && chosenTerms() ? "mod.assignment" : `mod.${from || "none"}`));
  presetField.disabled = secondsField.disabled = Boolean(chosenTerms());
  seedField.value = choices.seed;
  seedField.setAttribute("aria-invalid", String(chosenSeed() === undefined));
}

find("#games", HTMLElement).append(...games.map(({ name, title }) => pill({ name: "game", value: name }, title[language] ?? title.en)));
find("#desk", HTMLElement).addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (!["game", "language", "preset", "seed", "seconds", "mod"].includes(name)) return;
  tell("");
  if (name !== "mod") return choose({ [name]: value });
  if (value !== "file") return choose({ modFrom: value });
  modField.value = choices.modFrom;
  picker.click();
});
form.addEventListener("submit", (event) => event.preventDefault());
onPick(picker, (files) => Promise.all(files.map(openModFile)));
// The workshop may be open beside this page.
addEventListener("storage", ({ key }) => key === workshopKey(choices.game) && choose({}));
