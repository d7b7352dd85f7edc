// The lessons' addresses, and a language that is only a new folder.

import { accessibilityFaults } from "./support/game.js";
import { expect, test } from "./support/index.js";
import { codeField } from "./support/lessons.js";

const languageSwitch = (page) => page.locator(".site-header .language");

// In a subfolder, and under the policy of docs/embedding.md.
test.beforeEach(({ site }) => {
  site.prefix = "/course/arcade/";
  site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
});

test("the released addresses keep their language and their fragment", async ({ page, site }) => {
  for (const [released, shown, heading] of [
    ["loop.html#exercise", "loop.html#exercise", "Exercise: be the loop"],
    ["zh-CN/loop.html#exercise", "loop.html?lang=zh-CN#exercise", "练习：你来当游戏循环"],
    ["zh-CN/bot.html#exercise", "bot.html?lang=zh-CN#exercise", "练习：二十局全过"],
    ["zh-CN/", "?lang=zh-CN", "游戏是怎么运转的"],
  ]) {
    await page.goto(site.url(`lessons/${released}`));
    await expect(page).toHaveURL(site.url(`lessons/${shown}`));
    await expect(page.getByRole("heading", { name: heading })).toBeInViewport();
  }
});

test("what students have stored shows in every language", async ({ page, site }) => {
  await page.addInitScript(() => {
    localStorage.setItem("stepcade.lessons.solved.states", "yes");
    localStorage.setItem("stepcade.lessons.bot", "const bot = ({tick}) => [];");
  });
  for (const folder of ["lessons", "lessons/zh-CN"]) {
    await page.goto(site.url(`${folder}/index.html`));
    await expect(page.locator(".solved:visible")).toHaveAttribute("data-solved", "states");
    await page.goto(site.url(`${folder}/bot.html`));
    await expect(codeField(page)).toHaveValue("const bot = ({tick}) => [];");
  }
});

test("a tag finds the nearest language, and nothing but a language", async ({ page, site }) => {
  for (const [tag, language] of [["zh", "zh-CN"], ["en-GB", "en"], ["xx", "en"], ["", "en"], ["..", "en"], ["<b>/../zh-CN", "en"]]) {
    await page.goto(site.url(`lessons/index.html?lang=${encodeURIComponent(tag)}`));
    await page.locator("main").waitFor();
    await expect(page.locator("html"), tag).toHaveAttribute("lang", language);
  }
  const texts = site.requests.filter((path) => /\/text\/|lessons\.json/.test(path));
  expect(texts.filter((path) => !/\/text\/[\w-]+\/(pages\/(site|lessons)\.json|lessons\/index\.html)$/.test(path))).toEqual([]);
});

test.describe("a third language, half translated", () => {
  test.use({ viewport: { width: 320, height: 640 } });

  test.beforeEach(({ site }) => {
    site.route("text/fr/pages/site.json", JSON.stringify({ "nav.lessons": "Leçons" }));
    site.route("text/fr/pages/lessons.json", JSON.stringify({ "loop.title": "La boucle de jeu" }));
    site.route("text/fr/lessons/loop.html", '<p>Un jeu fait trois choses.</p> <slot name="exercise"></slot>');
    // The module lists the folders that there were when it was built, so this adds French to its list.
    const withFrench = `export * from "./language.js?real";
      import { languages as built } from "./language.js?real";
      export const languages = async () => [...(await built()), { tag: "fr", name: "Français" }];`;
    site.route("language.js", (request) => (request.url.endsWith("?real") ? undefined : withFrench));
  });

  test("is in the switch, and has English in its gaps", async ({ page, site }) => {
    await page.goto(site.url("lessons/loop.html"));
    await expect(languageSwitch(page)).toHaveText([/中文/, "Français"]);
    await languageSwitch(page).last().click();
    await expect(page).toHaveTitle("La boucle de jeu · Stepcade");
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expect(page.locator("main")).toContainText("Un jeu fait trois choses.");
    await expect(page.locator("#exercise")).toHaveText("Exercise: be the loop");
    await expect(languageSwitch(page)).toHaveText(["English", /中文/]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  });

  test("shows a lesson that it lacks in English, and stays the reader's language", async ({ page, site }) => {
    await page.goto(site.url("lessons/gravity.html?lang=fr"));
    await expect(page.getByText("Gravity does not move the bird.")).toHaveAttribute("lang", "en");
    await expect(page.locator("stepcade-game[lab]")).toHaveAttribute("lang", "en");
    await expect(page.getByRole("link", { name: "Leçons" })).toHaveAttribute("href", site.url("lessons/index.html?lang=fr"));
    await expect(languageSwitch(page)).toHaveCount(2);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("link", { name: "La boucle de jeu" }).click();
    await expect(page).toHaveURL(site.url("lessons/loop.html?lang=fr"));
  });
});
