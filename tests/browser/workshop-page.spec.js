// The workshop as a page: drafts, files, links, the builder, languages and screens of every size.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { choose, download as downloadFromBuilder } from "./support/builder.js";
import { accessibilityFaults, call, noticeOf, openHost, stateOf } from "./support/game.js";
import { expect, native, open, ROOT, test } from "./support/index.js";
import { download, drop } from "./support/lab.js";
import { append, box, draft, drawing, fileWith, magentaIn, openWorkshop, press, tab } from "./support/workshop.js";

const COURSE = '# "My" <course> & 赛道\n\npipe_gap = 200\npipe.1.y = 300\npipe.2.y = 260\n';

/** Lets the bot play to the end. */
async function outcomeIn(game) {
  await game.evaluate((element) => element.ready.then(() => (element.bot = true)));
  await call(game, "start", { seed: 1 });
  const { won, score, checksum } = await call(game, "step", 2000);
  return { won, score, checksum };
}

test("a draft outlasts a reload and a change of game, and two tabs share it", async ({ page, context }) => {
  await openWorkshop(page, "flappy", COURSE);
  await box(page, "y").fill("310");
  await page.getByRole("radio", { name: "Brawler" }).check();
  await page.getByRole("radio", { name: "Flappy" }).check();
  await page.reload();
  await expect(box(page, "y")).toHaveValue("310");

  const second = await context.newPage();
  await openWorkshop(second, "flappy");
  await box(second, "y").fill("320");
  await expect(box(page, "y")).toHaveValue("320");
  await box(page, "swing").fill("15");
  await expect(box(second, "swing")).toHaveValue("15");
  expect(await draft(second, "flappy")).toBe(COURSE.replace("300\n", "320\npipe.1.swing = 15\n"));
});

test("a draft of format 1 opens, and one that a link replaces is kept", async ({ page }) => {
  await page.goto("icon.svg");
  await page.evaluate((saved) => localStorage.setItem("stepcade.workshop.flappy", saved), readFileSync(join(ROOT, "tests/cases/workshop/draft-1.json"), "utf8"));
  await openWorkshop(page, "flappy", COURSE);
  await expect(page.locator("#message")).toContainText("kept under Open");
  await page.reload();
  await press(page, "Open…");
  await expect(page.locator("#earlier button")).toHaveCount(2);
  await page.locator("#earlier button").first().click();
  await expect(box(page, "y")).toHaveValue("222");
});

test("without storage the workshop works, and says that the draft is not kept", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new Error("forbidden"); } }));
  await openWorkshop(page, "flappy");
  await box(page, "y").fill("333");
  await expect(page.locator("#unsaved")).toContainText("will not keep your draft");
  await page.getByRole("radio", { name: "Brawler" }).check();
  await page.getByRole("radio", { name: "Flappy" }).check();
  await expect(box(page, "y")).toHaveValue("333");
});

test("a saved file plays in the command, and opens again in its own game, as Notepad saves it too", async ({ page }) => {
  await openWorkshop(page, "flappy", COURSE);
  await press(page, "Share…");
  const file = await download(page.getByRole("button", { name: "Save as a file" }));
  expect(file).toMatchObject({ name: "flappy-mod.properties", text: COURSE });
  expect(native(["run", "flappy", "--config", file.path, "--bot"])).toMatchObject([{ won: true, score: 2 }]);

  await openWorkshop(page, "planes");
  const changed = COURSE.replace("260", "270");
  await drop(page.locator("#panel"), [fileWith("mod.txt", Buffer.from(`\ufeff${changed.replaceAll("\n", "\r\n")}`, "utf16le"))]);
  await expect(page.getByRole("radio", { name: "Flappy" })).toBeChecked();
  await expect.poll(() => draft(page, "flappy")).toBe(changed);
  await drop(page.locator("#panel"), [fileWith("huge.properties", "#".repeat(3 << 20))]);
  await expect(page.locator("#message")).toContainText(/^huge.properties: .*256/);
  expect(await draft(page, "flappy")).toBe(changed);
});

test("a drop says which file was opened, and a zip is to be unpacked", async ({ page }) => {
  await openWorkshop(page, "flappy");
  await drop(page.locator("#panel"), [fileWith("mods.zip", "PK\x03\x04\0\0")]);
  await expect(page.locator("#message")).toHaveText("mods.zip is an archive. Unpack it, and drop one mod at a time.");
  await drop(page.locator("#panel"), [fileWith("ann.properties", COURSE)]);
  await expect(page.locator("#message")).toHaveText("Opened ann.properties.");
  const files = [fileWith("bo.replay", "stepcade-1-"), fileWith("bo.properties", "gravity = 0.3\n"), fileWith("cy.properties", "gravity = 0.4\n")];
  await drop(page.locator("#panel"), files);
  await expect(page.locator("#message")).toHaveText(/^Opened only bo.properties, of 3 files.*kept under Open/);
  expect(await draft(page, "flappy")).toBe("gravity = 0.3\n");
});

test("a link that was cut short is an error, in the arcade, the workshop and the builder", async ({ page }) => {
  const cut = `#${new URLSearchParams({ mod: COURSE, game: "flappy" })}`.slice(0, -14);
  await expect(noticeOf(await open(page, cut))).toContainText("cut short");
  await page.goto(`workshop.html${cut}`);
  await expect(page.locator("#message")).toContainText("cut short");
  await page.goto(`builder.html?game=flappy${cut}`);
  await expect(page.locator("#mod-faults")).toContainText("cut short");
});

test("the builder takes the mod into a link, an iframe, a tag and a single file", async ({ page, site }) => {
  const { won, score, checksum } = native(["run", "flappy", "--config", fileWith("course.properties", COURSE), "--seed", 1, "--bot"])[0];
  await openWorkshop(page, "flappy", COURSE);
  await press(page, "Share…");
  await page.getByRole("link", { name: "Put it in a course" }).click();
  await page.locator("#take").waitFor();
  await page.reload();
  await expect(page.getByRole("spinbutton", { name: "pipe_gap", exact: true })).toHaveValue("200");
  const snippets = {};
  for (const kind of ["Link", "Iframe", "Tag"]) snippets[kind] = await choose(page, kind).then(() => page.locator("#snippet").textContent());
  expect(snippets.Tag.split("\n")).toHaveLength(2);
  await choose(page, "One file");
  const single = await downloadFromBuilder(page, test.info().outputPath());
  await page.getByRole("link", { name: "Edit it in the workshop" }).click();
  await expect(box(page, "y")).toHaveValue("300");

  for (const address of [snippets.Link, pathToFileURL(single).href]) {
    await page.goto(address);
    expect(await outcomeIn(page.locator("stepcade-game")), address).toEqual({ won, score, checksum });
  }
  await openHost(page, site, snippets.Tag);
  expect(await outcomeIn(page.locator("stepcade-game"))).toEqual({ won, score, checksum });
  site.route("/frame.html", `<!doctype html>${snippets.Iframe}`);
  await page.goto("/frame.html");
  const framed = page.frameLocator("iframe").locator("stepcade-game");
  await expect.poll(async () => (await stateOf(framed))?.phase).toBe("ready");
  expect(await outcomeIn(framed)).toEqual({ won: true, score, checksum });
});

test("the builder refuses a mod with faults, and keeps the one that it has", async ({ page }) => {
  const game = await open(page, "game=flappy", "builder.html");
  await page.locator("#take").waitFor();
  await page.locator("#mod-file").setInputFiles(fileWith("good.properties", COURSE));
  await expect(page.locator("#mod-state")).toContainText("3 settings");
  await page.locator("#mod-file").setInputFiles(fileWith("bad.properties", "pipe.1.yy = 3\npipe.2.y = high"));
  await expect(page.locator("#mod-faults")).toHaveText(/line 1: .*\nline 2: /);
  await expect(game).toHaveAttribute("mod", /pipe.2.y=260/);
  await page.locator("#mod-remove").click();
  await expect(game).not.toHaveAttribute("mod");
});

test("every table, field and choice has its words in Chinese, and no others", async ({ page }) => {
  await openWorkshop(page, "planes");
  const wanted = await page.evaluate(async () => {
    const { core, games } = await import("./workshop/shop.js");
    return games.flatMap(({ name: game, tunables }) => {
      const { tables, choices } = core.modSchema({ game });
      const keysOf = (path, { name, columns }) =>
        [name, path, ...columns.flatMap((column) => [column.name, `${path}.${column.name}`, `unit.${column.unit}`])];
      const ofChoices = Object.entries(choices).flatMap(([set, calls]) =>
        calls.flatMap((call) => keysOf(`${["Motion", "Part"].includes(set) ? "all" : game}.${set}.${call.name}`, call)));
      return [...tables.flatMap((table) => keysOf(`${game}.${table.name}`, table)), ...ofChoices, ...tunables.map(({ unit }) => `unit.${unit}`)];
    });
  });
  const translated = JSON.parse(readFileSync(join(ROOT, "assets/text/zh-CN/pages/fields.json"), "utf8"));
  expect(Object.keys(translated).sort()).toEqual([...new Set(wanted)].filter((key) => !["unit.", "unit.×"].includes(key)).sort());
});

for (const [lang, width, height] of [["en", 1366, 768], ["zh-CN", 820, 1180], ["en", 360, 740]]) {
  test(`axe-core finds nothing in any tab, and nothing is too wide, in ${lang} at ${width} × ${height}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const game of ["flappy", "planes"]) {
      await openWorkshop(page, game, undefined, lang);
      for (const name of await page.getByRole("tab").allTextContents()) {
        await tab(page, name);
        expect.soft(await accessibilityFaults(page), `${game} ${name}`).toEqual([]);
        const overflows = await page.evaluate(() => [document.documentElement, document.querySelector("#panel")].map((part) => part.scrollWidth - part.clientWidth));
        expect.soft(overflows, `${game} ${name}`).toEqual([0, 0]);
      }
    }
    for (const opener of ["#open", "#share"]) {
      await page.locator(opener).click();
      expect.soft(await accessibilityFaults(page), opener).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
}

test("a mod's words and files stay text, and fetch nothing", async ({ page }) => {
  const png = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
  await openWorkshop(page, "planes", `enemy.x1.picture = data:"); url("//example.invalid/a;base64,${png}\nstage.1.title = <img src=x onerror=alert(1)>\n`);
  await expect(page.locator("#faults")).toBeHidden();
  await tab(page, "Stages");
  await expect(page.getByRole("textbox", { name: "title", exact: true })).toHaveValue("<img src=x onerror=alert(1)>");
  await append(page, "# <b>\n");
  await expect(page.locator("main img[src=x], #text b")).toHaveCount(0);
});

test("under plain Trunk the page says what to run", async ({ page, site }) => {
  site.route("/libraries/codemirror.js", () => ({ status: 404, body: "" }));
  await page.goto("workshop.html");
  await expect(page.locator("#failure")).toContainText("run scripts/serve");
});

test("it works under the policy that its page in the manual gives, and its pictures under the strict one", async ({ page, site }) => {
  const violations = [];
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()));
  site.headers["content-security-policy"] = /^default-src.*/m.exec(readFileSync(join(ROOT, "docs/workshop.md"), "utf8"))[0];
  const game = await openWorkshop(page, "planes");
  await drop(page.locator("#form h2"), [await drawing(page)]);
  await expect.poll(() => magentaIn(game)).toBeGreaterThan(300);
  await append(page, "# typed\n");

  site.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  await open(page, `seed=1#${new URLSearchParams({ mod: await draft(page, "planes"), game: "planes" })}`);
  await call(game, "step", 220);
  await expect.poll(() => magentaIn(game)).toBeGreaterThan(300);
  expect(violations).toEqual([]);
});

test("each mod in the recipes and the READMEs plays", () => {
  const text = ["docs/recipes.md", "README.md", "README.zh-CN.md"].map((file) => readFileSync(join(ROOT, file), "utf8")).join();
  const mods = [...text.matchAll(/```properties\n(.*?)```/gs)].map(([, mod]) => mod);
  const ends = mods.map((mod) => {
    const game = mod.includes("pipe.") ? "flappy" : mod.includes("attack.") ? "brawler" : "planes";
    return native(["run", game, "--config", fileWith("recipe.properties", mod), "--seed", 1, "--bot", "--ticks", 3000])[0];
  });
  expect(ends.map(({ won }) => won)).toEqual([false, false, true, true, false, false, false]);
});
