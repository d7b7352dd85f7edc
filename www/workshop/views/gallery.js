// A table's rows, side by side, to choose one from.

import { make, withAttributes } from "../../dom.js";
import { say } from "../../page-text.js";
import { askForRow } from "../add-row.js";
import { ownRowsFirst, rowNamed } from "../rows.js";
import { choose, shop } from "../shop.js";
import { describe, nameOf } from "../words.js";
import { thumbnailOf } from "./thumbnail.js";

/**
 * @param {import("../types.js").Table} table
 * @returns {HTMLElement[]}
 */
export function showGallery({ name: table, description }) {
  const add = () => askForRow(table, { model: rowNamed(table, shop.place?.row), wish: `my-${table}`, then: choose });
  const rows = ownRowsFirst(table).map((row) => {
    const button = rowButton(table, row, row.isBuiltIn ? "tile" : "tile own");
    button.append(thumbnailOf(table, row) ?? "", make("span", {}, row.name));
    return button;
  });
  return [heading(describe(table, description), table, add), make("div", { className: "strip gallery" }, ...rows)];
}

/**
 * @param {string} hint
 * @param {string} table
 * @param {() => void} add
 */
export function heading(hint, table, add) {
  const button = make("button", { id: "add", className: "primary", onclick: add }, `+ ${say("new", nameOf(table))}`);
  return make("p", { className: "heading" }, button, make("small", {}, hint));
}

/**
 * An empty button that chooses a row.
 * @param {string} table
 * @param {import("../types.js").Row} row
 * @param {string} className
 */
export function rowButton(table, { name }, className) {
  const button = make("button", { id: `${table}.${name}`, className, onclick: () => choose({ table, row: name }) });
  return withAttributes(button, { "aria-current": shop.place?.row === name });
}
