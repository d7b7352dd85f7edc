// How forms and drags change the mod. They can never give it a fault.

import { ModText } from "./mod-text.js";
import { read, shop, tell } from "./shop.js";
import { replaceText } from "./views/text.js";

/**
 * Makes a change that Undo can take back.
 * @param {(mod: ModText) => void} change
 * @param {string} [subject] Quick changes to one subject, as from a slider, are undone together.
 * @returns {string | undefined} Why the change was refused, if it was.
 */
export function tryEdit(change, subject) {
  const mod = new ModText(shop.text);
  change(mod);
  const [fault] = read(mod.toString()).faults;
  // The line of a text that was never written would only confuse.
  if (fault) return fault.cause;
  replaceText(mod.toString(), subject);
  return undefined;
}

/**
 * Like `tryEdit`, but it shows the refusal itself. Returns whether the change was made.
 * @param {(mod: ModText) => void} change
 */
export function edit(change) {
  const refusal = tryEdit(change);
  if (refusal) tell(refusal);
  return !refusal;
}

/**
 * Sets some fields of a row, unless they have those values already.
 * @param {string} table
 * @param {import("./types.js").Row} row
 * @param {Record<string, number>} values
 */
export function editRow(table, row, values) {
  const changed = Object.entries(values).filter(([field, value]) => Number(row.values[field]) !== value);
  edit((mod) => changed.forEach(([field, value]) => mod.set(`${table}.${row.name}.${field}`, String(value))));
}
