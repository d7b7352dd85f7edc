// Fetches a page's text. Each language keeps it in assets/text/TAG/, which the site serves as text/TAG/.

import { loadText, matchLanguage } from "../language.js";
import { fetchHtml, findAll } from "./dom.js";
import { partsOf } from "./parts.js";
import { Words } from "./words.js";

/** Such as "fr" or "pt-BR". With no dot or slash, it cannot lead out of text/. */
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]+)*$/i;

/**
 * @typedef {object} PageText
 * @property {string} language The reader's language.
 * @property {string} proseLanguage English, if the reader's language lacks this page.
 * @property {import("./parts.js").Parts} parts
 * @property {Words} words
 */

/** The language that the address asks for, or the nearest that the site has. */
export async function chosenLanguage() {
  const tag = new URLSearchParams(location.search).get("lang") ?? "en";
  if (tag === "en" || !LANGUAGE_TAG.test(tag)) return "en";
  // Only the wasm module knows that "pt" is near "pt-BR". It is slow to come, so look for the folder first.
  const { ok } = await fetch(`../text/${tag}/pages/lessons.json`, { method: "HEAD" });
  return ok ? tag : matchLanguage(tag).catch(() => "en");
}

/**
 * English fills the gaps of a language that is half done.
 * @param {string} language
 * @param {string} page
 * @returns {Promise<PageText>}
 */
export async function loadPageText(language, page) {
  const [siteWords, frameWords, english, translated] = await Promise.all([
    loadText(language, "site"),
    loadText(language, "lessons"),
    loadProse("en", page),
    language === "en" ? undefined : loadProse(language, page).catch(ignoreMissingFile),
  ]);
  const prose = translated ?? english;
  return {
    language,
    proseLanguage: prose.language,
    parts: new Map([...english.parts, ...prose.parts]),
    words: new Words({ ...siteWords, ...frameWords, ...english.words, ...prose.words }),
  };
}

/**
 * Words may be wrapped in their file.
 * @param {string} words
 */
function oneLine(words) {
  return words.replace(/\s*\n\s*/g, " ");
}

/**
 * A file that is not there has yet to be translated. Any other failure is told to the reader.
 * @param {Error} error
 * @returns {undefined}
 */
function ignoreMissingFile(error) {
  // Some hosts answer 403 where others answer 404.
  if (error.cause !== 404 && error.cause !== 403) throw error;
}

/**
 * @param {string} language
 * @param {string} page
 */
async function loadProse(language, page) {
  const file = await fetchHtml(`../text/${language}/lessons/${page}.html`);
  const sayings = /** @type {HTMLTemplateElement[]} */ (findAll(file, "template[data-say]"));
  /** @type {Record<string, string>} */
  const words = Object.fromEntries(sayings.map(({ dataset, content }) => [dataset.say, oneLine(content.textContent ?? "")]));
  const parts = partsOf(file).set("prose", findAll(file, "body > :not(template)"));
  // A screen reader picks its voice by this, and the frame around it may be in another language.
  for (const node of [...parts.values()].flat()) if (node instanceof HTMLElement) node.lang = language;
  return { language, parts, words };
}
