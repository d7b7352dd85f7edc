// Small pictures of rows.

import { make } from "../../dom.js";
import { innerForm, rowNamed, tableNamed } from "../rows.js";

/**
 * The picture of a row, or of the enemy that it brings. Nothing if it has none.
 * @param {string} table
 * @param {import("../types.js").Row | undefined} row
 * @returns {HTMLElement | undefined}
 */
export function thumbnailOf(table, row) {
  if (!row) return undefined;
  const { picture, color, enemy, boss } = row.values;
  const form = tableNamed(table)?.columns.map((column) => innerForm(column.form)).find(({ kind }) => kind === "picture");
  if (picture && form?.kind === "picture") return thumbnail(form, picture, color);
  return thumbnailOf("enemy", rowNamed("enemy", enemy ?? boss));
}

/**
 * @param {import("../types.js").PictureForm} form
 * @param {string} written A built-in picture's name, or a `data:` URL that the core has checked.
 * @param {string} [color]
 */
export function thumbnail(form, written, color) {
  const builtIn = form.pictures.find(({ name }) => name === written.toLowerCase());
  // Only the Base64 is taken from the mod, so that its text cannot name another address.
  const address = builtIn ? `data:image/svg+xml,${encodeURIComponent(builtIn.svg)}` : `data:image/png;base64,${written.split(",")[1]}`;
  const frame = make("span", { className: builtIn ? "frame" : "frame whole" });
  frame.style.setProperty("--picture", `url("${address}")`);
  if (color?.startsWith("#")) frame.style.setProperty("--color", color);
  if (builtIn) {
    const longest = Math.max(builtIn.width, builtIn.height);
    Object.assign(frame.style, { width: `${(100 * builtIn.width) / longest}%`, height: `${(100 * builtIn.height) / longest}%` });
  }
  return make("span", { className: "thumbnail" }, frame);
}
