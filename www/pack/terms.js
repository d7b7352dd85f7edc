// An assignment is a mod with `assignment.` keys. The core reads them; this writes them.

/**
 * @typedef {object} Terms
 * @property {string} [game]
 * @property {string} [preset]
 * @property {string} [rules]
 * @property {number} [seed]
 * @property {boolean} [personal] Whether each student's seed is made from their name.
 * @property {number} [ticks] The time limit.
 * @property {number} [fullMarks] The score that earns a grade of 100.
 * @property {number} passMark The least grade that passes, from 0 to 100.
 * @property {string[]} [assists] Those that are allowed.
 * @property {"run" | "program"} [handIn]
 * @property {string} [title]
 * @property {string} [instructions]
 */

/**
 * A line for each term that is given.
 * @param {Terms} terms
 */
export function writeTerms(terms) {
  const given = Object.entries({ format: 1, ...terms }).filter(([, value]) => value !== undefined && value !== false && String(value) !== "");
  return given.map(([name, value]) => {
    const key = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    return `assignment.${key} = ${String(value).replaceAll("\\", "\\\\").replace(/\r?\n|\r/g, "\\n")}\n`;
  }).join("");
}

/**
 * The rest of a mod, with its comments. A backslash at the end of a line carries a value on to the next.
 * @param {string} mod
 */
export function withoutTerms(mod) {
  return mod.replace(/^[ \t\ufeff]*assignment\.(?:\\(?:\r\n|[^])|.)*(?:\r\n?|\n)?/gim, "");
}

/**
 * The least score that passes.
 * @param {number} fullMarks
 * @param {number} passMark
 */
export function scoreToPass(fullMarks, passMark) {
  return Math.ceil((fullMarks * Math.ceil(passMark)) / 100);
}

/**
 * From 0 to 100, rounded down, as the core has it.
 * @param {number} score
 * @param {number} fullMarks
 */
export function gradeOf(score, fullMarks) {
  return Math.min(100, Math.max(0, Math.floor((100 * score) / fullMarks)));
}
