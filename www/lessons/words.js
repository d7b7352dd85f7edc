// The short texts of one page, such as labels and feedback. They always go into the page as text, never as HTML.

import { findAll } from "./dom.js";

/** @typedef {Record<string, string | number | undefined>} Values */

export class Words {
  /** @param {Record<string, string>} byKey */
  constructor(byKey) {
    this.byKey = byKey;
  }

  /**
   * @param {string} key
   * @param {Values} values
   */
  say(key, values = {}) {
    return fillNames(this.byKey[key] ?? key, values);
  }

  /**
   * Writes each element's `data-text` and `data-label`. Its other `data-` attributes are the values.
   * @param {ParentNode} root
   */
  writeInto(root) {
    for (const element of findAll(root, "[data-text], [data-label]")) {
      const { text, label, ...values } = element.dataset;
      if (text) element.textContent = this.say(text, values);
      if (label) element.setAttribute("aria-label", this.say(label, values));
    }
  }
}

/**
 * Puts a value in place of each `{name}`. Numbers get one decimal at most.
 * @param {string} text
 * @param {Values} values
 */
export function fillNames(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return String(typeof value === "number" ? Math.round(value * 10) / 10 : value);
  });
}
