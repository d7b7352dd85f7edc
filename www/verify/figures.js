// Numbers as the reader's language writes them.

import { language } from "../page-text.js";

export const TICKS_PER_SECOND = 60;

/** @param {number} ticks */
export function asClock(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} number */
export function inFull(number) {
  return number.toLocaleString(language, { maximumFractionDigits: 2 });
}

/** @param {number} number */
export function inShort(number) {
  return number.toLocaleString(language, { notation: "compact", maximumSignificantDigits: 3 });
}
