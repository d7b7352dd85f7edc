// The builder: it keeps the live game, the result and the page's address in step with the form.

import { find } from "../dom.js";
import { languages } from "../language.js";
import { language, say, translatePage } from "../page-text.js";
import { keepAcrossLanguages } from "../site-header.js";
import { followPreview, form as choices, gameName, readAssignment, readChoices, saveChoices, showChoices } from "./choices.js";
import { explainMarks } from "./homework.js";
import { fragmentFor } from "./mod.js";
import { describeFault, form as take, showResult } from "./take.js";

/** @typedef {import("../types.js").StepcadeGame} StepcadeGame */

const preview = /** @type {StepcadeGame} */ (find("stepcade-game", HTMLElement));
/** @type {import("../types.js").Setup | undefined} What the preview had when the form last agreed with it. */
let agreed;
await translatePage("builder");

// If the games cannot be loaded, the element says why and the forms stay hidden.
customElements.get("stepcade-game")?.games.then(begin, () => {});

/** @param {import("../types.js").GameInfo[]} games */
async function begin(games) {
  const saved = new URLSearchParams(location.search);
  await showChoices(games, await languages(), saved);
  for (const name of ["kind", "height"]) if (saved.has(name)) take[name].value = saved.get(name);
  take.hidden = false;
  // A change restarts the game, so that waits until a slider is let go.
  choices.addEventListener("change", apply);
  take.addEventListener("change", () => {
    if (take.kind.value !== "scorm" || choices.handIn.value || !gameName()) return keepInAddress();
    // A package is there to give grades.
    find("[name=handIn][value=run]", HTMLElement).click();
  });
  for (const form of [choices, take]) {
    form.addEventListener("input", showResult);
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("beforeinput", takeCommaAsPoint);
  }
  preview.addEventListener("stepcade:over", ({ detail }) => {
    find("#sample", HTMLElement).textContent = say("sample.score", detail.score);
  });
  // A moment later, when the game has dealt with the event.
  for (const type of ["input", "click", "keyup", "pointerup"]) preview.addEventListener(type, () => setTimeout(takeFromPreview), true);
  apply();
}

/**
 * A box for a number would drop the comma of 0,4 and make it 4.
 * @param {InputEvent} event
 */
function takeCommaAsPoint(event) {
  const withPoint = event.data?.replace(/[,\uff0c\u3002]/, ".");
  if (/** @type {HTMLInputElement} */ (event.target).step !== "any" || !withPoint || withPoint === event.data) return;
  event.preventDefault();
  // Such a box has no other way to put text where the cursor is.
  document.execCommand("insertText", false, withPoint);
}

function takeFromPreview() {
  if (!agreed || !followPreview(agreed, preview.setup)) return;
  agreed = preview.setup;
  showResult();
  keepInAddress();
}

async function apply() {
  showResult();
  if (describeFault()) return;
  keepInAddress();

  /** @type {Record<string, string>} */
  const attributes = { lang: language, ...readChoices() };
  agreed = undefined;
  for (const name of ["game", "rules", "preset", "seed", "mod", "tuning", "lang", "lab", "muted"]) {
    if (name in attributes) preview.setAttribute(name, attributes[name]);
    else preview.removeAttribute(name);
  }
  const assignment = readAssignment();
  if (assignment) explainMarks(assignment.terms, assignment.file);
  await preview.ready;
  agreed = preview.setup;
}

/** The address holds the choices, so that a reload, a bookmark and another language keep them. */
function keepInAddress() {
  if (describeFault()) return;
  const height = take.height.value === take.height.defaultValue ? "" : `&height=${take.height.value}`;
  const saved = `${saveChoices()}&kind=${take.kind.value}${height}${fragmentFor(gameName())}`;
  history.replaceState(null, "", `?lang=${language}&${saved}`);
  keepAcrossLanguages(saved);
}
