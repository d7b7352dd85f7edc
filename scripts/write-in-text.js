// Most pages fetch their words. This writes every language's words into the files that cannot.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { escape, mustReplace } from "../www/pack/markup.js";
import { edit, fillIn } from "./files.js";

/** @param {string} dist */
export async function writeInText(dist) {
  // The loader speaks when nothing else could be fetched, and a SCORM package leaves the site.
  await fillIn(`${dist}/stepcade.js`, { STEPCADE_TEXT: await inEveryLanguage(dist, "loader") });
  const platform = await readFile(`${dist}/pack/platform.js`, "utf8");
  await edit(`${dist}/pack/gradebook.js`, (gradebook) => platform + gradebook);
  await fillIn(`${dist}/pack/gradebook.js`, { STEPCADE_TEXT: await inEveryLanguage(dist, "gradebook") });

  // Without JavaScript a page cannot choose a language, so it says this in all of them.
  const site = Object.entries(await inEveryLanguage(dist, "site"));
  const sentences = site.map(([tag, text]) => `<span lang="${tag}">${escape(text.noscript)}</span>`);
  for (const file of ["index.html", "embed.html", "workshop.html", "code.html", "flock.html", "builder.html", "verify.html"]) {
    await edit(`${dist}/${file}`, (page) => mustReplace(page, /<noscript>.*<\/noscript>/, `<noscript>${sentences.join(" ")}</noscript>`));
  }
}

/**
 * One page's words by language, English first. English fills the gaps of the others.
 * @param {string} dist
 * @param {string} page
 * @returns {Promise<Record<string, Record<string, string>>>}
 */
export async function inEveryLanguage(dist, page) {
  /** @param {string} tag */
  const fileOf = (tag) => `${dist}/text/${tag}/pages/${page}.json`;
  /** @param {string} tag */
  const read = async (tag) => JSON.parse(await readFile(fileOf(tag), "utf8"));

  const english = await read("en");
  const tags = (await readdir(`${dist}/text`)).sort().filter((tag) => existsSync(fileOf(tag)));
  const texts = await Promise.all(tags.map(async (tag) => [tag, { ...english, ...(await read(tag)) }]));
  return { en: english, ...Object.fromEntries(texts) };
}
