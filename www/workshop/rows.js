// Questions about the rows that the game has with the mod.

import { ModText } from "./mod-text.js";
import { core, shop } from "./shop.js";

/** @typedef {import("./types.js").Place} Place */

/** @param {string} name */
export function tableNamed(name) {
  return shop.schema.tables.find((table) => table.name === name);
}

/** @param {string} table */
export function rowsOf(table) {
  return shop.reading.rows[table] ?? [];
}

/**
 * @param {string} table
 * @param {string | undefined} written A name, in any of the ways that a mod may write it.
 */
export function rowNamed(table, written) {
  const name = tableNamed(table)?.isNumbered ? String(Number(written)) : written?.toLowerCase();
  return rowsOf(table).find((row) => row.name === name);
}

/**
 * The mod's own rows come first, since they are the ones that it is about.
 * @param {string} table
 */
export function ownRowsFirst(table) {
  return [...rowsOf(table)].sort((a, b) => (tableNamed(table)?.isNumbered ? 0 : Number(a.isBuiltIn) - Number(b.isBuiltIn)));
}

/**
 * The fields that name a row. Those of the mod's own rows come first.
 * @param {Place} used
 * @returns {Required<Place>[]}
 */
export function usersOf(used) {
  const row = rowNamed(used.table, used.row);
  return shop.schema.tables.flatMap(({ name: table }) =>
    ownRowsFirst(table).flatMap(({ name }) =>
      uses({ table, row: name }, used.table).filter((use) => use.row === row).map(({ field }) => ({ table, row: name, field })),
    ),
  );
}

/**
 * A row of another table that this one names, or else one that names this: an enemy's gun, or its wave.
 * @param {Place} place
 * @param {string} table
 */
export function relatedRow(place, table) {
  return uses(place, table)[0]?.row.name ?? usersOf(place).find((user) => user.table === table)?.row;
}

/**
 * The rows of one table that a row names, each with the field that does.
 * @param {Place} place
 * @param {string} table
 */
function uses(place, table) {
  const values = rowNamed(place.table, place.row)?.values ?? {};
  const columns = tableNamed(place.table)?.columns.filter(({ form }) => ["row", "choice"].includes(innerForm(form).kind)) ?? [];
  return columns.flatMap(({ name: field, form }) =>
    namesIn(form, core.termsIn(values[field] ?? ""), table).flatMap((name) => rowNamed(table, name) ?? []).map((row) => ({ field, row })),
  );
}

/**
 * The rows of one table that a value names.
 * @param {import("./types.js").Form} form
 * @param {import("./types.js").Term[]} terms
 * @param {string} table
 * @returns {string[]}
 */
function namesIn(form, terms, table) {
  const inner = innerForm(form);
  return terms.flatMap(({ word, inner: values }) => {
    if (inner.kind !== "row" && inner.kind !== "choice") return [];
    if (!values) return inner.table === table ? [word] : [];
    const columns = (inner.kind === "choice" && callNamed(inner.set, word)?.columns) || [];
    // A call that takes a list has more values than columns.
    return values.flatMap((value, index) => namesIn((columns[index] ?? columns[0])?.form ?? form, [value], table));
  });
}

/**
 * What a list or an optional field holds.
 * @param {import("./types.js").Form} form
 * @returns {import("./types.js").Form}
 */
export function innerForm(form) {
  return form.kind === "list" || form.kind === "optional" ? innerForm(form.of) : form;
}

/**
 * @param {string} set
 * @param {string} written
 */
export function callNamed(set, written) {
  return shop.schema.choices[set].find(({ name }) => name === written.toLowerCase());
}

/** @param {string} written */
export function isOn(written) {
  return /^(true|on|yes|1)$/i.test(written);
}

/**
 * A name that no row of the table has: the next number, or the wish with a number after it.
 * @param {string} table
 * @param {string} wish
 * @param {string[]} others More names to avoid.
 */
export function freeName(table, wish, others = []) {
  const isNumbered = tableNamed(table)?.isNumbered;
  const stem = [...wish].slice(0, 28).join("");
  for (let number = isNumbered ? Number(rowsOf(table).at(-1)?.name ?? 0) + 1 : 1; ; number += 1) {
    const name = isNumbered ? String(number) : number > 1 ? `${stem}-${number}` : stem;
    if (!isTaken(table, name) && !others.includes(name)) return name;
  }
}

/**
 * The name of a row that the mod removes is taken too.
 * @param {string} table
 * @param {string} name
 */
export function isTaken(table, name) {
  return Boolean(rowNamed(table, name)) || new ModText(shop.soundText).entries().some(({ key }) => key === `${table}.${name}.remove`);
}

/**
 * Plane War's waves of one stage, in the order in which they come.
 * @param {import("./types.js").Row | undefined} stage
 */
export function wavesOf(stage) {
  return rowsOf("wave").filter(({ values }) => rowNamed("stage", values.stage) === stage).sort((a, b) => Number(a.values.at) - Number(b.values.at));
}
