// The lessons on a slow or broken line.

import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "./support/index.js";
import { codeField, editorOf, feedback, type } from "./support/lessons.js";

/** Long enough for a student to answer, if the page lets them before its script has come. */
const LATE_MS = 3000;

/** A right answer to each exercise that has a few short fields. */
const ANSWERS = {
  loop: [2, 3, 0, 1, 4],
  gravity: [0.2, -6],
  states: ["Paused", "Paused", "Over", "Over", "Paused", "Running"],
  collisions: [49, 43],
  worlds: [6.1],
};

test("code that is typed as soon as the editor shows is kept, however late the exercise's script", async ({ page, site }) => {
  site.route("lessons/exercises/bot.js", () => delay(LATE_MS));
  const releaseEditor = holdBack(site, "libraries/code-editor.js");
  await page.goto("lessons/bot.html", { waitUntil: "commit" });
  await codeField(page).fill("function robot() {}");
  await expect(page.locator(".scores button")).toHaveCount(20);
  releaseEditor();
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.press("Control+Enter");
  await expect(feedback(page)).toHaveAttribute("data-verdict", "fault");
  await page.reload();
  await expect(codeField(page)).toHaveValue("function robot() {}");
});

for (const [name, values] of Object.entries(ANSWERS)) {
  test(`${name} checks the answer that was handed in, however late its script and its game`, async ({ page, site }) => {
    site.route(`lessons/exercises/${name}.js`, () => delay(LATE_MS));
    const releaseGame = holdBack(site, "core/stepcade.js");
    await page.goto(`lessons/${name}.html`, { waitUntil: "commit" });
    await type(page, values);
    await page.locator(".exercise > div > form .primary").press("Enter");
    await expect(feedback(page)).toHaveAttribute("data-verdict", "checking");

    await type(page, [name === "states" ? "Ready" : 0]);
    releaseGame();
    await expect(feedback(page)).toHaveAttribute("data-verdict", "right", { timeout: 100_000 });
  });
}

test("the prose does not wait for the wasm module", async ({ page, site }) => {
  const releaseGame = holdBack(site, "core/stepcade.js");
  for (const [address, words] of [["index.html", "nothing to install"], ["loop.html?lang=zh-CN", "固定步长"]]) {
    await page.goto(`lessons/${address}`, { waitUntil: "commit" });
    await expect(page.locator("main")).toContainText(words);
  }
  releaseGame();
  await expect(page.locator(".site-header a[hreflang=en]")).toBeVisible();
});

for (const [file, language, words] of [
  ["text/en/lessons/loop.html", "en", "could not be loaded"],
  ["text/en/pages/lessons.json", "en", "could not be loaded"],
  ["text/zh-CN/lessons/loop.html", "zh-CN", "无法加载"],
  ["lessons/frame.html", "zh-CN", "无法加载"],
  ["lessons/exercises/loop.js", "en", "could not be loaded"],
]) {
  test(`the page says so when ${file} cannot be loaded`, async ({ page, site }) => {
    site.route(file, { status: 503, body: "" });
    await page.goto(`lessons/loop.html?lang=${language}`);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("alert")).toContainText(file);
  });
}

test("a reload keeps the reader's place, however late the text", async ({ page, site }) => {
  await page.goto("lessons/loop.html#exercise");
  await expect(page.locator("#exercise")).toBeInViewport();
  await page.evaluate(() => scrollTo(0, 700));
  site.route("text/en/lessons/loop.html", () => delay(LATE_MS));
  await page.reload();
  await page.locator("main").waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(700);
});

/** Keeps a file from the page until the returned function is called. */
function holdBack(site, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.route(path, () => released);
  return release;
}
