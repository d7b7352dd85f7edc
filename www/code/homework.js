// The brief of an assignment that asks for a program: the goal, the best that the student has scored, and handing in.

import { announce, find } from "../dom.js";
import { loadDraft, saveDraft } from "../drafts.js";
import { gradeOf, scoreToPass } from "../pack/terms.js";
import { language, say } from "../page-text.js";
import { FILE_NAMES, openCode } from "./bot-files.js";
import { choiceEvents, choices, chosenCourse, chosenTerms } from "./choices.js";
import { codeInEditor, editorEvents } from "./editor.js";

/** @typedef {{mod: string, mean: number, code: string}} Best `mod` is the assignment that it was scored on. */

const restoreButton = find("#restore", HTMLElement);
const key = () => `stepcade.code.${choices.game}.${choices.language}.best`;
/** @type {string | undefined} That of the best score in view. */
let bestCode;
const number = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });

/** @returns {Best | undefined} */
function loadBest() {
  const best = JSON.parse(loadDraft(key())?.text ?? "{}");
  return best.mod === chosenCourse().mod ? best : undefined;
}

/**
 * @param {string} code
 * @param {number} mean Of all the seeds.
 */
export function noteScore(code, mean) {
  if (!chosenTerms() || mean < (loadBest()?.mean ?? -Infinity)) return;
  saveDraft(key(), JSON.stringify({ mod: chosenCourse().mod, mean, code }));
  show();
}

function show() {
  const terms = chosenTerms();
  find("#brief", HTMLElement).hidden = !terms;
  find("#save", HTMLElement).classList.toggle("primary", Boolean(terms));
  if (!terms) return;
  const [{ title, instructions = "", fullMarks, passMark }, best] = [terms, loadBest()];
  find("#save", HTMLElement).textContent = say("homework.save", FILE_NAMES[choices.language]);
  find("#brief h2", HTMLElement).textContent = title || say("homework");
  find("#instructions", HTMLElement).textContent = instructions;
  find("#goal", HTMLElement).textContent = fullMarks ? say("homework.goal", number.format(fullMarks), number.format(scoreToPass(fullMarks, passMark))) : "";
  const grade = best && fullMarks ? gradeOf(best.mean, fullMarks) : 0;
  const standing = best ? say(grade >= passMark ? "homework.passes" : "homework.fails", number.format(best.mean), grade) : say("homework.none");
  announce(find("#best", HTMLElement), standing);
  bestCode = best?.code;
  offerBestCode();
}

/** It runs on every key, so it reads neither the mod nor the storage. */
function offerBestCode() {
  restoreButton.hidden = bestCode === undefined || bestCode === codeInEditor();
}

restoreButton.onclick = () => openCode(bestCode ?? codeInEditor());
choiceEvents.addEventListener("change", show);
editorEvents.addEventListener("edit", offerBestCode);
