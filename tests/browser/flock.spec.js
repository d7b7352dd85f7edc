// flock.html: the birds learn, and their champion is a bot like any other.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PATIENTLY, press } from "./support/code.js";
import { accessibilityFaults, button } from "./support/game.js";
import { expect, native } from "./support/index.js";
import { download } from "./support/lab.js";
import { test } from "./support/release.js";

test("the flock learns, the figures follow, and the champion opens in the editor", async ({ page, context }) => {
  await page.goto("flock.html?seed=2");
  await expect(page.locator("#flying")).toContainText("/ 200");
  await page.getByLabel("Fastest").check();
  await expect.poll(async () => Number(await page.locator("#generation").textContent()), PATIENTLY).toBeGreaterThan(12);
  await button(page, "Pause").click();
  await expect(page.locator("#record")).toHaveText("59");
  const generation = Number(await page.locator("#generation").textContent());
  await expect.poll(() => page.locator("polyline.best").evaluate(({ points }) => points.length)).toBeGreaterThanOrEqual(generation);
  await expect(page.locator("#brain line")).toHaveCount(20);
  expect(await accessibilityFaults(page)).toEqual([]);

  const [saved, opened] = [await download(button(page, "Save bot.js")), context.waitForEvent("page")];
  await page.getByRole("link", { name: "Open in the editor" }).click();
  const editor = await opened;
  await expect(editor.getByLabel("Preset")).toHaveValue("classic");
  expect((await download(editor.locator("button#save"))).text).toBe(saved.text);
  await press(editor);
  await expect(editor.locator("#status")).toContainText(/scored \d/);

  await button(page, "New flock").click();
  await expect(page.locator("#generation")).toHaveText("1");
});

for (const preset of ["classic", "remix"]) {
  test(`on ${preset}, a champion beats the first flock, and its files fly just as it does`, async ({ page, folder }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("flock.html?lang=zh-CN");
    await expect(button(page, "继续")).toBeVisible();
    const { first, flights, files } = await page.evaluate(async (preset) => {
      const [{ Evolution }, { think }, { CHAMPION_FILES }] = await Promise.all(["evolution", "network", "champion-file"].map((name) => import(`./flock/${name}.js`)));
      const { Flock } = await customElements.get("stepcade-game").core;
      const flock = new Flock({ game: "flappy", preset }, document.querySelector("#stage"));
      const evolution = new Evolution(flock, 2);
      while (evolution.history.length < 15) evolution.tick();
      const [champion] = evolution.networks;
      const flights = [1, 2, 3].map((seed) => {
        flock.start(seed, 1);
        let tick = 0;
        while (tick < 5000 && flock.tick(0, tick++ % 4 === 0 && think(champion, flock.observe(0)).output > 0));
        return { seed, tick, score: flock.score(0), y: flock.observe(0)[0] };
      });
      return { first: evolution.history[0], flights, files: { "bot.py": CHAMPION_FILES.python(champion, ""), "bot.js": CHAMPION_FILES.javascript(champion, "") } };
    }, preset);

    expect(Math.max(...flights.map(({ score }) => score))).toBeGreaterThan(first.best + 10);
    for (const [name, code] of Object.entries(files)) {
      await writeFile(join(folder, name), code);
      for (const flight of flights) {
        const [{ seed, tick, score, player }] = native(["run", "flappy", "--preset", preset, "--seed", flight.seed, "--ticks", 5000, "--agent", join(folder, name), "--agent-timeout", 60_000]);
        expect({ seed, tick, score, y: player.y / 1000 }).toEqual(flight);
      }
    }
  });
}

test("the page fits a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("flock.html");
  await expect(page.locator("#flying")).toContainText("/ 200");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
