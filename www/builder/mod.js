// The mod that goes with the chosen game: from the workshop's link, from a file, or from an assignment.

import { find, onPick } from "../dom.js";
import { core as loadCore } from "../language.js";
import { modFragment, readModFile } from "../mod-files.js";
import { withoutTerms } from "../pack/terms.js";
import { language, say } from "../page-text.js";
import { offerReadyMade } from "./ready-made.js";

const picker = find("#mod-file", HTMLInputElement);
const faults = find("#mod-faults", HTMLElement);
/** @type {Map<string, string>} By game, so that a look at another game loses nothing. */
const mods = new Map();
/** @type {Awaited<ReturnType<typeof loadCore>>} */
let core;
/** Why the mod does not go with the chosen rules, if it does not. */
export let misfit = "";

/**
 * @param {() => string} chosenGame
 * @param {(terms?: import("../pack/terms.js").Terms) => void} onChange It gets the terms of an assignment.
 */
export async function offerMods(chosenGame, onChange) {
  core = await loadCore();
  const [query, fragment] = [location.search, location.hash].map((part) => new URLSearchParams(part.slice(1)));
  const linked = fragment.get("mod");
  const linkedTerms = linked !== null && take(linked === withoutTerms(linked) ? linked : withQuery(linked, query), fragment.get("game"), query.get("rules"));
  if (linkedTerms) onChange(linkedTerms);

  /** @param {string} text */
  const open = (text) => onChange(take(text, chosenGame()));
  offerReadyMade(open);
  find("#mod-pick", HTMLElement).onclick = () => picker.click();
  picker.oninput = picker.onchange = (/** @type {Event} */ event) => event.stopPropagation();
  /** @param {File[]} files */
  const openFirst = async ([file]) => {
    if (!file) return;
    await readModFile(file).then(open, (error) => (faults.textContent = `${file.name}: ${error.message}`));
    if (faults.textContent) faults.scrollIntoView({ block: "nearest" });
  };
  onPick(picker, openFirst);
  // The whole page takes a drop, so that a near miss does not open the file in place of the builder.
  // Only the lab in the preview takes its own.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") openFirst([...event.dataTransfer.files]);
    });
  }
  find("#mod-remove", HTMLElement).onclick = () => {
    open("");
    find("#mod-pick", HTMLElement).focus();
  };
}

/**
 * An assignment's link may say some of it in parameters.
 * @param {string} mod
 * @param {URLSearchParams} query
 */
function withQuery(mod, query) {
  const terms = ["preset", "rules", "seed"].filter((key) => query.get(key)).map((key) => `assignment.${key}=${query.get(key)}\n`);
  return `${terms.join("")}${mod}\n${query.get("tuning")?.replaceAll(";", "\n") ?? ""}`;
}

/**
 * A file with faults changes nothing.
 * @param {string} mod
 * @param {string | null} chosenGame
 * @param {string | null} [chosenRules]
 */
function take(mod, chosenGame, chosenRules) {
  try {
    const terms = core.readTerms({ mod, lang: language });
    const game = terms?.game ?? chosenGame;
    if (chosenGame === null) throw new Error(say("mod.cut"));
    if (!game) throw new Error(say("mod.noGame"));
    const rules = terms?.rules ?? chosenRules ?? undefined;
    const messages = core.readMod({ game, rules, mod, lang: language }).faults.map(({ message }) => message);
    faults.textContent = messages.join("\n");
    if (messages.length > 0) return undefined;
    mods.set(game, withoutComments(withoutTerms(mod)) ? withoutTerms(mod) : "");
    return terms;
  } catch (error) {
    faults.textContent = /** @type {Error} */ (error).message;
    return undefined;
  }
}

/**
 * @param {string} game
 * @param {string} rules
 * @param {string} preset
 * @param {boolean} isFirstPreset That is the one that the workshop shows.
 */
export function showMod(game, rules, preset, isFirstPreset) {
  const mod = modOf(game);
  misfit = (mod && core.readMod({ game, rules, preset, mod, lang: language }).faults[0]?.message) || "";
  find("#mod-preset", HTMLElement).hidden = !mod || isFirstPreset;
  find("#mod-state", HTMLElement).textContent = mod ? say("mod.chosen", core.keysIn(mod).length) : say("mod.none");
  find("#mod-remove", HTMLElement).hidden = !mod;
  const href = `workshop.html?lang=${language}&game=${game}${fragmentFor(game)}`;
  Object.assign(find("#mod-edit", HTMLElement), { href, textContent: say(mod ? "mod.edit" : "mod.make") });
}

/**
 * With its comments. It is empty if there is none.
 * @param {string} game
 */
export function modOf(game) {
  return mods.get(game) ?? "";
}

/**
 * The end of an address that has the game's mod.
 * @param {string} game
 */
export function fragmentFor(game) {
  return modOf(game) && modFragment(modOf(game), game);
}

/** @param {string} file */
export function withoutComments(file) {
  return core.withoutComments(file);
}

/**
 * A mod may set numbers too, and the sliders start from those. It gives nothing if these do not go together.
 * @param {string} game
 * @param {string} rules
 * @param {string} preset
 */
export function numbersWithMod(game, rules, preset, mod = modOf(game)) {
  return core.readMod({ game, rules, preset, mod }).numbers;
}
