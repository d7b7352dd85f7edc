// Finds a mistake in the syntax of JavaScript without running it, and in the same way in every browser.

import { javaScriptTokens, parseJavaScript } from "../libraries/code-editor.js";

const OPTIONS = /** @type {const} */ ({ ecmaVersion: "latest", locations: true, allowImportExportEverywhere: true });
/** @type {Record<string, string>} */
const CLOSERS = { "{": "}", "${": "}", "(": ")", "[": "]" };

/**
 * @param {string} code
 * @returns {import("./types.js").Fault | undefined}
 */
export function findSyntaxFault(code) {
  try {
    const firstImport = parseJavaScript(code, OPTIONS).body.find(({ type }) => type === "ImportDeclaration");
    return firstImport && { kind: "import", line: firstImport.loc?.start.line };
  } catch (error) {
    const { message, loc } = /** @type {SyntaxError & {loc?: {line: number}}} */ (error);
    return findLoneBracket(code) ?? { kind: "syntax", detail: message.replace(/ \(\d+:\d+\)$/, ""), line: loc?.line };
  }
}

/**
 * A parser notices a missing brace only at the end of the file. The indentation tells which one the student meant:
 * a closing bracket that starts a line belongs under the line that opened it.
 * @param {string} code
 * @returns {import("./types.js").Fault | undefined}
 */
function findLoneBracket(code) {
  const lines = code.split("\n");
  /** @param {number} line */
  const indentOf = (line) => lines[line - 1].search(/\S/);
  /** @type {{sign: string, line: number}[]} */
  const open = [];
  /** @type {import("./types.js").Fault | undefined} The first bracket whose partner is not where it should be. */
  let suspect;
  /** @param {{sign: string, line: number}} opener */
  const unclosed = ({ sign, line }) => ({ kind: "unclosed", detail: sign, line });

  for (const { sign, line, column } of signsOf(code)) {
    if (sign in CLOSERS) open.push({ sign, line });
    if (!Object.values(CLOSERS).includes(sign)) continue;
    const [opener, unopened] = [open.pop(), { kind: "unopened", detail: sign, line }];
    if (!opener) return suspect ?? unopened;
    if (CLOSERS[opener.sign] !== sign) return suspect ?? (open.some((it) => CLOSERS[it.sign] === sign) && !isBlock(opener, line) ? unclosed(opener) : unopened);
    if (column === indentOf(line) && column !== indentOf(opener.line)) suspect ??= column < indentOf(opener.line) ? unclosed(opener) : unopened;
  }
  const last = open.pop();
  return last && (suspect ?? unclosed(last));
}

/**
 * Whether it opens a block that began on an earlier line. A wrong bracket inside one is simply one too many.
 * @type {(opener: {sign: string, line: number}, line: number) => boolean}
 */
function isBlock(opener, line) {
  return opener.sign === "{" && opener.line < line;
}

/**
 * Every word and sign outside strings and comments. There are none if some character is no JavaScript at all.
 * @param {string} code
 */
function signsOf(code) {
  try {
    return [...javaScriptTokens(code, OPTIONS)].map(({ type, loc }) => ({ sign: type.label, line: 1, column: 0, ...loc?.start }));
  } catch {
    return [];
  }
}
