// The workshop's whole job: an enemy of one's own is made, played, sent and verified.

import { call, phaseOf, stateOf } from "./support/game.js";
import { expect, native, test } from "./support/index.js";
import { drop } from "./support/lab.js";
import { box, draft, drawing, field, fileWith, magentaIn, openWorkshop, press } from "./support/workshop.js";

const kindsIn = async (game) => (await stateOf(game)).entities.map(({ kind }) => kind);

for (const [size, viewport, hasTouch] of [["desktop", { width: 1366, height: 768 }, false], ["tablet", { width: 820, height: 1180 }, true]]) {
  test.describe(size, () => {
    test.use({ viewport, hasTouch, permissions: ["clipboard-read", "clipboard-write"] });

    test("a new enemy with its own picture, motion and gun is made, played, sent as a link and verified", async ({ page, browser, guard }) => {
      test.slow();
      await page.goto("index.html");
      await page.getByRole("link", { name: "Workshop" }).click();
      const game = page.locator("stepcade-game");
      await press(page, "+ New enemy");
      await page.keyboard.type("Pink Blob");
      await page.keyboard.press("Enter");
      await expect(page.locator("#form h2")).toHaveText("enemy pink-blob");
      await drop(page.locator("#form h2"), [await drawing(page)]);
      await expect.poll(() => magentaIn(game)).toBeGreaterThan(300);

      await field(page, "motion").getByRole("combobox").first().selectOption("line");
      await field(page, "motion").getByRole("spinbutton", { name: "x" }).fill("0.5");
      await field(page, "guns").getByRole("button", { name: "Edit" }).click();
      await box(page, "bullets").fill("11");
      await field(page, "ring").getByRole("checkbox").check();
      await expect.poll(async () => (await kindsIn(game)).filter((kind) => kind === "bullet").length).toBe(11);
      await press(page, "← enemy pink-blob");
      await expect(field(page, "guns").getByRole("combobox")).toHaveValue("pink-blob-gun");
      // The hornet that it was copied from is as it was.
      expect(await draft(page, "planes")).toContain("enemy.hornet.guns = sting\n\ngun.sting.bullets = 3\n");

      await press(page, "Play");
      await expect.poll(() => phaseOf(game)).toBe("ready");
      await page.keyboard.press("Space");
      await expect.poll(() => kindsIn(game), { timeout: 10_000 }).toContain("pink-blob");
      await press(page, "Share…");
      await press(page, "Copy the link");
      const link = await page.evaluate(() => navigator.clipboard.readText());

      // A friend has no draft.
      const context = await browser.newContext({ viewport });
      await guard.watch(context);
      const friend = await context.newPage();
      await friend.goto(link);
      const theirs = friend.locator("stepcade-game");
      await expect.poll(async () => (await stateOf(theirs))?.phase).toBe("ready");
      await friend.keyboard.press("Space");
      await friend.keyboard.down("ArrowLeft");
      await expect.poll(() => magentaIn(theirs), { timeout: 10_000 }).toBeGreaterThan(300);
      await expect.poll(async () => (await stateOf(theirs)).entities.find(({ kind }) => kind === "pink-blob").vy).toBe(2);
      await friend.keyboard.up("ArrowLeft");
      const end = await call(theirs, "step", 20_000, []);
      expect(end.phase).toBe("over");
      const replay = fileWith("friend.replay", await call(theirs, "exportReplay"));
      await context.close();

      expect(native(["verify", replay])).toMatchObject([{ valid: true, score: end.score, checksum: end.checksum, tuned: true }]);
      await page.goto("verify.html");
      await expect(page.getByRole("option", { name: "Flappy" })).toBeAttached();
      await drop(page.locator(".drop"), [replay]);
      await expect(page.locator("#summary")).toHaveText("1 of 1 valid");
      await page.getByRole("button", { name: "Watch" }).click();
      await game.evaluate((element) => element.ready.then(() => element.seek(330)));
      await expect.poll(() => magentaIn(game)).toBeGreaterThan(100);
    });
  });
}

test("an edit during a run keeps its tick, and the runs of a draft store no scores", async ({ page }) => {
  const game = await openWorkshop(page, "flappy", "gravity = 0\npipe.1.y = 330\npipe.2.y = 330\n");
  await press(page, "Play");
  await expect.poll(() => phaseOf(game)).toBe("ready");
  await call(game, "start");
  await expect.poll(async () => (await stateOf(game)).entities.length).toBeGreaterThan(0);
  await box(page, "y").click();
  await expect.poll(() => phaseOf(game)).toBe("paused");
  const before = await stateOf(game);
  await box(page, "y").fill("340");
  await expect.poll(async () => (await stateOf(game)).entities[0].h).toBe(before.entities[0].h + 10);
  expect((await stateOf(game)).tick).toBe(before.tick);

  await call(game, "start");
  await expect(game.getByRole("heading", { name: "You win!" })).toBeVisible({ timeout: 10_000 });
  await expect(game.locator(".verdict")).toHaveText("New best!");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /score|tuned/.test(key)))).toEqual([]);
});

test("the bot shows where a course cannot be beaten, and wins once it is mended", async ({ page }) => {
  const game = await openWorkshop(page, "flappy", "pipe.1.y = 300\npipe.2.y = 300\npipe.3.y = 300\npipe.3.gap = 30\n");
  await press(page, "Can it be beaten?");
  await expect(page.locator("#verdict p")).toContainText("won none of 5");
  await expect(page.locator("#verdict li")).toHaveText(Array(5).fill(/at pipe 3$/));
  await expect(page.locator("#form h2")).toHaveText("pipe 3");
  await expect.poll(() => stateOf(game), { timeout: 10_000 }).toMatchObject({ phase: "over", score: 2, won: false });

  await box(page, "gap").fill("160");
  await expect(page.locator("#verdict")).toBeHidden();
  await press(page, "Can it be beaten?");
  await expect(page.locator("#verdict p")).toContainText("won 5 of 5");
});

for (const name of ["flappy", "planes", "brawler"]) {
  test(`${name} opens on an example, and the bot wins both of them`, async ({ page }) => {
    await openWorkshop(page, name);
    for (const example of [undefined, 1]) {
      if (example) await press(page, "Open…").then(() => page.locator("#starts button").nth(example).click());
      await press(page, "Can it be beaten?");
      await expect(page.locator("#verdict p")).toContainText(/won [45] of 5/, { timeout: 20_000 });
    }
  });

  test(`every built-in row of ${name} has a form that reads back as it is, and a moment`, async ({ page }) => {
    test.slow();
    await openWorkshop(page, name, name === "flappy" ? undefined : "");
    const faults = await page.evaluate(async () => {
      const { core, shop } = await import("./workshop/shop.js");
      const { makeControl } = await import("./workshop/form/controls.js");
      const { momentOf, modWith } = await import("./workshop/game/moment.js");
      const found = [];
      const plain = (value) => value.replaceAll(" ", "");
      for (const table of shop.schema.tables) {
        for (const { name: row, values } of shop.reading.rows[table.name]) {
          for (const { name: key, form } of table.columns) {
            const read = makeControl(form, values[key], { label: key, key: `${table.name}.${row}.${key}` }).read();
            if (plain(read) !== plain(values[key])) found.push(`${row}.${key}: ${read}`);
          }
          const { lines, linesToWatch, hasBegun } = momentOf({ table: table.name, row });
          const mod = modWith({ ...lines, ...linesToWatch });
          if (Object.keys(lines).length > 0 && mod === shop.soundText) found.push(`${row}: its moment has faults`);
          const run = new core.HeadlessRun({ game: shop.game.name, mod }, 1);
          while (hasBegun && !hasBegun(run.state()) && run.state().tick < 1500 && run.play(5, shop.game.name !== "planes"));
          if (hasBegun && !hasBegun(run.state())) found.push(`${row}: its moment never comes`);
          run.free();
        }
      }
      return found;
    });
    expect(faults).toEqual([]);
  });
}
