// Every page of the lessons loads this. It fetches what the page is made of, and shows it or says why it cannot.

import { make } from "../dom.js";
import { loadText } from "../language.js";
import { fetchHtml, find, findAll } from "./dom.js";
import { Exercise } from "./exercise.js";
import { fillFrame } from "./frame.js";
import { writeHeader } from "./navigation.js";
import { chosenLanguage, loadPageText } from "./text.js";

/** For when not even the words of the message can be fetched. */
const LAST_RESORT = "This page could not be loaded. Check your connection, and reload it.";

const page = document.documentElement.dataset.page ?? "index";
const choosing = chosenLanguage();
showPage().catch(showFailure);

async function showPage() {
  const [frame, text, rules] = await Promise.all([
    fetchHtml("frame.html"),
    choosing.then((language) => loadPageText(language, page)),
    page === "index" ? undefined : import(`./exercises/${page}.js`),
  ]);
  fillFrame(frame, page, text);

  // Nothing from here on may wait. A form that shows before its script is ready loses what a quick student types.
  document.documentElement.lang = text.language;
  document.head.append(...frame.head.children);
  document.body.replaceChildren(...findAll(frame, "body > :not(template)"));
  writeHeader(text.language, text.words);
  if (rules) new Exercise(find(document, ".exercise"), page, text.words, rules);
  // Where the lesson is about watching, the bot plays.
  for (const game of findAll(document, "stepcade-game[data-bot]")) Object.assign(game, { bot: true });

  // The browser looked for the address's #fragment while the page was still empty. This has it look again.
  if (location.hash && scrollY === 0) location.replace(location.href);
}

/** @param {Error} error */
async function showFailure(error) {
  const words = await choosing.then((language) => loadText(language, "lessons")).catch(() => undefined);
  const note = make("p", { className: "note bad failure" });
  note.setAttribute("role", "alert");
  note.textContent = `${words?.failed ?? LAST_RESORT}\n${error.message}`;
  document.body.replaceChildren(note);
}
