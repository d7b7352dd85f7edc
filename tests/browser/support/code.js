// Short ways to work in code.html.

import { expect } from "./index.js";

/** Starting Python is the slowest thing that a test waits for. */
export const PATIENTLY = { timeout: 100_000 };

export const editorOf = (page) => page.getByRole("textbox", { name: /Your bot|你的机器人/ });
/** The editor leaves out the lines that are far from view, so this is for short code. */
export const codeOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

export async function openCode(page, query = "") {
  await page.goto(`code.html${/^($|#)/.test(query) ? "" : "?"}${query}`);
  await expect(editorOf(page)).toBeVisible();
  return page.locator("stepcade-game");
}

/** Pastes it over all that is there. */
export async function enter(page, code) {
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(code);
}

/** Presses Run or Score, and waits until the bot is done. */
export async function press(page, id = "#run") {
  await page.locator(id).click();
  await expect(page.locator("#stop")).toBeHidden(PATIENTLY);
}

export async function runCode(page, code) {
  await enter(page, code);
  await press(page);
}
