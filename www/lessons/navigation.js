// The ways from one page to another: the index's cards, the pager and the language switch.

import { languages } from "../language.js";
import { linksToOtherLanguages } from "../site-header.js";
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
    link.setAttribute("href", inLanguage(link.getAttribute("href") ?? "", language));
  }
}

/**
 * Adds a link to this page in each other language, once the wasm module has said which there are.
 * @param {HTMLElement} box
 * @param {string} page
 * @param {string} language
 */
export async function writeLanguageSwitch(box, page, language) {
  // The page is still worth reading without the module, and each game says that it is missing.
  const all = await languages().catch(() => []);
  box.append(...linksToOtherLanguages(language, all, (tag) => inLanguage(`${page}.html`, tag)));
}

/**
 * @param {string} path
 * @param {string} language
 */
function inLanguage(path, language) {
  return language === "en" ? path : `${path}?lang=${language}`;
}
