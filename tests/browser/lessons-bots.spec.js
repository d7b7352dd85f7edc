// The two exercises in which the student writes a bot.

import { stateOf } from "./support/game.js";
import { expect, test } from "./support/index.js";
import { answer, checkButton, codeField, editorOf, expectAccessibleAndUnclipped, feedback, hostStrictly, openLesson, PHONE, writeBot } from "./support/lessons.js";

const ONE_RULE = {
  JavaScript: `function bot({ player, entities }) {
    const lower = entities.filter((pipe) => pipe.x + pipe.w > player.x)[1];
    return player.y + player.h + player.vy > (lower ? lower.y - 10 : 330) ? ["+primary"] : [];
  }`,
  Python: `def bot(state):
    bird, pipes = state["player"], state["entities"]
    floor = pipes[1]["y"] - 10 if pipes else 330
    return ["+primary"] if bird["y"] + bird["h"] + bird["vy"] > floor else []`,
};
/** The line of the starter that the student replaces, and what the hint says to write there. */
const SEARCH = {
  JavaScript: ["return true;", "return depth === 0 || survives(move(bird, false, pipes), depth - 1, pipes) || survives(move(bird, true, pipes), depth - 1, pipes);"],
  Python: ["return True", "return depth == 0 or survives(move(bird, False, pipes), depth - 1, pipes) or survives(move(bird, True, pipes), depth - 1, pipes)"],
};

test.beforeEach(({ site }) => hostStrictly(site));

async function tryBot(page, language, code, verdict) {
  await writeBot(page, language, code);
  await answer(page, [], verdict);
}

for (const language of ["JavaScript", "Python"]) {
  test(`in ${language}, the starter and the example of lesson 6 fall short, and a bot that follows the hint passes`, async ({ page }) => {
    await openLesson(page, "bot");
    await tryBot(page, language, undefined, "short");
    await tryBot(page, language, await page.locator(`.source.${language === "Python" ? "py" : "js"} pre`).first().textContent(), "short");
    await tryBot(page, language, ONE_RULE[language], "right");
    await expect(page.locator(".scores button")).toHaveText(Array(20).fill("3"));
  });

  test(`in ${language}, a search passes once it looks far enough`, async ({ page }) => {
    await openLesson(page, "search");
    await tryBot(page, language, undefined, "short");
    const finished = (await codeField(page).inputValue()).replace(...SEARCH[language]);
    await tryBot(page, language, finished.replace("DEPTH = 15", "DEPTH = 3"), "short");
    await tryBot(page, language, finished.replace(/depth ===? 0 \S+ /, ""), "bottomless");
    await tryBot(page, language, finished, "right");
    await expect(page.locator(".scores button")).toHaveText(Array(10).fill("10"));
  });
}

test("the search's course is too hard for one rule, and takes other searches than the hint's", async ({ page }) => {
  await openLesson(page, "search");
  const finished = (await codeField(page).inputValue()).replace(...SEARCH.JavaScript);
  for (const margin of [1, 10, 30]) await tryBot(page, "JavaScript", ONE_RULE.JavaScript.replace("- 10", `- ${margin}`), "short");
  for (const code of [
    finished.replace("DEPTH = 15", "DEPTH = 14"),
    finished.replace("DEPTH = 15", "DEPTH = 20"),
    finished.replace(/move\(bird, (false|true)/g, "move(bird, !$1"),
  ]) {
    await tryBot(page, "JavaScript", code, "right");
  }
});

test.describe("on a phone, in Chinese", () => {
  test.use(PHONE);

  for (const name of ["bot", "search"]) {
    test(`the runs of ${name}'s starter can be watched`, async ({ page }) => {
      await openLesson(page, name, "zh-CN");
      await tryBot(page, "JavaScript", undefined, "short");
      await expect(codeField(page)).toHaveValue(/\/\/ \p{Script=Han}/u);
      await expectAccessibleAndUnclipped(page);

      const bar = page.locator(".scores [data-seed='3']");
      await bar.tap();
      await expect.poll(() => stateOf(page.locator(".exercise stepcade-game"))).toMatchObject({ seed: 3, phase: "over", score: Number(await bar.textContent()) });
    });
  }
});

test("a bot is told of each kind of mistake, and shown what it printed, as text", async ({ page }) => {
  await openLesson(page, "bot");
  for (const [language, code, words] of [
    ["JavaScript", "function bot(state) {\n  return state.entities[1].y;\n}", /Line 2 \(seed 1, tick 0\).*TypeError.*list of pipes is empty/s],
    ["JavaScript", "let a;\nlet b;\nlet c = = 3;", /Line 3.*not valid code/s],
    ["JavaScript", "let a = 3；", /full-width/],
    ["JavaScript", "function robot() {}", /no function named bot/],
    ["JavaScript", "const bot = () => '<img src=x>';", /returned "<img src=x>"/],
    ["JavaScript", "const bot = () => ['flap'];", /"flap" is not a button/],
    ["Python", "def bot(state):\n    print('<b>', state['tick'])\n    return state.player", /Line 3.*made of dicts/s],
  ]) {
    await writeBot(page, language, code);
    await page.keyboard.press("Control+Enter");
    await expect(feedback(page)).toHaveText(words, { timeout: 100_000 });
    await expect(feedback(page)).toHaveAttribute("data-verdict", "fault");
  }
  await expect(page.locator(".printed pre")).toHaveText("tick 0: <b> 0");
});

test("an endless loop is stopped, by the page or by the student", async ({ page }) => {
  await openLesson(page, "bot");
  await tryBot(page, "JavaScript", "function bot(state) { while (state.tick === 5) {} return []; }", "fault");
  await expect(feedback(page)).toContainText(/tick 5.*never ends/s);

  // With the clock stopped only the button can end it, so the page must be answering meanwhile.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  const started = page.waitForEvent("worker");
  await checkButton(page).dispatchEvent("click");
  await started;
  await page.locator(".stop").dispatchEvent("click");
  await expect(feedback(page)).toHaveAttribute("data-verdict", "stopped");
  await page.clock.resume();

  await tryBot(page, "JavaScript", "const bot = () => [];", "short");
});

test("each language keeps its code over a reload, but neither a link nor a reload runs it", async ({ page, site }) => {
  const code = encodeURIComponent("const bot = () => ['planted'];");
  await page.goto(`lessons/bot.html?code=${code}#code=${code}`);
  const starter = await codeField(page).inputValue();
  expect(starter).not.toContain("planted");

  await writeBot(page, "JavaScript", "// 我的草稿 </textarea>");
  await writeBot(page, "Python", "# mine");
  await page.reload();
  await expect(codeField(page)).toHaveValue("# mine");
  await writeBot(page, "JavaScript");
  await expect(editorOf(page)).toHaveText("// 我的草稿 </textarea>");
  expect(site.requests.filter((path) => /closed\.html|pyodide/.test(path))).toEqual([]);

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(codeField(page)).toHaveValue(starter);
  await expect(editorOf(page)).toContainText("function bot(state)");
});

test("the editor is fetched only when the reader comes near it", async ({ page, site }) => {
  await openLesson(page, "search");
  await page.locator(".site-header .language").waitFor();
  expect(site.requests.filter((path) => path.includes("libraries/"))).toEqual([]);
  await page.locator(".code-field").scrollIntoViewIfNeeded();
  await expect(editorOf(page)).toBeVisible();
});

test("without the editor a plain field serves", async ({ page, site }) => {
  site.route("libraries/code-editor.js", { status: 404, body: "" });
  await openLesson(page, "bot");
  await answer(page, [ONE_RULE.JavaScript], "right");
});

test("a site without the libraries, or with a policy that forbids running code, says so", async ({ page, site }) => {
  site.route("libraries/bot-files.json", { status: 404, body: "" });
  await openLesson(page, "bot");
  await tryBot(page, "JavaScript", ONE_RULE.JavaScript, "unbuilt");

  for (const path of ["libraries/bot-files.json", "code/closed.html"]) site.route(path, () => undefined);
  await answer(page, [], "fault");
  await expect(feedback(page)).toContainText("security policy");
  await expect(codeField(page)).toHaveValue(/lower\.y - 10/);
});
