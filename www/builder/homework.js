// The part of step 1 that makes homework of a game: what is handed in, and how that is marked.

import { find } from "../dom.js";
import { scoreToPass } from "../pack/terms.js";
import { say } from "../page-text.js";
import { TICKS_PER_SECOND } from "../ticks.js";
import { measure, usualFullMarks } from "./marks.js";

/** @typedef {import("../pack/terms.js").Terms} Terms */

const TYPED = ["handIn", "heading", "instructions", "fullMarks", "passMark", "seconds"];

const form = find("#choices", HTMLFormElement);
const yardstick = find("#yardstick", HTMLElement);
/** @type {Map<string, string>} The full marks that the teacher has set, by game: no two games score alike. */
const ownMarks = new Map();
let gameInView = "";
let measuring = new AbortController();

form.fullMarks.addEventListener("input", () => ownMarks.set(gameInView, form.fullMarks.value));

/**
 * @param {string} game It is empty if the whole arcade is chosen.
 * @param {string} preset
 */
export function showHomework(game, preset) {
  gameInView = game;
  const marks = ownMarks.get(game) ?? String(usualFullMarks(game, preset, form.handIn.value));
  if (form.fullMarks.value !== marks) form.fullMarks.value = marks;
  find("#homework", HTMLElement).hidden = !game;
  find("#terms", HTMLElement).hidden = !form.handIn.value;
  find("#terms-of-runs", HTMLElement).hidden = form.handIn.value !== "run";
}

/** @returns {(Terms & {fullMarks: number}) | undefined} Nothing if the game is only for playing. */
export function readHomework() {
  const data = new FormData(form);
  const handIn = form.handIn.value;
  if (!handIn || !gameInView) return undefined;
  return {
    handIn,
    title: form.heading.value.trim(),
    instructions: form.instructions.value.trim(),
    ticks: Math.round(form.seconds.valueAsNumber * TICKS_PER_SECOND) || undefined,
    fullMarks: form.fullMarks.valueAsNumber,
    passMark: form.passMark.valueAsNumber,
    ...(handIn === "run" && { personal: data.has("personal"), assists: data.getAll("assists").map(String) }),
  };
}

/**
 * The fields as parameters, for the page's address.
 * @returns {Record<string, string>}
 */
export function saveHomework() {
  const data = new FormData(form);
  const fields = [...TYPED, "personal", "assists"].map((name) => [name, data.getAll(name).join()]);
  const isDefault = (/** @type {string} */ name, /** @type {string} */ value) =>
    !value || (name === "passMark" && value === "50") || (name === "fullMarks" && !ownMarks.has(gameInView));
  return Object.fromEntries(fields.filter(([name, value]) => !isDefault(name, value)));
}

/**
 * @param {string} game
 * @param {URLSearchParams} saved What `saveHomework` gave.
 */
export function restoreHomework(game, saved) {
  for (const name of TYPED) form[name].value = saved.get(name) ?? (name === "passMark" ? "50" : "");
  form.personal.checked = saved.has("personal");
  for (const box of form.assists) box.checked = saved.get("assists")?.split(",").includes(box.value);
  if (saved.has("fullMarks")) ownMarks.set(game, form.fullMarks.value);
  else ownMarks.delete(game);
}

/**
 * The terms of a file, as `restoreHomework` takes them.
 * @param {Terms} terms
 */
export function asSaved({ title, ticks, personal, assists, handIn, instructions, fullMarks, passMark }) {
  const seconds = ticks && Number((ticks / TICKS_PER_SECOND).toFixed(3));
  const fields = Object.entries({ heading: title, seconds, personal: personal || undefined, assists, handIn, instructions, fullMarks, passMark });
  return new URLSearchParams(fields.filter(([, value]) => value !== undefined).map(([name, value]) => [name, String(value)]));
}

/**
 * Says what the marks come to on this very course.
 * @param {Terms & {game: string, fullMarks: number}} terms
 * @param {string} mod
 */
export async function explainMarks(terms, mod) {
  find("#passing", HTMLElement).textContent = say("passing", scoreToPass(terms.fullMarks, terms.passMark), terms.fullMarks);
  measuring.abort();
  measuring = new AbortController();
  // Emptying it would move the fields below from under the pointer.
  yardstick.setAttribute("aria-busy", "true");
  const [holding, bot] = (await measure(terms, mod, measuring.signal)) ?? [];
  if (bot === undefined) return;
  yardstick.removeAttribute("aria-busy");
  yardstick.textContent = say(holding > 0 && holding >= terms.passMark ? "yardstick.easy" : "yardstick", holding, bot);
}
