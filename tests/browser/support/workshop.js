// Uses the workshop as a student does.

import { writeFileSync } from "node:fs";
import { expect, open, test } from "./index.js";

/** Opens the workshop, on a mod if one is given. Returns the game beside the editor. */
export async function openWorkshop(page, game, mod, lang = "en") {
  const fragment = mod === undefined ? "" : `#${new URLSearchParams({ mod, game })}`;
  const element = await open(page, `${new URLSearchParams({ game, lang })}${fragment}`, "workshop.html");
  await expect.poll(() => element.evaluate(({ state }) => state?.tick)).toBeGreaterThan(0);
  return element;
}

export const tab = (page, name) => page.getByRole("tab", { name, exact: true }).click();
export const press = (page, name) => page.locator("#editor, #game > :not(#screen), .toolbar, dialog[open]").getByRole("button", { name, exact: true }).click();
export const field = (page, name) => page.locator("#form").getByRole("group", { name, exact: true });
export const box = (page, name) => field(page, name).getByRole("spinbutton").first();
export const draft = (page, game) => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.text, `stepcade.workshop.${game}`);

/** Types at the end of the Text tab. */
export async function append(page, text) {
  await tab(page, "Text");
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

/** Drags from a point of an element, given as shares of its size. */
export async function drag(locator, right, down, [x, y] = [0.5, 0.5]) {
  await locator.scrollIntoViewIfNeeded();
  const [bounds, { mouse }] = [await locator.boundingBox(), locator.page()];
  const from = [bounds.x + x * bounds.width, bounds.y + y * bounds.height];
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(from[0] + right, from[1] + down, { steps: 4 });
  await mouse.up();
}

/** Writes a file among the test's own, and returns its path. */
export function fileWith(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

/** A pure magenta disc on white paper, as a JPEG. */
export async function drawing(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 400 });
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, 600, 400);
    context.fillStyle = "#f0f";
    context.arc(300, 200, 120, 0, 7);
    context.fill();
    return canvas.toDataURL("image/jpeg");
  });
  return fileWith("my drawing.jpg", Buffer.from(address.split(",")[1], "base64"));
}

/** How many pixels of the game's field have that drawing's colour. */
export function magentaIn(game) {
  return game.locator(".field > canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, index) => index % 4 === 0 && red > 230 && data[index + 1] < 30 && data[index + 2] > 230).length;
  });
}
