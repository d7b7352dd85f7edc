// Changes single lines of a mod, and leaves its comments, its order and its layout as they are.

import { core, shop } from "./shop.js";

export class ModText {
  #lines;

  /** @param {string} text */
  constructor(text) {
    this.#lines = text.split("\n");
  }

  toString() {
    return this.#lines.join("\n");
  }

  /** Each entry's key, and its lines from `start` up to `end`. */
  entries() {
    return core.keysIn(this.toString()).map(({ key, line }) => {
      let end = line;
      // An odd number of backslashes carries a line on.
      while (/(^|[^\\])(\\\\)*\\$/.test(this.#lines[end - 1].slice(-100)) && end < this.#lines.length) end += 1;
      return { key: plainKey(key), written: key, start: line - 1, end };
    });
  }

  /**
   * A new key goes after the other lines of its row, or else to the end.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    const entries = this.entries();
    const written = value.replaceAll("\\", "\\\\");
    const same = entries.findLast((entry) => entry.key === key);
    const neighbour = entries.findLast((entry) => rowOfKey(entry.key) === rowOfKey(key));
    if (same) {
      this.#lines.splice(same.start, same.end - same.start, `${same.written} = ${written}`);
    } else if (neighbour) {
      this.#lines.splice(neighbour.end, 0, `${key} = ${written}`);
    } else {
      const before = this.toString().trimEnd();
      this.#lines = [...(before ? [...before.split("\n"), ""] : []), `${key} = ${written}`, ""];
    }
  }

  /** @param {(key: string) => boolean} isUnwanted */
  remove(isUnwanted) {
    for (const { start, end } of this.entries().filter(({ key }) => isUnwanted(key)).reverse()) {
      const leavesTwoBlanks = !this.#lines[start - 1]?.trim() && !this.#lines[end]?.trim();
      this.#lines.splice(start, end - start + Number(leavesTwoBlanks));
    }
  }
}

/**
 * Such as "enemy.scout". All the tuning's numbers count as one row, with no name.
 * @param {string} key
 */
export function rowOfKey(key) {
  return key.split(".").slice(0, -1).join(".");
}

/**
 * A mod may write one key in several ways. This is the way that the forms use.
 * @param {string} written
 */
function plainKey(written) {
  const [name, row, ...rest] = written.toLowerCase().split(".");
  const table = shop.schema.tables.find((table) => table.name === name);
  if (!table || !row || (row === "clear" && rest.length === 0)) return written.toLowerCase();
  const field = rest.length === 0 && table.columns.length === 1 ? [table.columns[0].name] : rest;
  return [name, table.isNumbered ? Number(row) : row, ...field].join(".");
}
