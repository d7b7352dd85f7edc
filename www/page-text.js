// The words of the page that is open, in the reader's language. Await `translatePage` before using the rest.

import { make } from "./dom.js";
import { fill, languages, loadText, matchLanguage } from "./language.js";
import { showHeader } from "./site-header.js";

/** @type {import("./types.js").Language} The tag of the reader's language. */
export let language = "en";
/** @type {import("./language.js").Text} */
export let text = {};

/**
 * @param {string} key It shows as itself if it has no words.
 * @param {(string | number)[]} values For {0}, {1} and so on.
 */
export function say(key, ...values) {
  return fill(text[key] ?? key, ...values);
}

/** @param {string} preset One of a student's own game has no words, and shows as itself. */
export function sayPreset(preset) {
  return text[`preset.${preset}`] ?? preset;
}

/**
 * Chooses the language, adds the header's links, and gives each element the words that its `data-text` names.
 * Called again, it follows a new `lang` in the address.
 * @param {string} page The name of its .html file, and of its .json file in each language.
 * @param {string[]} others Pages whose words it uses too.
 */
export async function translatePage(page, ...others) {
  // The core knows the languages. If it cannot load, the page says so in English.
  const offered = await languages().catch(() => []);
  if (offered.length > 0) language = await matchLanguage(new URLSearchParams(location.search).get("lang") || navigator.language);
  const files = await Promise.all(["site", ...others, page].map((name) => loadText(language, name))).catch(showFailure);
  text = Object.assign({}, ...files);

  document.documentElement.lang = language;
  document.querySelector(".loading")?.remove();
  showHeader(`${page}.html`, language, offered);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
}

/**
 * There are no words to explain it with, so the error must speak for itself.
 * @param {Error} error
 */
function showFailure(error) {
  const note = make("p", { className: "note bad", textContent: error.message });
  note.setAttribute("role", "alert");
  document.querySelector("main")?.prepend(note);
  return [];
}
