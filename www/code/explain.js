// Puts a bot's fault into the reader's words, with a hint where a beginner's mistake is well known.

import { say as sayOfPage } from "../page-text.js";

/** What a Chinese keyboard types in place of ; ( ) " and the like, and the quotes of a word processor. */
const WIDE_SIGN = /[\uff01-\uff5e\u3001\u3002\u3010\u3011\u2018\u2019\u201c\u201d]/;
/** @type {Record<string, string>} Those that Unicode has no narrow form for. */
const NARROW = { "\u3001": "/", "\u3002": ".", "\u3010": "[", "\u3011": "]", "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"' };

/** Each with the end of its key under `hint.` */
const HINTS = Object.entries({
  attribute: /'dict' object has no attribute/,
  nothing: /IndexError|arg(ument)? is (an )?empty|of undefined|is undefined|undefined is not an object/,
  key: /KeyError/,
  module: /ModuleNotFoundError|require is not defined/,
  return: /^(None|undefined)$/,
});

/**
 * @param {import("./types.js").Fault} fault
 * @param {typeof sayOfPage} say It gives the words of pages/code.json.
 */
export function explain({ kind, detail = "" }, say = sayOfPage) {
  const [wide] = (kind === "syntax" && detail.match(WIDE_SIGN)) || [];
  if (wide) return say("fault.wide", wide, NARROW[wide] ?? wide.normalize("NFKC"));
  const [hint] = HINTS.find(([, pattern]) => pattern.test(detail)) ?? [];
  return [say(`fault.${kind}`, detail), ...(hint ? [say(`hint.${hint}`)] : [])].join("\n");
}
