// The ways from one page to another: the header, the index's cards and the pager.

import { languages } from "../language.js";
import { linksToOtherLanguages, showHeader } from "../site-header.js";
import { LESSONS } from "./course.js";
import { find, findAll } from "./dom.js";
import { recall } from "./storage.js";

/** @typedef {import("./words.js").Words} Words */

/**
 * @param {HTMLElement} list
 * @param {Words} words
 */
export function writeCards(list, words) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, "#card"));
  for (const [index, lesson] of LESSONS.entries()) {
    const card = document.importNode(template.content, true);
    find(card, "a").setAttribute("href", `${lesson}.html`);
    find(card, "img").setAttribute("src", `figures/${lesson}.svg`);
    find(card, "h2 span").textContent = String(index + 1);
    find(card, "h2").append(words.say(`${lesson}.title`));
    find(card, "p").textContent = words.say(`${lesson}.lead`);
    const badge = find(card, ".solved");
    badge.textContent = words.say("solved");
    badge.dataset.solved = lesson;
    badge.hidden = recall(`solved.${lesson}`) === null;
    list.append(card);
  }
}

/**
 * @param {HTMLElement} pager
 * @param {string} lesson
 * @param {Words} words
 */
export function writePager(pager, lesson, words) {
  const index = LESSONS.indexOf(lesson);
  /** @type {(link: HTMLElement, key: string, neighbour: string | undefined) => void} */
  const point = (link, key, neighbour) => {
    if (!neighbour) return link.remove();
    link.setAttribute("href", `${neighbour}.html`);
    link.textContent = words.say(key, { title: words.say(`${neighbour}.title`) });
  };
  point(find(pager, "[rel=prev]"), "pager.previous", LESSONS[index - 1]);
  point(find(pager, "[rel=next]"), "pager.next", LESSONS[index + 1]);
  // The way to the index stands in for a missing neighbour.
  if (pager.children.length === 3) find(pager, "a:not([rel])").remove();
}

/**
 * Makes the links to the site's pages keep the reader's language.
 * @param {ParentNode} root
 * @param {string} language
 */
export function keepLanguageInLinks(root, language) {
  for (const link of findAll(root, "a[href$='.html']:not([href*='//'])")) {
    const path = link.getAttribute("href") ?? "";
    // With no language in its address a lesson is in English, but the other pages follow the browser.
    if (language !== "en" || path.startsWith("../")) link.setAttribute("href", `${path}?lang=${language}`);
  }
}

/**
 * The links to other languages come later, once the wasm module has said which there are.
 * @param {string} language
 * @param {Words} words
 */
export async function writeHeader(language, words) {
  const header = find(document, ".site-header");
  showHeader("lessons/index.html", language, []);
  find(header, "nav").dataset.label = "nav";
  words.writeInto(header);
  // The page is still worth reading without the module, and each game says that it is missing.
  const all = await languages().catch(() => []);
  find(header, ".languages").append(...linksToOtherLanguages(language, all));
}
