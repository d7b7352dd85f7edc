// Short ways to work in the lessons.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PATIENTLY } from "./code.js";
import { accessibilityFaults } from "./game.js";
import { expect, ROOT } from "./index.js";

export const LANGUAGES = ["en", "zh-CN"];
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const unescaped = (html) => html.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

export const feedback = (page) => page.locator(".exercise [role=status] .note");
/** Those that are typed in or chosen from a list. The game has fields of its own, in another form. */
export const fields = (page) => page.locator(".exercise > div > form").locator("input[type=number], select, textarea");
export const checkButton = (page) => page.locator(".exercise > div > form .primary");
export const editorOf = (page) => page.locator(".exercise .cm-content:visible");
/** The code in the chosen language is its value. */
export const codeField = (page) => page.locator(".code-field textarea:enabled");

/** As docs/lessons.md says: the strict policy, for all but the frame that closes a bot in. */
export function hostStrictly(site) {
  site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  site.route("code/closed.html", { body: read("www/code/closed.html"), headers: { "content-security-policy": "" } });
}

export async function openLesson(page, name, language = "en") {
  await page.goto(`lessons/${name}.html${language === "en" ? "" : `?lang=${language}`}`);
  await page.locator("main").waitFor();
}

/** Fills the exercise's fields in order. */
export async function type(page, values) {
  for (const [index, value] of values.entries()) {
    const field = fields(page).nth(index);
    const isSelect = await field.evaluate(({ localName }) => localName === "select");
    await (isSelect ? field.selectOption(value) : field.fill(String(value)));
  }
}

/** Chooses the bot's language, waits for its editor, and pastes the code, if any, over all that is there. */
export async function writeBot(page, language, code) {
  await page.getByLabel(language, { exact: true }).check();
  await page.locator(".code-field").scrollIntoViewIfNeeded();
  await editorOf(page).click();
  if (code === undefined) return;
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(code);
}

/** Fills the fields, checks the answer and expects the verdict of that name. */
export async function answer(page, values, verdict) {
  await type(page, values);
  await checkButton(page).click();
  await expect(checkButton(page)).toHaveAttribute("aria-disabled", "false", PATIENTLY);
  const words = await feedback(page).textContent();
  expect(await feedback(page).getAttribute("data-verdict"), `${values}: ${words}`).toBe(verdict);
  expect(words).not.toMatch(verdict === "fault" ? /\{\w+\}/ : /undefined|NaN|\{\w+\}/);
}

export async function expectAccessibleAndUnclipped(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(page.viewportSize().width);
}
