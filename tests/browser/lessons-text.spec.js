// The lessons' files agree with each other and with the source. These tests need no browser.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { LESSONS } from "../../www/lessons/course.js";
import { ROOT } from "./support/index.js";
import { LANGUAGES, read, unescaped } from "./support/lessons.js";

const PAGES = ["index", ...LESSONS];
const proseOf = (name, language) => read(`assets/text/${language}/lessons/${name}.html`);

test("every excerpt is in the source", () => {
  const pages = PAGES.map((name) => `www/lessons/${name}.html`);
  const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const inPage = /<pre data-source="(.+?)".*?<code>(.*?)<\/code>/gs;
  const inDoc = /<!-- source: (\S+) -->\s*```\w+(.*?)```/gs;
  const advice =
    "To mend it, paste the new lines into that excerpt, and see that the words around it still hold. " +
    "A lesson's words are in assets/text/*/lessons/. In its excerpt, write < > & as &lt; &gt; &amp;. " +
    "Wrap and indent as you like, and put … for what you leave out. " +
    "Check with `npx playwright test lessons-text -g excerpt`, which needs no build.";
  const squeezed = (text) => text.replace(/\s+/g, "");

  for (const file of [...pages, ...docs.map((name) => `docs/${name}`)]) {
    const excerpts = [...read(file).matchAll(file.endsWith(".md") ? inDoc : inPage)];
    if (pages.includes(file) && !file.endsWith("index.html")) expect(excerpts.length, file).toBeGreaterThan(0);
    for (const [, path, excerpt] of excerpts) {
      expect(existsSync(join(ROOT, path)), `${file} quotes ${path}, which is gone. Name the new file there.`).toBe(true);
      let rest = squeezed(read(path));
      for (const piece of unescaped(excerpt).split("…")) {
        const at = rest.indexOf(squeezed(piece));
        expect.soft(at >= 0, `${file} quotes lines that ${path} no longer has:\n${piece}\n\n${advice}`).toBe(true);
        if (at >= 0) rest = rest.slice(at + squeezed(piece).length);
      }
    }
  }
});

test("every language has the same games, excerpts, notes, links, fields and feedback", () => {
  const names = (words) => new Set(words.match(/\{\w+\}/g));
  const outlineOfLesson = (html) => [
    ...html.match(/<slot name=".*?"|data-part=".*?"|href="\.\.\/.*?"|<dt>.*?<\/dt>/g),
    ...[...html.matchAll(/data-say="([\w.]+)">(.*?)<\/template>/gs)].map(([, key, words]) => [key, names(words)]),
  ];
  const outlineOfFrame = (json) => Object.entries(JSON.parse(json)).map(([key, words]) => [key, names(words)]);
  const files = [["pages/lessons.json", outlineOfFrame], ...PAGES.map((name) => [`lessons/${name}.html`, outlineOfLesson])];

  for (const language of readdirSync(join(ROOT, "assets/text"))) {
    for (const [file, outline] of files) {
      const path = `assets/text/${language}/${file}`;
      // A new language may lack a lesson, which then shows in English.
      if (!LANGUAGES.includes(language) && !existsSync(join(ROOT, path))) continue;
      expect(outline(read(path)), path).toEqual(outline(read(`assets/text/en/${file}`)));
    }
  }
});

test("every slot of a lesson has a part, every part a slot, and every label its words", () => {
  const optionalSlots = ["prose", "more-buttons", "results"];
  const frame = read("www/lessons/frame.html");
  const frameWords = ["site", "lessons"].flatMap((file) => Object.keys(JSON.parse(read(`assets/text/en/pages/${file}.json`))));
  const valuesOf = (attribute, html) => [...html.matchAll(new RegExp(`${attribute}="(.*?)"`, "g"))].map(([, value]) => value);
  for (const name of LESSONS) {
    const own = read(`www/lessons/${name}.html`) + proseOf(name, "en");
    const slots = valuesOf("<slot name", frame + own);
    expect([...valuesOf("data-part", frame + own), ...optionalSlots], name).toEqual(expect.arrayContaining(slots));
    expect(slots, name).toEqual(expect.arrayContaining(valuesOf("data-part", own)));
    const needed = [...valuesOf("data-(?:text|label)", frame + own), `${name}.title`, `${name}.lead`];
    expect([...frameWords, ...valuesOf("data-say", own)], name).toEqual(expect.arrayContaining(needed));
  }
});

test("every excerpt has notes on its own code, and no sign of Rust is used before it has been explained", () => {
  const signs = [/\|.*\|/, /\bas \w/, /&&\(/, /&[A-Z]/, /&self/, /&mut/, /::/, /->/, /\.\.=/, /\.\.[a-z]/, /\w<\w+>/, /\bf64\b/, /\blet\b/, /\bfn\b/];
  let explained = "";
  for (const name of LESSONS) {
    for (const [, part, code] of read(`www/lessons/${name}.html`).matchAll(/data-part="(\w+-source)">.*?<code>(.*?)<\/code>/gs)) {
      const [notes] = proseOf(name, "en").match(new RegExp(`<slot name="${part}"></slot>\\s*<dl>.*?</dl>`, "s"));
      const terms = [...notes.matchAll(/<dt><code>(.*?)<\/code>/g)].map(([, term]) => unescaped(term));
      for (const term of terms) expect(unescaped(code).replace(/\n\s*(?=\.)/g, ""), `${name}: ${part}`).toContain(term);
      explained += `${terms.join("\n")}\n`;
      for (const sign of signs.filter((sign) => sign.test(unescaped(code)))) expect(explained, `${name}: ${part}`).toMatch(sign);
    }
  }
});

test("the text names no file of the docs, which the site does not have", () => {
  for (const language of LANGUAGES) {
    for (const name of PAGES) expect(proseOf(name, language), name).not.toMatch(/\w\.md\b/);
  }
});

test("“Try it” says which key each of its values is for", () => {
  for (const language of LANGUAGES) {
    const questions = proseOf("gravity", language).match(/<li>.*?<details>/gs).join();
    for (const pair of [/gravity<\/code>[^<]*0\.125/, /jump_force<\/code>[^<]*−5/, /jump_force<\/code>[^<]*−20/]) expect(questions).toMatch(pair);
  }
});

test("the path to the menu that lesson 3 asks for is in the table, and the arrow that it denies is not", () => {
  const rows = [...read("src/app/flow.rs").matchAll(/\(Screen::(\w+), Action::(\w+), Screen::(\w+)\)/g)].map(([, from, action, to]) => ({ from, action, to }));
  const from = (screen) => rows.filter((row) => row.from === screen);
  const paths = from("Running").flatMap((first) => from(first.to).filter(({ to }) => to === "Menu").map(({ action }) => `${first.action} and then ${action}`));
  expect(from("Running").map(({ to }) => to)).not.toContain("Menu");
  expect(proseOf("states", "en").replace(/\s+/g, " ")).toContain(`${paths.join(", or ")}.`);
});
