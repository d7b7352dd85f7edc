// Makes a whole page out of frame.html, the parts in the page's own file, and one language's text.

import { LESSONS } from "./course.js";
import { find, findAll } from "./dom.js";
import { highlight } from "./highlight.js";
import { keepLanguageInLinks, writeCards, writePager } from "./navigation.js";
import { fillSlots, partsOf } from "./parts.js";

/** @typedef {import("./words.js").Words} Words */

/**
 * @param {Document} frame
 * @param {string} page A lesson's name, or "index".
 * @param {import("./text.js").PageText} text
 */
export function fillFrame(frame, page, { language, proseLanguage, parts, words }) {
  fillSlots(frame, new Map([...partsOf(frame), ...partsOf(document), ...parts]));
  words.writeInto(frame);
  find(frame, "h1").textContent = words.say(`${page}.title`);
  find(frame, ".lead").textContent = words.say(`${page}.lead`);
  find(frame, "[name=description]").setAttribute("content", words.say(`${page}.lead`));
  if (page === "index") finishIndex(frame, words);
  else finishLesson(frame, page, words);
  keepLanguageInLinks(frame, language);
  // The prose names the games' controls, so the two must be in one language.
  for (const element of findAll(frame, "stepcade-game, .exercise, .lab")) element.lang = proseLanguage;
}

/**
 * @param {Document} frame
 * @param {Words} words
 */
function finishIndex(frame, words) {
  frame.title = `${words.say("nav.lessons")} · Stepcade`;
  find(frame, "main").classList.add("wide");
  find(frame, ".eyebrow").remove();
  find(frame, ".pager").remove();
  writeCards(find(frame, ".cards"), words);
}

/**
 * @param {Document} frame
 * @param {string} lesson
 * @param {Words} words
 */
function finishLesson(frame, lesson, words) {
  frame.title = `${words.say(`${lesson}.title`)} · Stepcade`;
  const position = { number: LESSONS.indexOf(lesson) + 1, count: LESSONS.length };
  find(frame, ".eyebrow").textContent = words.say("position", position);
  writePager(find(frame, ".pager"), lesson, words);
  findAll(frame, "pre[data-source], pre[data-language]").forEach(highlight);
}
