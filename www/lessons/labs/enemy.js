// "Try it" for declaring an enemy: a mod's text beside the game that it makes.

import { core } from "../../language.js";
import { keepAnswers } from "../answers.js";
import { find } from "../dom.js";
import { faultsOf, onEmptyStage } from "../empty-stage.js";

/**
 * @param {HTMLElement} lab
 * @param {import("../words.js").Words} words
 */
export function prepareEnemyLab(lab, words) {
  const form = /** @type {HTMLFormElement} */ (find(lab, "form"));
  const area = /** @type {HTMLTextAreaElement} */ (find(lab, "textarea"));
  const game = /** @type {import("../../types.js").StepcadeGame} */ (find(lab, "stepcade-game"));
  const note = find(lab, ".note");

  async function play() {
    const mod = onEmptyStage(area.value);
    note.textContent = faultsOf((await core()).readMod({ game: "planes", mod, lang: game.lang }));
    if (note.textContent) return;
    game.mod = mod;
    await game.ready;
    game.scrollIntoView({ block: "nearest" });
    game.start();
    game.focus({ preventScroll: true });
  }

  game.setAttribute("mod", onEmptyStage(area.defaultValue));
  keepAnswers(form, "enemy-lab", (isKept) => isKept || (note.textContent = words.say("unsaved")));
  form.onsubmit = (event) => {
    event.preventDefault();
    play().catch((error) => (note.textContent = error.message));
  };
}
