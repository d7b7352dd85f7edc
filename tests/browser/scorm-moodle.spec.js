// SCORM packages in a stand-in that has Moodle's habits.

import { stateOf } from "./support/game.js";
import { expect } from "./support/index.js";
import { Moodle } from "./support/moodle.js";
import { test } from "./support/release.js";
import { HOVER, score, upload } from "./support/scorm.js";

test("a student who scores nothing and leaves can come back and pass", async ({ page, site, folder }) => {
  await upload({ site, folder });
  const moodle = new Moodle({ page, site });
  for (const [points, ...expected] of [[0, "incomplete", 0], [2, "incomplete", 40], [1, "incomplete", 40], [8, "passed", 100]]) {
    await score((await moodle.enter()).game, points);
    await moodle.leave();
    expect(moodle.gradebook(), `after a score of ${points}`).toEqual(expected);
  }
  await expect((await moodle.enter()).banner).toContainText("This is practice");
});

test("a save that meets an error or a dead line is sent again until it is stored", async ({ page, context, site, folder }) => {
  await upload({ site, folder });
  const moodle = new Moodle({ page, site });
  const { game, banner } = await moodle.enter();
  moodle.isDown = true;
  await score(game, 4);
  await expect(banner).toContainText("80% is not saved yet");
  moodle.isDown = false;
  await score(game, 1);
  await expect(banner).toHaveText("Passed! Best grade: 80%.");
  expect(moodle.gradebook()).toEqual(["passed", 80]);

  await context.setOffline(true);
  await score(game, 8);
  await expect(banner).toContainText("100% is not saved yet");
  await context.setOffline(false);
  await expect.poll(moodle.gradebook).toEqual(["passed", 100]);
});

test("a student who leaves in the middle of a run keeps the grade so far", async ({ page, site, folder }) => {
  // The bird hovers through every gap, so the run never ends.
  await upload({ site, folder }, { ...HOVER, tuning: "gravity=0;pipe_speed=4;pipe_gap=400;gap_y_min=100;gap_y_max=100" });
  const moodle = new Moodle({ page, site });
  for (const [points, status] of [[1, "incomplete"], [5, "passed"]]) {
    const { game } = await moodle.enter();
    await game.evaluate((element) => element.start());
    await expect.poll(async () => (await stateOf(game)).score).toBeGreaterThanOrEqual(points);
    expect((await stateOf(game)).phase).toBe("running");
    await moodle.leave();
    expect(moodle.gradebook()[0]).toBe(status);
    expect(moodle.gradebook()[1]).toBeGreaterThanOrEqual(20 * points);
  }
});

test("a page that comes back from the browser's cache saves again", async ({ page, site, folder }) => {
  await upload({ site, folder });
  const moodle = new Moodle({ page, site });
  const { game } = await moodle.enter();
  await game.evaluate(() => ["pagehide", "pageshow"].forEach((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))));
  await score(game, 4);
  await expect.poll(moodle.gradebook).toEqual(["passed", 80]);
});
