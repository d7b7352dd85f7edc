// The embed builder: it keeps the live game, the result and the page's address in step with the form.

import { find } from "../dom.js";
import { languages } from "../language.js";
import { language, say, translatePage } from "../page-text.js";
import { keepAcrossLanguages } from "../site-header.js";
import { form as choices, gameName, readChoices, saveChoices, showChoices } from "./choices.js";
import { fragmentFor } from "./mod.js";
import { describeInvalid, form as take, showResult } from "./take.js";

const preview = find("stepcade-game", HTMLElement);
await translatePage("builder");

// If the games cannot be loaded, the element says why and the forms stay hidden.
customElements.get("stepcade-game")?.games.then(begin, () => {});

/** @param {import("../types.js").GameInfo[]} games */
async function begin(games) {
  await showChoices(games, await languages(), new URLSearchParams(location.search));
  take.hidden = false;
  // A change restarts the game, so that waits until a slider is let go.
  choices.addEventListener("change", apply);
  for (const form of [choices, take]) {
    form.addEventListener("input", showResult);
    form.addEventListener("submit", (event) => event.preventDefault());
  }
  preview.addEventListener("stepcade:over", ({ detail }) => {
    find("#sample", HTMLElement).textContent = say("sample.score", detail.score);
  });
  apply();
}

function apply() {
  showResult();
  if (describeInvalid(choices)) return;

  /** @type {Record<string, string>} */
  const attributes = { lang: language, ...readChoices() };
  for (const name of ["game", "preset", "seed", "mod", "tuning", "lang", "lab", "muted"]) {
    if (name in attributes) preview.setAttribute(name, attributes[name]);
    else preview.removeAttribute(name);
  }

  // The address holds the choices, so that a reload, a bookmark and another language keep them.
  const saved = `${saveChoices()}${fragmentFor(gameName())}`;
  history.replaceState(null, "", `?lang=${language}&${saved}`);
  keepAcrossLanguages(saved);
}
