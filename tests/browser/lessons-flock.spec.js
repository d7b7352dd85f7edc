// The lesson in which birds learn.

import { expect, test } from "./support/index.js";
import { answer, checkButton, expectAccessibleAndUnclipped, feedback, hostStrictly, openLesson, PHONE } from "./support/lessons.js";

test.beforeEach(({ site }) => hostStrictly(site));

async function choose(page, senses, fitness) {
  for (const box of await page.locator("[name=sense]").all()) await box.setChecked(senses.includes(await box.getAttribute("value")));
  await page.locator(`[name=fitness][value=${fitness}]`).check();
}

for (const [senses, fitness, mutation, verdict] of [
  [["distance", "above", "below"], "time", 0.15, "many"],
  [["distance", "below"], "rest", 0.15, "lazy"],
  [["velocity", "distance"], "time", 0.15, "blind"],
  [["distance", "below"], "time", 0, "copies"],
  [["distance", "above"], "time", 0.0001, "timid"],
  [["above"], "time", 0.15, "untimed"],
  [["distance", "below"], "time", 0.5, "right"],
  [["distance", "above"], "time", 0.3, "right"],
  [["distance", "below"], "pipes", 0.15, "right"],
]) {
  test(`a flock with ${senses.join(" and ")}, bred for ${fitness} with a mutation of ${mutation}, is "${verdict}"`, async ({ page }) => {
    await openLesson(page, "flock");
    await choose(page, senses, fitness);
    await answer(page, [mutation], verdict);
  });
}

test.describe("on a phone, in Chinese", () => {
  test.use(PHONE);

  test("a check can be stopped, and the next starts from the same birds", async ({ page }) => {
    await openLesson(page, "flock", "zh-CN");
    await checkButton(page).tap();
    await page.locator(".stop").tap();
    await expect(feedback(page)).toHaveAttribute("data-verdict", "stopped");

    await choose(page, ["distance", "above"], "time");
    await answer(page, [0.3], "right");
    await expect(feedback(page)).toContainText("6 代之后");
    await expect(page.locator(".exercise .plot")).toHaveAttribute("aria-label", /第 6 代的最高分是 10/);
    await expectAccessibleAndUnclipped(page);
  });
});

test("the lab's flock flies when asked, starts anew with another mutation, and rests out of sight", async ({ page }) => {
  await openLesson(page, "flock");
  const lab = page.locator(".lab");
  await lab.getByLabel("50×").check();
  await lab.getByRole("button", { name: "Fly" }).click();
  await expect(lab.locator(".plot")).toHaveAttribute("aria-label", /In generation \d/);
  await lab.getByRole("button", { name: "Pause" }).click();
  await lab.getByLabel("0", { exact: true }).check();
  await expect(lab.locator(".tally")).toHaveText("Generation 1: 200 of 200 flying");

  await lab.getByRole("button", { name: "Fly" }).click();
  await page.locator(".pager").scrollIntoViewIfNeeded();
  await expect(lab.locator(".play")).toHaveText("Fly");
});
