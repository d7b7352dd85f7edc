// The assignments that come with Stepcade. Each language keeps them in assets/text/TAG/assignments/.

import { find } from "../dom.js";
import { fetchOk } from "../fetch-ok.js";
import { language, say } from "../page-text.js";

const NAMES = ["flappy", "planes", "brawler"].flatMap((game) => [`${game}-run`, `${game}-program`]);

/** @param {(text: string) => void} open */
export function offerReadyMade(open) {
  const list = find("#ready", HTMLSelectElement);
  list.append(...NAMES.map((name) => new Option(say(`ready.${name}`), name)));
  list.onchange = async (event) => {
    event.stopPropagation();
    /** @param {string} tag */
    const get = (tag) => fetchOk(`text/${tag}/assignments/${list.value}.properties`);
    if (!list.value) return;
    try {
      // English fills the gaps of a language that is half done.
      const response = await get(language).catch(() => get("en"));
      open(await response.text());
    } catch (error) {
      find("#mod-faults", HTMLElement).textContent = /** @type {Error} */ (error).message;
    }
  };
}
