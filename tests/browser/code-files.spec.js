// code.html: drafts, files, links and mods.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { codeOf, editorOf, enter, openCode, press, runCode } from "./support/code.js";
import { button } from "./support/game.js";
import { expect, ROOT } from "./support/index.js";
import { download, drop } from "./support/lab.js";
import { test, writeFiles } from "./support/release.js";

const MINE = "const bot = () => []; // 我的 <b>&#";

test("each game's draft and the choices survive a reload, a new visit and a change of language", async ({ page }) => {
  await openCode(page);
  await page.getByLabel("Brawler").check();
  await page.getByLabel("Preset").selectOption("easy");
  await enter(page, MINE);
  for (const leave of [() => page.reload(), () => openCode(page), () => page.getByRole("link", { name: "简体中文" }).click()]) {
    await leave();
    await expect.poll(() => codeOf(page)).toBe(MINE);
    await expect(page.locator("[name=preset]")).toHaveValue("easy");
  }
  await page.locator("#games [value=flappy]").check();
  expect(await codeOf(page)).toContain("function bot");
  await page.locator("#games [value=brawler]").check();
  expect(await codeOf(page)).toBe(MINE);
});

test("a released draft opens, and two tabs show the same one", async ({ page, context }) => {
  await openCode(page);
  await page.evaluate(() => localStorage.setItem("stepcade.code.flappy.javascript", '{"format":1,"text":"// old","earlier":[]}'));
  const second = await context.newPage();
  await openCode(second);
  expect(await codeOf(second)).toBe("// old");
  await enter(second, MINE);
  await expect.poll(() => codeOf(page)).toBe(MINE);
});

test("without storage the page works, and says that the draft is not kept", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("forbidden"); } }));
  await openCode(page);
  await runCode(page, MINE);
  await expect(page.locator("#unsaved")).toContainText("not keeping your draft");
  await expect(page.locator("#status")).toContainText("lost after");
});

test("a link brings its code and course, runs nothing, and keeps the draft that it replaces", async ({ page }) => {
  await openCode(page, "game=planes&preset=hard&seed=9");
  await enter(page, MINE);
  await button(page, "Link…").click();
  const link = await page.locator("#link").textContent();
  await page.keyboard.press("Escape");
  await enter(page, "// later");
  await page.getByLabel("Flappy").check();

  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await page.goto(link);
  await expect(page.locator("#message")).toContainText("only when you press Run. Your earlier draft is under Open.");
  expect([await codeOf(page), await page.getByLabel("Preset").inputValue(), await page.locator("[name=seed]").inputValue()]).toEqual([MINE, "hard", "9"]);
  await button(page, "Open…").click();
  await button(page, /1 lines/).click();
  await page.reload();
  await expect.poll(() => codeOf(page)).toBe("// later");

  await page.goto(link.slice(0, link.indexOf("&")));
  await expect(page.locator("#message")).toContainText("cut short");
  expect([await codeOf(page), workers]).toEqual(["// later", []]);
});

test("a file opens however it was saved, and a wrong one changes nothing", async ({ page, folder }) => {
  const code = "function bot() {\n  return []; // 好\n}";
  await writeFiles(folder, {
    "utf16.js": Buffer.from(`\ufeff${code.replaceAll("\n", "\r\n")}`, "utf16le"),
    "bot.js.txt": `\ufeff${code}`,
    "Bot.java": "class Bot {}",
    "photo.png": Buffer.from([137, 80, 0, 0]),
    "huge.js": "x".repeat(1 << 20),
  });
  await openCode(page);
  for (const file of ["utf16.js", "bot.js.txt"]) {
    await enter(page, "// before");
    await drop(page.locator("#editor"), [join(folder, file)]);
    await expect.poll(() => codeOf(page)).toBe(code);
  }
  for (const [file, cause] of [["Bot.java", "your own machine"], ["photo.png", "is no bot"], ["huge.js", "256 KiB"]]) {
    await page.locator("#bot-file").setInputFiles(join(folder, file));
    await expect(page.locator("#message")).toContainText(cause);
  }
  expect((await download(page.locator("button#save"))).text).toBe(code);
  const java = await download(button(page, "Save a starter in Java"));
  expect(java.name).toBe("Bot.java");
  expect(java.text).toContain(await readFile(join(ROOT, "assets/bots/Stepcade.java"), "utf8"));
});

test("a bot plays a mod from a file or from the workshop, and a bad mod is refused", async ({ page, folder }) => {
  await writeFiles(folder, { "one.properties": "pipe.1.y = 300\npipe.1.gap = 400", "bad.properties": "gravty = 1" });
  await openCode(page, "game=flappy");
  await drop(page.locator("#editor"), [join(folder, "one.properties")]);
  await expect(page.getByLabel("Mod")).toHaveValue("own");
  await page.reload();
  await expect(editorOf(page)).toBeVisible();
  await page.locator("#mod-file").setInputFiles(join(folder, "bad.properties"));
  await expect(page.locator("#message")).toContainText('bad.properties: line 1: there is no key "gravty"');
  await press(page);
  await expect(page.locator("#status")).toContainText("scored 1, and won");

  await page.goto("workshop.html?game=planes");
  await button(page, "Share…").click();
  await page.getByRole("link", { name: "Write a bot for it" }).click();
  await expect(page.getByRole("radio", { name: "Plane War" })).toBeChecked();
  await page.getByLabel("Time limit").selectOption("30");
  await runCode(page, "function bot({ entities }) {\n  if (entities.length) throw entities[0].kind;\n  return [];\n}");
  await expect(page.locator("#fault")).toContainText("hornet");
});
