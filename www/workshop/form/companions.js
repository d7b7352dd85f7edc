// Fields that a person expects to follow another.

import { rowNamed } from "../rows.js";
import { partsOf } from "./controls.js";

/**
 * @param {import("../mod-text.js").ModText} mod
 * @param {string} key The field that was changed.
 * @param {string} value
 * @param {import("../types.js").Row | undefined} before Its row before the typing began, so that no rounding adds up.
 */
export function writeCompanions(mod, key, value, before) {
  const [table, row, field] = key.split(".");
  // Whoever brings a picture wants to see it in its own colours first.
  const isPainted = rowNamed(table, row)?.values.color?.startsWith("#");
  if (field === "picture" && value.startsWith("data:") && isPainted) mod.set(`${table}.${row}.color`, "none");

  // A picture is fitted into its size, and the part that can be hit grows with it.
  if (field === "size" && before?.values.shape) {
    const [now, old] = [value, before.values.size].map((size) => partsOf(size).map(Number));
    const scale = Math.min(now[0] / old[0], now[1] / old[1]);
    const shape = before.values.shape.replace(/[\d.]+/g, (length) => String(Number(length) && Math.max(Math.round(Number(length) * scale), 1)));
    mod.set(`${table}.${row}.shape`, shape);
  }
}
