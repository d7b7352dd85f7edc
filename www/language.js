// Gives the site's pages their words. Each language keeps them in assets/text/TAG/pages/, which the site serves as text/.

import { fetchOk } from "./fetch-ok.js";

/** @typedef {Record<string, string>} Text Words by key. */

/** @returns {Promise<typeof import("./core/stepcade.js")>} The wasm module. The page must load stepcade.js. */
export async function core() {
  const element = await customElements.whenDefined("stepcade-game");
  // The list of games waits for their pictures and words, which these pages draw too.
  await Reflect.get(element, "games");
  return Reflect.get(element, "core");
}

/** @returns {Promise<{tag: string, name: string}[]>} Every language, English first. */
export async function languages() {
  return (await core()).languages();
}

/**
 * @param {string} tag Such as the browser's own.
 * @returns {Promise<import("./types.js").Language>} The tag of the nearest language, which is English if none is near.
 */
export async function matchLanguage(tag) {
  return (await core()).matchLanguage(tag) ?? "en";
}

/**
 * A page's words. English fills the gaps of a language that is half done.
 * @param {string} tag
 * @param {string} page
 * @returns {Promise<Text>}
 */
export async function loadText(tag, page) {
  /** @param {string} folder */
  async function read(folder) {
    const response = await fetchOk(new URL(`text/${encodeURIComponent(folder)}/pages/${page}.json`, import.meta.url));
    return response.json();
  }
  const [english, own] = await Promise.all([read("en"), tag === "en" ? {} : read(tag).catch(() => ({}))]);
  return { ...english, ...own };
}

/**
 * Puts the values in place of {0}, {1} and so on.
 * @param {string} words
 * @param {(string | number)[]} values
 */
export function fill(words, ...values) {
  return words.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}
