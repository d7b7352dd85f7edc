// The mod that goes with the chosen game: from the workshop's link, or from a file.

import { find } from "../dom.js";
import { core as loadCore } from "../language.js";
import { modFragment, readModFile } from "../mod-files.js";
import { language, say } from "../page-text.js";

const picker = find("#mod-file", HTMLInputElement);
const faults = find("#mod-faults", HTMLElement);
/** @type {Map<string, string>} By game, so that a look at another game loses nothing. */
const mods = new Map();
/** @type {Awaited<ReturnType<typeof loadCore>>} */
let core;

/**
 * @param {() => string} chosenGame
 * @param {() => void} onChange
 */
export async function offerMods(chosenGame, onChange) {
  core = await loadCore();
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.has("mod")) take(link.get("mod") ?? "", link.get("game"));

  find("#mod-pick", HTMLElement).onclick = () => picker.click();
  picker.oninput = (event) => event.stopPropagation();
  picker.onchange = async (event) => {
    event.stopPropagation();
    const [file] = picker.files ?? [];
    if (file) take(await readModFile(file), chosenGame());
    picker.value = "";
    onChange();
  };
  find("#mod-remove", HTMLElement).onclick = () => {
    take("", chosenGame());
    find("#mod-pick", HTMLElement).focus();
    onChange();
  };
}

/**
 * A mod with faults changes nothing.
 * @param {string} mod
 * @param {string | null} game
 */
function take(mod, game) {
  const messages = game ? core.readMod({ game, mod, lang: language }).faults.map(({ message }) => message) : [say("mod.cut")];
  faults.textContent = messages.join("\n");
  if (game && messages.length === 0) mods.set(game, mod);
}

/**
 * @param {string} game
 * @param {boolean} isFirstPreset That is the one that the workshop shows.
 */
export function showMod(game, isFirstPreset) {
  const mod = mods.get(game);
  find("#mod-preset", HTMLElement).hidden = !mod || isFirstPreset;
  find("#mod-state", HTMLElement).textContent = mod ? say("mod.chosen", core.keysIn(mod).length) : say("mod.none");
  find("#mod-remove", HTMLElement).hidden = !mod;
  const href = `workshop.html?lang=${language}&game=${game}${fragmentFor(game)}`;
  Object.assign(find("#mod-edit", HTMLElement), { href, textContent: say(mod ? "mod.edit" : "mod.make") });
}

/**
 * The end of an address that has the game's mod with its comments. It is empty if there is none.
 * @param {string} game
 */
export function fragmentFor(game) {
  const mod = mods.get(game);
  return mod ? modFragment(mod, game) : "";
}

/** @param {string} game */
export function modAttribute(game) {
  return core.withoutComments(mods.get(game) ?? "");
}

/**
 * A mod may set numbers too, and the sliders start from those.
 * @param {string} game
 * @param {string} preset
 */
export function numbersWithMod(game, preset) {
  return core.readMod({ game, preset, mod: mods.get(game) }).numbers;
}
