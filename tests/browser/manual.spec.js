// The manual's links lead somewhere, its guides name real buttons, and its Chinese pages keep up with the English.
// These tests need no build and no browser.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "./support/server.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );

const PAGES = ["README.md", "README.zh-CN.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))];
const CHINESE_PAGES = PAGES.filter((page) => page.includes("zh-CN"));
/** In these, bold is kept for the words on a control. */
const GUIDES = PAGES.filter((page) => /(playing|teaching|first-steps)\.md$/.test(page));

const BLOCK = /^```.*?^```/gms;
const SPAN = /`[^`]+`/g;

const inEnglish = (path) => path.replace(/[./]zh-CN/, "");
const proseOf = (page) => read(page).replace(BLOCK, "");
const headingsOf = (page) => proseOf(page).match(/^#+ .*/gm);

/** As GitHub makes them: a repeated heading gets a number. */
function anchorsOf(page) {
  const names = headingsOf(page).map((heading) =>
    heading.replace(/^#+ /, "").toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"),
  );
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((earlier) => earlier === name).length;
    return repeats ? `${name}-${repeats}` : name;
  });
}

/** A page's relative links and images, with their paths from the project's root. */
function linksOf(page) {
  const targets = [...proseOf(page).replace(SPAN, "").matchAll(/\]\(([^)\s]+)\)/g)].map(([, target]) => target);
  return targets
    .filter((target) => !/^\w+:/.test(target))
    .map((target) => {
      const [file, anchor] = decodeURI(target).split("#");
      return { target, anchor, path: file ? posix.join(posix.dirname(page), file) : page };
    });
}

/** Every text of a language's menus, lab and pages. */
function textsOf(language) {
  return filesIn(`assets/text/${language}`).flatMap((path) => {
    if (path.endsWith(".json")) return Object.values(JSON.parse(read(path)));
    return path.endsWith(".properties") ? read(path).match(/(?<=^[\w.-]+=).*/gm) ?? [] : [];
  });
}

test("every link, anchor and image exists", () => {
  const leadsSomewhere = ({ path, anchor }) => existsSync(join(ROOT, path)) && (!anchor || anchorsOf(path).includes(anchor));
  const broken = PAGES.flatMap((page) => linksOf(page).filter((link) => !leadsSomewhere(link)).map(({ target }) => `${page}: ${target}`));
  expect(broken).toEqual([]);
});

test("every page and image is linked from another page", () => {
  const linked = new Set(PAGES.flatMap((page) => linksOf(page).map(({ path }) => path).filter((path) => path !== page)));
  expect(filesIn("docs").filter((path) => !linked.has(path))).toEqual([]);
});

for (const page of GUIDES) {
  test(`${page} calls each control what the product calls it`, () => {
    // A guide may leave out the end of "Save best run ({0})", and fill in "Save {0}".
    const formsOf = (text) => [text.split(/, |，|: | \(/)[0], ...["bot.py", "enemy", "敌人"].map((word) => text.replace("{0}", word))];
    // The workshop makes its fields' English labels from their keys.
    const fields = read("docs/mods/planes.md").match(/(?<=^\| `)\w+/gm);
    const texts = textsOf(CHINESE_PAGES.includes(page) ? "zh-CN" : "en").flatMap(formsOf);
    const known = new Set([...texts, ...fields].map((text) => text.toLowerCase()));
    const labels = [...proseOf(page).matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label);
    expect(labels.length).toBeGreaterThan(0);
    expect(labels.filter((label) => !known.has(label.toLowerCase()))).toEqual([]);
  });
}

for (const chinese of CHINESE_PAGES) {
  const english = inEnglish(chinese);

  test(`${chinese} has the sections, steps, code and links of ${english}`, () => {
    const outline = (page) => ({
      sections: headingsOf(page).map((heading) => /^#+/.exec(heading)[0]),
      steps: proseOf(page).match(/^\d+\./gm),
      // Comments are translated, and a command may ask for Chinese.
      blocks: read(page).match(BLOCK).map((block) => block.replace(/ +# .*| --lang zh-CN/g, "")),
      spans: new Set(proseOf(page).match(SPAN)),
      links: new Set(linksOf(page).map(({ path, anchor = "" }) => `${inEnglish(path)}#${anchor}`)),
    });
    expect(outline(chinese)).toEqual(outline(english));
    expect(linksOf(english).map(({ path }) => path)).toContain(chinese);
    expect(linksOf(chinese).map(({ path }) => path)).toContain(english);
  });
}
