// Keeps what the student has typed over a reload, and the same in every tab.
//
// Each field is stored by itself, and only when it is edited. A tab takes up what another has stored before
// it can be typed in, so an older tab has nothing old to write back.

import { findAll } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @typedef {HTMLInputElement} Field Or a select or a textarea, which have a name and a value too. */

/**
 * A field gets a "restored" event when its value has come from storage.
 * @param {HTMLElement} form
 * @param {string} formName
 * @param {(isKept: boolean) => void} report It is called after each edit. Storage may be forbidden or full.
 */
export function keepAnswers(form, formName, report) {
  const fields = /** @type {Field[]} */ (findAll(form, "[name]"));
  /** @type {Map<Field, string | null>} What was in storage when this tab last looked. */
  const lastSeen = new Map();

  /** @param {Field} field */
  function keyOf(field) {
    const place = field.type === "radio" ? 0 : fields.filter(({ name }) => name === field.name).indexOf(field);
    return field.dataset.storedAs ?? `answer.${formName}.${field.name}.${place}`;
  }

  function followStorage() {
    for (const field of fields) {
      const stored = recall(keyOf(field));
      if (stored !== null && stored !== lastSeen.get(field)) restore(field, stored);
      lastSeen.set(field, stored);
    }
  }

  form.addEventListener("input", ({ target }) => {
    const field = fields.find((field) => field === target);
    if (!field) return;
    report(remember(keyOf(field), field.type === "checkbox" && !field.checked ? "" : field.value));
    lastSeen.set(field, recall(keyOf(field)));
  });
  addEventListener("storage", followStorage);
  // A tab that was asleep, or behind the Back button, has missed those events.
  addEventListener("pageshow", followStorage);
  form.addEventListener("focusin", followStorage);
  followStorage();
}

/**
 * Changes a field as if the student had typed it.
 * @param {HTMLTextAreaElement} field
 * @param {string} value
 */
export function enter(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {Field} field
 * @param {string} stored
 */
function restore(field, stored) {
  if (["radio", "checkbox"].includes(field.type)) field.checked = field.value === stored;
  else field.value = stored;
  field.dispatchEvent(new Event("restored", { bubbles: true }));
}
