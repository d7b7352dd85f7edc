// The embed builder: what it shows is what its text and files then play.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { choose, download, openBuilder } from "./support/builder.js";
import { stateOf } from "./support/game.js";
import { expect, native, ROOT } from "./support/index.js";
import { download as downloadFrom, drop } from "./support/lab.js";
import { test, whenReady } from "./support/release.js";

const box = (page, name) => page.getByRole("spinbutton", { name, exact: true });

async function setUpMoon(page) {
  const preview = await openBuilder(page);
  await choose(page, "Classic");
  await page.getByLabel("Seed").fill("7");
  await box(page, "gravity").fill("0.2");
  await page.getByRole("checkbox", { name: "gap_centered" }).check();
  await page.getByLabel("Language").selectOption("zh-CN");
  await page.getByLabel("Timeline").check();
  await page.getByLabel("Hitboxes").check();
  await page.getByLabel("Start muted").check();
  return preview;
}

async function expectMoon(game) {
  await whenReady(game);
  const [expected] = native("run flappy --preset classic --seed 7 --set gravity=0.2 --set gap_centered=true --ticks 20".split(" "));
  const { seed, checksum } = await game.evaluate((element) => element.step(20));
  expect({ seed, checksum }).toEqual({ seed: 7, checksum: expected.checksum });
  for (const [name, value] of Object.entries({ lang: "zh-CN", lab: "timeline,hitboxes", muted: "" })) {
    await expect(game).toHaveAttribute(name, value);
  }
}

test("the preview, the iframe, the tag, the link and the file are one game", async ({ page, context, site, otherSite, guard, folder }) => {
  site.prefix = "/course/week%203/";
  site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  guard.origins.add(otherSite.origin);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await expectMoon(await setUpMoon(page));

  await page.getByLabel("Height in pixels").fill("520");
  const copied = {};
  for (const kind of ["Iframe", "Tag", "Link"]) {
    await choose(page, kind);
    await page.getByRole("button", { name: "Copy", exact: true }).click();
    await expect(page.locator("#outcome")).toHaveText("Copied");
    copied[kind] = await page.evaluate(() => navigator.clipboard.readText());
  }
  await choose(page, "One file");
  const file = await download(page, folder);

  // The course is on another origin, and the arcade's host sends no CORS header.
  await page.goto(otherSite.route("iframe.html", `<!doctype html>${copied.Iframe}`));
  await expectMoon(page.frameLocator("iframe").locator("stepcade-game"));
  expect((await page.locator("iframe").boundingBox()).height).toBe(520);
  await page.goto(otherSite.route("tag.html", `<!doctype html>${copied.Tag}`));
  await expectMoon(page.locator("stepcade-game"));
  expect((await page.locator("stepcade-game").boundingBox()).height).toBe(520);
  for (const address of [copied.Link, pathToFileURL(file).href]) {
    await page.goto(address);
    await expectMoon(page.locator("stepcade-game"));
  }
});

test("every preset of every game shows untuned, and tuning stays with its game", async ({ page }) => {
  const preview = await openBuilder(page);
  await page.evaluate(() => addEventListener("stepcade:error", ({ detail }) => reportError(new Error(detail.message))));
  for (const game of await page.evaluate(() => customElements.get("stepcade-game").games)) {
    await page.locator(`[name=game][value=${game.name}]`).check();
    for (const preset of game.presets) {
      await page.locator(`[name=preset][value=${preset.name}]`).check();
      await expect.poll(() => stateOf(preview)).toMatchObject({ game: game.name, preset: preset.name });
      await expect(page.locator(".tunable")).toHaveCount(game.tunables.length);
      await expect(page.locator("#snippet")).toContainText(`game=${game.name}`);
      await expect(page.locator("#snippet")).not.toContainText("tuning");
      await page.getByRole("slider").first().press("End");
      await expect(preview).toHaveAttribute("tuning", /^\w+=[-\d.]+$/);
      await page.getByRole("button", { name: "Back to the preset" }).click();
      await expect(preview).not.toHaveAttribute("tuning");
    }
    await page.getByRole("slider").first().press("End");
  }
  await choose(page, "All, with the menu");
  await expect.poll(async () => (await stateOf(preview)).phase).toBe("menu");
  await choose(page, "SCORM");
  await expect(page.locator("#problem")).toContainText("needs one game");
});

test("a bad number is named, and nothing can be taken until it is mended", async ({ page }) => {
  await openBuilder(page);
  const copy = page.getByRole("button", { name: "Copy", exact: true });
  for (const [input, bad, message] of [
    [box(page, "gravity"), "9", "gravity: give a number from 0 to 5."],
    [box(page, "pipe_gap"), "", "pipe_gap: give a number from 30 to 500."],
    [page.getByLabel("Seed"), "1.5", "Seed: give a whole number from 0 to 4294967295."],
    [page.getByLabel("Height in pixels"), "12", "Height in pixels: give a whole number from 240 to 2000."],
  ]) {
    const good = await input.inputValue();
    await input.fill(bad);
    await expect(page.locator("#problem")).toHaveText(message);
    await expect(copy).toBeDisabled();
    await input.fill(good);
    await expect(copy).toBeEnabled();
  }
});

test("a run in the preview shows what a score is worth", async ({ page }) => {
  const preview = await openBuilder(page, "game=flappy&seed=7");
  await choose(page, "SCORM");
  const { score } = await preview.evaluate((element) => {
    element.bot = true;
    element.step(600);
    element.bot = null;
    return element.step(600);
  });
  expect(score).toBeGreaterThan(0);
  await expect(page.locator("#sample")).toHaveText(`Your last run in step 2 scored ${score}.`);
});

test("a download that cannot be made says why", async ({ page, site }) => {
  await openBuilder(page);
  site.route("pack/gradebook.js", { status: 404, body: "Not found" });
  await choose(page, "SCORM");
  await page.locator("#download").click();
  await expect(page.locator("#problem")).toHaveText("The download could not be made: pack/gradebook.js (404)");
});

test("under plain Trunk, a download says what to run, and the tag names a script that is there", async ({ page, site }) => {
  site.route("builder.html", await readFile(join(ROOT, "www/builder.html")));
  await openBuilder(page);
  for (const kind of ["One file", "SCORM"]) {
    await choose(page, kind);
    await expect(page.locator("#problem")).toContainText("run scripts/serve");
    await expect(page.locator("#download")).toBeDisabled();
  }
  await choose(page, "Tag");
  await expect(page.locator("#problem")).toBeEmpty();
  await expect(page.locator("#snippet")).toContainText(site.url("stepcade.js"));
});

test("the other language keeps the choices, and has every text", async ({ page }) => {
  await setUpMoon(page);
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.getByRole("spinbutton", { name: "gravity", exact: true })).toHaveValue("0.2");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expectMoon(page.locator("stepcade-game"));
  const texts = await page.locator("[data-text], .tunable small, #choices .pills span, #ready option").allTextContents();
  expect(texts.filter((text) => !/\p{Script=Han}/u.test(text))).toEqual(["Iframe", "SCORM"]);
});

test("it fits a small phone, and axe finds no fault", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openBuilder(page, "game=brawler");
  await page.evaluate(await readFile(join(ROOT, "node_modules/axe-core/axe.min.js"), "utf8"));
  for (const kind of ["Iframe", "SCORM"]) {
    await choose(page, kind);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const { violations } = await page.evaluate(() => window.axe.run({ exclude: "stepcade-game" }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

test("another game, another preset, a reload and another language lose no work", async ({ page }) => {
  await setUpMoon(page);
  await choose(page, "A run");
  await page.getByLabel("Title", { exact: true }).fill("Week 3");
  await page.getByLabel("Instructions").fill("Fly \\ low.\n#2 & <b>");
  await page.getByLabel("Score that earns").fill("12");
  await page.getByLabel("Allow a slower game").check();
  await choose(page, "Link");
  const link = await page.locator("#snippet").textContent();
  for (const name of ["Remix", "Plane War", "Flappy", "Classic"]) await choose(page, name);
  await expect(page.locator("#snippet")).toHaveText(link);
  await page.reload();
  await expect(page.locator("#snippet")).toHaveText(link);
  await expect(page.locator("stepcade-game .instructions")).toHaveText("Fly \\ low.\n#2 & <b>");
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.locator("#snippet")).toHaveText(link);
});

test("a decimal comma is a point, and what is tuned in the preview is in the result", async ({ page }) => {
  const preview = await openBuilder(page, "game=flappy&lab=tuning");
  await box(page, "gravity").selectText();
  await page.keyboard.type("0,4");
  await page.keyboard.press("Tab");
  await expect(preview).toHaveAttribute("tuning", "gravity=0.4");

  await preview.getByRole("textbox", { name: "pipe_gap", exact: true }).fill("222");
  await page.keyboard.press("Enter");
  await expect(box(page, "pipe_gap")).toHaveValue("222");
  await expect(page.locator("#snippet")).toContainText("tuning=gravity%3D0.4%3Bpipe_gap%3D222");
});

test("an assignment's file opens as it was, also under earlier rules", async ({ page }) => {
  const preview = await openBuilder(page, "game=planes");
  const path = join(ROOT, "tests/cases/hand-ins/format-1.properties");
  await page.locator("#mod-file").setInputFiles(path);
  await expect(preview.getByRole("heading", { name: "第三周" })).toBeVisible();
  const saved = await downloadFrom(page.getByRole("button", { name: "Save the assignment's file" }));
  const lines = (text) => text.split("\n").filter(Boolean).sort();
  expect(lines(saved.text)).toEqual(lines(await readFile(path, "utf8")));
  await expect(page.locator("#presets span")).toHaveText(["Arcade", "Classic", "Remix"]);
});

for (const lang of ["en", "zh-CN"]) {
  test(`each ready-made assignment opens, in ${lang}`, async ({ page }) => {
    const preview = await openBuilder(page, `lang=${lang}`);
    const options = (await page.locator("#ready option").all()).slice(1);
    expect(options).toHaveLength(6);
    for (const option of options) {
      const [name, title] = [await option.getAttribute("value"), await option.textContent()];
      await page.locator("#ready").selectOption(name);
      await expect(preview.getByRole("heading", { name: title })).toBeVisible();
      await expect(page.locator("#snippet")).toContainText(name.endsWith("program") ? "code.html" : "embed.html");
      await expect(page.locator("#yardstick:not([aria-busy])")).toHaveText(/\b1?\d%.*100%/);
    }
  });
}

test("a dropped assignment or mod opens, as a picked one does", async ({ page }) => {
  const moon = join(ROOT, "assets/mods/flappy/moon.properties");
  const preview = await openBuilder(page, "game=");
  await drop(page.locator("h1").first(), [moon]);
  await expect(page.locator("#mod-faults")).toBeInViewport();
  await expect(page.locator("#mod-faults")).toContainText("Choose the game first");
  await drop(preview, [join(ROOT, "tests/cases/hand-ins/week3.properties")]);
  await expect(page.getByRole("radio", { name: "A run" })).toBeChecked();
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  await drop(page.locator("h1").first(), [moon]);
  await expect(page.locator("#mod-state")).toContainText("A mod with");
});

test("a program's frame has room to write in, unless the teacher sets its height", async ({ page, site }) => {
  await openBuilder(page, "game=flappy&preset=gauntlet");
  const height = page.getByLabel("Height in pixels");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Seed").blur();
  await page.reload();
  await expect(height).toHaveValue("600");
  await choose(page, "A program");
  await expect(height).toHaveValue("850");
  const snippet = await page.locator("#snippet").textContent();
  await height.fill("600");
  await height.blur();
  await page.reload();
  await expect(height).toHaveValue("600");

  await page.goto(site.route("course.html", `<!doctype html><div style="width: 800px">${snippet}</div>`));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".cm-line").first()).toBeVisible();
  await expect(frame.locator(".site-header")).toBeHidden();
  expect((await frame.locator("#editor").boundingBox()).height).toBeGreaterThan(250);
  const lacking = await frame.locator("#course select").evaluateAll((selects) => selects.map((select) => {
    const given = select.offsetWidth;
    select.style.width = "max-content";
    return Math.max(select.offsetWidth - given, 0);
  }));
  expect(lacking).toEqual([0, 0, 0]);
});
