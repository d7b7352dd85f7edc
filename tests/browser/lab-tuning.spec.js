// The lab's sliders, the path ahead, and tuning files in and out.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pointIn } from "./support/devices.js";
import { stateOf } from "./support/game.js";
import { expect, open, ROOT, test } from "./support/index.js";
import { colourAt, download, drop, labButton, middle, number, picture, record, slider, TOOLS } from "./support/lab.js";

const CASES = join(ROOT, "tests/cases/tuning");
const CLASSIC = "game=flappy&preset=classic&lab=tuning";
const values = (game) => game.locator("[name=number]").evaluateAll((fields) => fields.map((field) => field.value));

async function pick(game, file) {
  const [chooser] = await Promise.all([game.page().waitForEvent("filechooser"), labButton(game, "Load…").click()]);
  await chooser.setFiles(file);
}

test("every tunable of every game has a row with its range and description", async ({ page }) => {
  const game = await open(page, "lab=tuning&lang=zh-CN");
  for (const { name, tunables } of await game.evaluate((element) => element.constructor.games)) {
    await game.evaluate((element, name) => (element.game = name), name);
    const rows = () => game.locator(".dials > div").evaluateAll((all) => Object.fromEntries(all.map((row) => {
      const { ariaLabel, min, max } = row.querySelector("[name=slider]");
      return [ariaLabel, [+min, +max, row.querySelector("small").textContent]];
    })));
    await expect.poll(rows).toEqual(Object.fromEntries(tunables.map(({ name, min, max, description }) => [name, [min, max, description["zh-CN"]]])));
  }
});

test("the featured keys come first, and the rest are one press away", async ({ page }) => {
  const game = await open(page, CLASSIC);
  const keys = game.locator(".dials code:visible");
  await expect(keys).toHaveText(["gravity", "jump_force", "pipe_speed", "pipe_gap", "pipe_spacing", "bird_grace"]);
  await labButton(game, "Show 33 more").click();
  await expect(keys).toHaveCount(39);
  await game.getByRole("checkbox", { name: "ceiling_kills" }).uncheck();
  await labButton(game, "Show fewer").click();
  await expect(labButton(game, "Show 33 more (1 changed)")).toBeVisible();
  expect((await download(labButton(game, "Save"))).text).toContain("\nceiling_kills=0\n");
});

test("a typed value between two steps is on its slider, and the arrow keys come back to it", async ({ page }) => {
  const game = await open(page, CLASSIC);
  await number(game, "gravity").fill("0.125");
  await page.keyboard.press("Enter");
  await expect(slider(game, "gravity")).toHaveValue("0.125");
  for (const [key, value] of [["ArrowRight", "0.13"], ["ArrowLeft", "0.125"], ["ArrowDown", "0.12"], ["End", "5"]]) {
    await slider(game, "gravity").press(key);
    await expect(number(game, "gravity")).toHaveValue(value);
  }
});

test("a slider that resizes the field stays under the pointer", async ({ page }) => {
  const game = await open(page, CLASSIC);
  await labButton(game, /^Show/).click();
  const width = slider(game, "game_width");
  await width.focus();
  const [box, start] = [await width.boundingBox(), await pointIn(width, 0.2)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const across of [0.4, 0.6, 0.8, 1]) {
    await page.mouse.move(box.x + box.width * across, start.y);
    await picture(game);
    expect(await width.boundingBox()).toEqual(box);
  }
  await page.mouse.up();
  await expect(number(game, "game_width")).toHaveValue("1920");
});

test("the path ahead bends as a slider moves, and is the path that the bird then takes", async ({ page }) => {
  const game = await open(page, CLASSIC);
  const { player } = await game.evaluate((element) => {
    element.start({ seed: 7, paused: true });
    element.step(40, ["primary"]);
    return element.seek(0);
  });
  const { x, y } = middle(player);
  const after30 = (gravity) => ({ x: x + 90, y: y - 300 + gravity * 465 });
  await expect.poll(() => colourAt(game, after30(0.5))).toBe("#ffc93c");
  const first = await picture(game);

  await slider(game, "gravity").focus();
  for (let press = 0; press < 10; press++) await page.keyboard.press("ArrowRight");
  await expect(number(game, "gravity")).toHaveValue("0.6");
  await expect.poll(() => colourAt(game, after30(0.6))).toBe("#ffc93c");
  expect(await colourAt(game, after30(0.5))).not.toBe("#ffc93c");
  await labButton(game, "Reset").click();
  await expect.poll(async () => (await picture(game)) === first).toBe(true);

  await number(game, "gravity").fill("0.6");
  await page.keyboard.press("Enter");
  const flown = await game.evaluate((element) => element.step(30, ["primary"]).player);
  expect(middle(flown).y).toBeCloseTo(after30(0.6).y);
});

test("a slider is dragged by the mouse, and a bad number is refused with the cause", async ({ page }) => {
  const game = await open(page, CLASSIC);
  await record(game, 10);
  const { x, y, width, height } = await slider(game, "pipe_speed").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 5, y + height / 2, { steps: 3 });
  await page.mouse.up();
  expect((await stateOf(game)).entities[0].vx).toBe(-20);

  await number(game, "gravity").fill("0,4");
  await page.keyboard.press("Enter");
  await expect(game.getByRole("alert")).toContainText("write a decimal point");
  await expect(number(game, "gravity")).toHaveValue("0.5");
});

test("tuning files give their stated results, by picker and by drop", async ({ page }) => {
  const game = await open(page, CLASSIC);
  const reset = async () => {
    await labButton(game, "Reset").click();
    await expect(number(game, "gravity")).toHaveValue("0.5");
  };
  await reset();
  const before = await values(game);
  const clean = ["0.4", "-8", "2", "170", ...before.slice(4)];
  const refusals = {
    "refuse-empty-value.properties": "line 3: pipe_speed has no value",
    "refuse-misspelt-key.properties": 'line 1: there is no key "gravty"; the nearest is "gravity"',
    "refuse-not-a-number.properties": 'line 1: gravity is "NaN", which is not a number',
    "refuse-out-of-range.properties": "line 4: pipe_gap is -5, which is out of range; it goes from 30 to 500",
  };
  for (const name of readdirSync(CASES)) {
    for (const load of [(file) => pick(game, file), (file) => drop(game.locator(".stage"), [file])]) {
      await reset();
      await load(join(CASES, name));
      const isRefused = name.startsWith("refuse-");
      if (isRefused) await expect(game.getByRole("alert")).toHaveText(`${name}: ${refusals[name]}`);
      else await expect(game.locator(".tuning [role=status]")).toHaveText(`Loaded ${name}.`);
      await expect.poll(() => values(game), name).toEqual(isRefused ? before : clean);
    }
  }
  await pick(game, { name: "huge.properties", mimeType: "text/plain", buffer: Buffer.alloc(300_000, "#") });
  await expect(game.getByRole("alert")).toContainText("larger than the limit of 256 KiB");
  await drop(game.locator(".stage"), [CASES]);
  await expect(game.getByRole("alert")).toContainText("tuning: the file cannot be read");
});

test("a file that is loaded during a run keeps its fixed keys for the next", async ({ page }) => {
  const game = await open(page, CLASSIC);
  await record(game, 10);
  await pick(game, { name: "a.properties", mimeType: "text/plain", buffer: Buffer.from("pipe_speed=2\nbird_x=99") });
  await expect(game.locator(".tuning [role=status]")).toContainText("Some values wait for the next run");
  expect(await stateOf(game)).toMatchObject({ player: { x: 50 }, entities: [{ vx: -2 }, { vx: -2 }] });
  await game.evaluate((element) => element.start({ paused: true }));
  expect((await stateOf(game)).player.x).toBe(99);
});

test("a saved file, the copied text and the copied link all hold the tuning", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  const game = await open(page, `${CLASSIC}&seed=7&tuning=pipe_gap=180`);
  await slider(game, "gravity").press("ArrowLeft");
  await expect(number(game, "gravity")).toHaveValue("0.49");
  const tuned = await values(game);
  const copied = async (name) => {
    await labButton(game, name).click();
    await expect(labButton(game, name)).toBeFocused();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const file = await download(labButton(game, "Save"));
  expect([file.name, await copied("Copy")]).toEqual(["flappy.properties", file.text]);
  const link = await copied("Copy link");

  await labButton(game, "Reset").click();
  await expect(number(game, "gravity")).toHaveValue("0.5");
  await expect(number(game, "pipe_gap")).toHaveValue("180");
  await pick(game, file.path);
  await expect.poll(() => values(game)).toEqual(tuned);

  await page.goto(link);
  await expect.poll(() => values(game)).toEqual(tuned);
  expect(await stateOf(game)).toMatchObject({ game: "flappy", preset: "classic", seed: 7 });
});

test("the link from a lab of one tool gives the same course, and a whole lab that closes", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  const game = await open(page, CLASSIC);
  const { seed } = await stateOf(game);
  await labButton(game, "Copy link").click();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(game.locator(".chips button:visible")).toHaveCount(TOOLS.length);
  expect((await stateOf(game)).seed).toBe(seed);
  await labButton(game, "Close the lab").click();
  await expect(game.locator(".lab")).toBeHidden();
});

test("where a sandbox blocks downloads, Save says in view that Copy is there", async ({ page, site }) => {
  site.headers["access-control-allow-origin"] = "*";
  await page.goto(site.route("course.html", `<!doctype html><link rel="icon" href="icon.svg">
    <iframe sandbox="allow-scripts" width="360" height="600" src="embed.html?${CLASSIC}"></iframe>`));
  const game = page.frameLocator("iframe").locator("stepcade-game");
  await labButton(game, "Save").click();
  const status = game.locator(".tuning [role=status]");
  await expect(status).toHaveText("Saved the tuning as flappy.properties. If no file came, use Copy.");
  await expect(status).toBeInViewport({ ratio: 0.95 });
});
