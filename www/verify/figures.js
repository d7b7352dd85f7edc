// Numbers as the reader's language writes them.

import { language } from "../page-text.js";

/** @param {number} number */
export function inFull(number) {
  return number.toLocaleString(language, { maximumFractionDigits: 2 });
}

/** @param {number} number */
export function inShort(number) {
  return number.toLocaleString(language, { notation: "compact", maximumSignificantDigits: 3 });
}
