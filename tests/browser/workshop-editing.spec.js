// The workshop's forms, drags and text are views of one mod.

import { stateOf } from "./support/game.js";
import { expect, test } from "./support/index.js";
import { drop } from "./support/lab.js";
import { append, box, draft, drag, field, fileWith, openWorkshop, press, tab } from "./support/workshop.js";

const COURSE = "pipe.1.y = 300\npipe.2.y = 300\npipe.3.y = 300\n";
const ONE_WAVE = "stage.1.clear = true\nwave.a.stage = 1\nwave.a.enemy = scout\nwave.a.at = 4\n";

test("a gap is dragged, resized and moved with keys, and the game shows that pipe", async ({ page }) => {
  const game = await openWorkshop(page, "flappy", COURSE);
  const pipe = page.getByRole("button", { name: "pipe 3" });
  // 220 px on the page are 624 in the game.
  await drag(pipe, 0, -44);
  await expect(box(page, "y")).toHaveValue("175");
  await expect.poll(async () => (await stateOf(game)).entities.at(-2)?.h).toBe(175 - 75);
  await drag(pipe.locator(".lower"), 0, 22, [0.5, 0.03]);
  await drag(pipe, 22, 0, [0.5, 0.3]);
  expect(await draft(page, "flappy")).toBe("pipe.1.y = 300\npipe.2.y = 300\npipe.3.y = 206\npipe.3.gap = 212\npipe.3.spacing = 332\n");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(box(page, "y")).toHaveValue("255");
  for (let times = 0; times < 5; times += 1) await page.keyboard.press("Control+z");
  expect(await draft(page, "flappy")).toBe(COURSE);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test("a finger drags a gap", async ({ page }) => {
    await openWorkshop(page, "flappy", COURSE);
    const { x, y } = await page.getByRole("button", { name: "pipe 2" }).locator(".gap").boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const [type, down] of [["touchStart", 25], ["touchMove", 45], ["touchMove", 69], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: down ? [{ x: x + 10, y: y + down }] : [] });
    }
    await expect(box(page, "y")).toHaveValue("425");
  });
});

test("a course starts from nothing, and its last pipe can go again", async ({ page }) => {
  await openWorkshop(page, "flappy", "");
  await press(page, "+ New pipe");
  await press(page, "+ New pipe");
  expect(await draft(page, "flappy")).toBe("pipe.1.y = 312\n\npipe.2.y = 312\n");
  await page.locator("#remove").dblclick();
  expect(await draft(page, "flappy")).toBe("pipe.1.y = 312\n");
  await press(page, "Remove");
  await expect(page.locator("#overview")).toContainText("come by chance");
});

test("waves are dragged and placed on the timeline, and the path follows the motion", async ({ page }) => {
  await openWorkshop(page, "planes", ONE_WAVE);
  await tab(page, "Waves");
  await drag(page.getByRole("button", { name: "a: 1 × scout, at 4 s" }), 48, -39);
  expect(await draft(page, "planes")).toBe(ONE_WAVE.replace("at = 4\n", "at = 6\nwave.a.x = 0.2\n"));
  await page.locator(".timeline").dblclick({ position: { x: 30 + 24 * 10, y: 30 + 130 * 0.8 } });
  await expect(page.locator("#form h2")).toHaveText("wave my-wave");
  await expect(box(page, "at")).toHaveValue("10");
  await expect(box(page, "x")).toHaveValue("0.8");

  const widthOfPath = () => page.locator(".exposure canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 2);
    const columns = [...data.keys()].filter((index) => index % 4 === 3 && data[index] > 0).map((index) => (index >> 2) % canvas.width);
    return Math.round((Math.max(...columns) - Math.min(...columns)) / 10) * 10;
  });
  await expect.poll(widthOfPath).toBe(10);
  await field(page, "motion").getByRole("combobox").selectOption("all");
  await expect.poll(widthOfPath).toBe(130);
});

test("a built-in stage is cleared, and a wave goes into the empty stage", async ({ page }) => {
  await openWorkshop(page, "planes", "");
  await tab(page, "Waves");
  await press(page, "stage 2");
  await box(page, "count").fill("9");
  await press(page, "Clear its built-in waves");
  await expect(page.getByRole("button", { name: "stage 2", exact: true })).toHaveAttribute("aria-pressed", "true");
  await press(page, "+ New wave");
  expect(await draft(page, "planes")).toMatch(/^stage.2.clear = true\n\nwave.my-wave.stage = 2\n/);
});

test("forms keep comments and layout, and a reset takes out only its line", async ({ page }) => {
  const mod = "# 我的敌人\nEnemy.Sniper.like: fighter\n! tough\nENEMY.sniper.health : \\\n   80\n\n# the end\nmotion.zig = down(2)\n";
  await openWorkshop(page, "planes", mod);
  await box(page, "health").fill("90");
  await field(page, "color").getByRole("radio", { name: "#3f8cff" }).check();
  await tab(page, "Motions");
  await field(page, "path").getByRole("spinbutton").fill("3");
  const health = "ENEMY.sniper.health = 90\n";
  const edited = `# 我的敌人\nEnemy.Sniper.like: fighter\n! tough\n${health}enemy.sniper.color = #3f8cff\n\n# the end\nmotion.zig = down(3)\n`;
  expect(await draft(page, "planes")).toBe(edited);
  await tab(page, "Enemies");
  await press(page, "Reset health");
  await expect(box(page, "health")).toHaveValue("50");
  expect(await draft(page, "planes")).toBe(edited.replace(health, ""));
  await press(page, "Undo");
  await expect(box(page, "health")).toHaveValue("90");
  await press(page, "Redo");
  await expect(box(page, "health")).toHaveValue("50");
});

test("a form refuses what would be a fault, and says why", async ({ page }) => {
  const mod = "enemy.enemy.health = 30\nmotion.a = down(2)\nmotion.b = a\n";
  await openWorkshop(page, "planes", mod);
  await box(page, "health").fill("");
  await page.keyboard.type("9999999");
  await page.keyboard.press("Tab");
  await expect(field(page, "health").getByRole("alert")).toHaveText("Give a number from 1 to 100000.");
  await tab(page, "Motions");
  await field(page, "path").getByRole("combobox").selectOption(".b");
  await expect(field(page, "path").getByRole("alert")).toContainText("in a circle");
  await press(page, "Remove");
  await expect(page.locator("#message")).toHaveText("The motion a is still used by motion b. Change that first.");
  await press(page, "+ New motion");
  for (const [name, refusal] of [["B", "The name b is taken."], ["a.b", /only letters/], ["none", /is not "none"/]]) {
    await page.locator("#naming input").fill(name);
    await press(page, "Create");
    await expect(page.locator("#naming .note")).toHaveText(refusal);
  }
  expect(await draft(page, "planes")).toBe(mod);
});

test("an enemy takes its waves with it", async ({ page }) => {
  await openWorkshop(page, "planes", "# mine\n\nenemy.x1.like = scout\n\nwave.w.stage = 1\nwave.w.enemy = x1\n\nlives = 2\n");
  await press(page, "Remove");
  expect(await draft(page, "planes")).toBe("# mine\n\nlives = 2\n");
  await page.getByRole("button", { name: "dart", exact: true }).click();
  await press(page, "Remove");
  await expect(page.locator("#message")).toContainText("Removed enemy dart and its waves");
  await expect(page.locator("#faults")).toBeHidden();
});

test("the text shows every fault at its line, as text, while the game keeps the last sound mod", async ({ page }) => {
  const game = await openWorkshop(page, "brawler", "enemy.turnip.health = 5\n");
  await append(page, "enemy.turnip.helth = 3\n# fine\nenemy.frog.attack = <img src=x>\n");
  await expect(page.locator("#faults button")).toHaveText([/^line 2: .*"enemy.turnip.health"/, /^line 4: .*<img src=x>/]);
  await expect(page.locator(".cm-lint-marker-error")).toHaveCount(2);
  expect(await game.getAttribute("mod")).not.toContain("helth");
  await press(page, "Share…");
  await expect(page.locator("#message")).toHaveText("Mend the faults in the text first.");

  await page.reload();
  await page.locator("#faults button").first().click();
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("enemy.turnip.rew");
  await expect(page.getByRole("option", { name: "reward" })).toBeVisible();
  await page.keyboard.type("ard = 7");
  await expect(page.locator("#faults button")).toHaveText([/^line 4/]);
});

test("a Brawler enemy gets an attack and a sound of its own, and a file that is none is refused", async ({ page }) => {
  const game = await openWorkshop(page, "brawler", "");
  await page.getByRole("button", { name: "boss-bear" }).click();
  await press(page, "+ New enemy");
  await press(page, "Create");
  await expect.poll(async () => (await stateOf(game)).entities.map(({ kind }) => kind)).toContain("my-enemy");

  // Three seconds at 8 kHz, of which the first is silent.
  const samples = Buffer.from(Array.from({ length: 24_000 }, (_, index) => 128 + (index > 8000 ? 60 * Math.sin(index / 3) : 0)));
  const header = Buffer.from("52494646e45d000057415645666d74201000000001000100401f0000401f00000100080064617461c05d0000", "hex");
  await drop(page.locator("#form h2"), [fileWith("roar.wav", Buffer.concat([header, samples]))]);
  await expect(field(page, "sound").getByRole("button", { name: "Listen" })).toBeVisible();
  const [, base64] = /sound = data:audio\/wav;base64,(.*)/.exec(await draft(page, "brawler"));
  const seconds = await page.evaluate(async (bytes) => (await new OfflineAudioContext(1, 1, 8000).decodeAudioData(new Uint8Array(bytes).buffer)).duration, [...Buffer.from(base64, "base64")]);
  expect(seconds).toBeCloseTo(1.5, 1);

  await drop(page.locator("#form h2"), [fileWith("broken.png", "no picture")]);
  await expect(page.locator("#message")).toContainText("cannot use broken.png");
  await field(page, "attack").getByRole("button", { name: "Edit" }).click();
  await field(page, "moves").getByRole("combobox").first().selectOption("lob");
  expect(await draft(page, "brawler")).toContain("attack.my-enemy-attack.moves = lob(melon, 58), kick(barrel, 5.5), dash(9, 56)\n");
  await tab(page, "Shots");
  await expect(page.locator("#form h2")).toHaveText("shot melon");
});

test("a new stage takes over the win, and a stage that players never reach says so", async ({ page }) => {
  await openWorkshop(page, "planes", "stage.1.wins = true\nstage.3.remove = true\n");
  await page.getByRole("button", { name: "spinner", exact: true }).click();
  await expect(page.locator(".title .note")).toContainText("players never meet it");
  await tab(page, "Stages");
  await page.locator(".gallery").getByRole("button", { name: "2" }).click();
  await press(page, "Let the run go on to stage 2");
  await expect(page.locator(".title .note")).toBeHidden();
  await press(page, "+ New stage");
  await expect(page.locator("#form h2")).toHaveText("stage 4");
  expect((await draft(page, "planes")).match(/\d.wins = \w+/g)).toEqual(["1.wins = false", "2.wins = false", "4.wins = true"]);
});

test("a motion that stays above the field says so, and is mended", async ({ page }) => {
  const game = await openWorkshop(page, "planes", ONE_WAVE);
  await tab(page, "Waves");
  await field(page, "motion").getByRole("combobox").selectOption("sway");
  await press(page, "Add a way down");
  expect(await draft(page, "planes")).toContain("wave.a.motion = all(down(1.5), sway(60, 120))");
  await expect.poll(async () => (await stateOf(game)).entities[0]?.y).toBeGreaterThan(60);
});

test("the hit shape grows with the size, a new gun takes the old one's place, and Undo outlasts a change of game", async ({ page }) => {
  const mod = "enemy.x1.like = ironclad\n";
  await openWorkshop(page, "planes", mod);
  for (const [axis, size] of [["y", "152"], ["x", "184"]]) {
    await page.getByRole("spinbutton", { name: `size ${axis}` }).fill("");
    await page.keyboard.type(size);
  }
  expect(await draft(page, "planes")).toContain("shape = circle(66), rectangle(-86, -52, 172, 88)");
  await field(page, "guns").getByRole("button", { name: "+ New gun" }).click();
  await press(page, "Create");
  expect(await draft(page, "planes")).toContain("enemy.x1.guns = x1-gun\n\ngun.x1-gun.like = ironclad-barrels\n");
  await page.getByRole("radio", { name: "Flappy" }).check();
  await page.getByRole("radio", { name: "Plane War" }).check();
  while (await page.locator("#undo").isEnabled() && (await draft(page, "planes")) !== mod) await press(page, "Undo");
  expect(await draft(page, "planes")).toBe(mod);
});

test("a drawing that states no size is taken whole", async ({ page }) => {
  await openWorkshop(page, "planes", "");
  await drop(page.locator("#form h2"), [fileWith("wide.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><path d="M5 30h80v20H5z"/></svg>')]);
  await expect.poll(() => draft(page, "planes")).toContain("base64");
  const png = Buffer.from((await draft(page, "planes")).split(",")[1], "base64");
  expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeCloseTo(4, 0);
});
