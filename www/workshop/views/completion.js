// Suggests the next part of a key while it is typed.

import { language } from "../../page-text.js";
import { rowsOf, tableNamed } from "../rows.js";
import { shop } from "../shop.js";
import { describe } from "../words.js";

/** @type {import("@codemirror/autocomplete").CompletionSource} */
export function completeKey({ state, pos }) {
  const key = state.sliceDoc(state.doc.lineAt(pos).from, pos).trimStart();
  if (!/^[\p{L}\w.-]+$/u.test(key)) return null;
  const parts = key.split(".");
  return { from: pos - (parts.pop() ?? "").length, options: partsAfter(parts) };
}

/**
 * @param {string[]} parts Those of the key that are complete.
 * @returns {import("@codemirror/autocomplete").Completion[]}
 */
function partsAfter([name, row]) {
  if (name === undefined) {
    return [
      ...shop.schema.tables.map(({ name, description }) => ({ label: name, info: describe(name, description), boost: 1 })),
      ...shop.game.tunables.map(({ name, description }) => ({ label: name, info: description[language] })),
    ];
  }
  if (row === undefined) return rowsOf(name).map((row) => ({ label: row.name }));
  const columns = tableNamed(name)?.columns ?? [];
  const fields = columns.map((column) => ({ label: column.name, info: describe(`${name}.${column.name}`, column.description) }));
  return [...fields, { label: "like" }, { label: "remove" }];
}
