// Takes a row out of the game, whether it is the mod's own or built in.

import { say } from "../page-text.js";
import { edit } from "./edit.js";
import { rowOfKey } from "./mod-text.js";
import { ownRowsFirst, rowNamed, tableNamed, usersOf, wavesOf } from "./rows.js";
import { choose, shop, tell } from "./shop.js";
import { titleOf } from "./words.js";

/**
 * Rows that cannot do without it go too, as an enemy's waves do.
 * @param {import("./types.js").Place} place
 */
export function removeRow(place) {
  const isRequired = (/** @type {import("./types.js").Place} */ { table, field }) =>
    tableNamed(table)?.columns.find(({ name }) => name === field)?.default === undefined;
  const users = usersOf(place);
  const inTheWay = users.filter((user) => !isRequired(user));
  if (inTheWay.length > 0) return tell(say("remove.used", titleOf(place), [...new Set(inTheWay.map(titleOf))].slice(0, 5).join(", ")));

  const stage = rowNamed("stage", rowNamed(place.table, place.row)?.values.stage);
  const shown = stage ? wavesOf(stage) : ownRowsFirst(place.table);
  const index = shown.findIndex(({ name }) => name === place.row);
  const neighbour = shown[index - 1] ?? shown[index + 1];
  shop.emptyStage = stage?.name;
  const isRemoved = edit((mod) => {
    for (const { table, row } of [place, ...users]) {
      mod.remove((key) => rowOfKey(key) === `${table}.${row}`);
      if (rowNamed(table, row)?.isBuiltIn) mod.set(`${table}.${row}.remove`, "true");
    }
  });
  if (!isRemoved) return;
  if (neighbour) choose({ table: shop.tab, row: neighbour.name });
  tell(say(users.length > 0 ? "removed.with" : "removed", titleOf(place), users.length));
}
