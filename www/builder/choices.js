// Step 1: the form that chooses a game. It reads as the element's attributes.

import { find } from "../dom.js";
import { language, say, text } from "../page-text.js";
import { modAttribute, numbersWithMod, offerMods, showMod } from "./mod.js";
import { readTuning, showTunables } from "./tunables.js";

/** @typedef {import("../types.js").GameInfo} GameInfo */

export const form = find("#choices", HTMLFormElement);

/** @type {GameInfo[]} */
let games = [];

/**
 * @param {GameInfo[]} offered
 * @param {{tag: string, name: string}[]} languages
 * @param {URLSearchParams} saved What `saveChoices` gave on an earlier visit.
 */
export async function showChoices(offered, languages, saved) {
  games = offered;
  await offerMods(gameName, () => {
    showTuning(readTuning());
    form.dispatchEvent(new Event("change"));
  });
  const titles = games.map(({ name, title }) => [name, title[language]]);
  showPills("game", [...titles, ["", say("game.menu")]], saved.get("game"));
  showPresets(saved.get("preset"));
  showTuning(saved.get("tuning") ?? "");
  form.seed.value = saved.get("seed") ?? "";
  form.speaks.append(...languages.map(({ tag, name }) => Object.assign(new Option(name, tag), { lang: tag })));
  form.speaks.value = saved.get("speaks") ?? "";
  form.muted.checked = saved.has("muted");
  for (const tool of form.lab) tool.checked = saved.get("lab")?.split(",").includes(tool.value);

  find("#games", HTMLElement).addEventListener("input", () => {
    showPresets(null);
    showTuning("");
  });
  find("#presets", HTMLElement).addEventListener("input", () => showTuning(""));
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

/** @returns {import("../pack/markup.js").Attributes} Only those that differ from the element's defaults. */
export function readChoices() {
  const data = new FormData(form);
  const attributes = {
    game: data.get("game"),
    preset: data.get("preset") === chosenGame()?.presets[0].name ? "" : data.get("preset"),
    seed: data.get("seed") && String(Number(data.get("seed"))),
    tuning: readTuning(),
    lang: data.get("speaks"),
    lab: data.getAll("lab").join(","),
    mod: modAttribute(gameName()),
  };
  const given = Object.entries(attributes).filter(([, value]) => value);
  return { ...Object.fromEntries(given), ...(data.has("muted") && { muted: "" }) };
}

/** The choices as a query for this page, whose own `lang` is the page's language and not the game's. */
export function saveChoices() {
  const { lang, ...others } = readChoices();
  // It is too long for a query, and goes after the `#`.
  delete others.mod;
  return new URLSearchParams({ game: "", ...others, ...(lang && { speaks: lang }) });
}

/** @param {string | null} wanted */
function showPresets(wanted) {
  const presets = chosenGame()?.presets ?? [];
  showPills("preset", presets.map(({ name }) => [name, text[`preset.${name}`] ?? name]), wanted);
  for (const field of ["#preset-field", "#mod-field", "#tuning-field"]) find(field, HTMLElement).hidden = !chosenGame();
}

/** @param {string} tuning */
function showTuning(tuning) {
  const game = chosenGame();
  const preset = String(new FormData(form).get("preset"));
  const numbers = game && numbersWithMod(game.name, preset);
  showTunables(game?.tunables ?? [], numbers ?? {}, tuning);
  showMod(gameName(), preset === game?.presets[0].name);
}

/**
 * @param {"game" | "preset"} name
 * @param {string[][]} options Each is a value and its label.
 * @param {string | null} wanted The value to choose; the first is chosen if there is no such value.
 */
function showPills(name, options, wanted) {
  const pills = options.map(([value, words], index) => {
    const label = document.createElement("label");
    const checked = index === 0 || value === wanted;
    label.append(
      Object.assign(document.createElement("input"), { type: "radio", name, value, checked }),
      Object.assign(document.createElement("span"), { textContent: words }),
    );
    return label;
  });
  find(`#${name}s`, HTMLElement).replaceChildren(...pills);
}
