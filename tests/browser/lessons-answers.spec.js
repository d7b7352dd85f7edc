// What a student has typed outlasts a reload, and other tabs.

import { LESSONS } from "../../www/lessons/course.js";
import { expect, test } from "./support/index.js";
import { answer, codeField, editorOf, fields, openLesson, type, writeBot } from "./support/lessons.js";

const ANSWERS = {
  loop: [2, 3, "", 1, 4],
  gravity: [0.2, -6],
  states: ["Paused", "Over"],
  collisions: [49, 43],
  worlds: [6.05],
  flock: [0.3],
  enemy: ["# 我的 </textarea>\n"],
};

const formOf = (page) => page.locator(".exercise > div > form").evaluate((form) => [...new FormData(form)]);

test("every exercise has its answer after a reload, also in another language", async ({ page }) => {
  for (const name of LESSONS) {
    await openLesson(page, name);
    const untouched = await formOf(page);
    if (name in ANSWERS) await type(page, ANSWERS[name]);
    else await writeBot(page, "Python", `# ${name}`);
    if (name === "flock") for (const label of ["Fall speed", "Room below", "Longest flight"]) await page.getByLabel(label).click();
    const typed = await formOf(page);
    expect(typed, name).not.toEqual(untouched);

    await openLesson(page, name, "zh-CN");
    expect(await formOf(page), name).toEqual(typed);
  }
});

test("two tabs show one draft, so typing in the older goes on from the newer", async ({ page, context }) => {
  const newer = await context.newPage();
  await openLesson(page, "bot");
  await writeBot(page, "JavaScript", "// old");
  await openLesson(newer, "bot");
  await writeBot(newer, "JavaScript", "// newer");

  await expect(editorOf(page)).toHaveText("// newer");
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.type(" still");
  await expect(codeField(newer)).toHaveValue("// newer still");
});

test("a tab that has missed the news catches up before it is typed in", async ({ page }) => {
  await openLesson(page, "enemy");
  // A page gets no event for what it stores itself.
  await page.evaluate(() => localStorage.setItem("stepcade.lessons.answer.enemy.mod.0", "# newer"));
  await fields(page).click();
  await page.keyboard.type("!");
  await page.reload();
  await expect(fields(page)).toHaveValue("# newer!");
});

test("when storage is full the page says so, and what is typed stays and is checked", async ({ page }) => {
  await openLesson(page, "gravity");
  await type(page, [1, -1]);
  await page.evaluate(() => (Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  }));
  await answer(page, [0.2, -6], "right");
  await expect(page.locator(".unsaved")).toBeVisible();
});
