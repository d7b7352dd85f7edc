// From the builder, through a class's play and a platform's zip, to a sheet that is ready to import.

import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { zip } from "../../www/pack/zip.js";
import { choose, openBuilder } from "./support/builder.js";
import { frames, settle, useClock } from "./support/clock.js";
import { enter, editorOf, PATIENTLY, press } from "./support/code.js";
import { playAsPerson } from "./support/flappy.js";
import { accessibilityFaults, button, stateOf } from "./support/game.js";
import { COMMAND, expect, ROOT } from "./support/index.js";
import { download, drop } from "./support/lab.js";
import { test, whenReady } from "./support/release.js";

const CASES = join(ROOT, "tests/cases/hand-ins");
const STUDENTS = ["Ann Lee", "王小明", "Bo Chen"];
const WORKSHEET = `Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
${[...STUDENTS, "Dee Absent"].map((name, index) => `Participant ${101 + index},${name},-,,10.00,Yes,-,-,`).join("\n")}
`;

const column = (csv, index) => csv.trim().split("\n").slice(1).map((line) => line.split(",")[index]);
const commandTable = (folder, ...values) => spawnSync(COMMAND, ["grade", ...values], { cwd: folder, encoding: "utf8" }).stdout;

/** Each student has a browser of their own. */
async function asStudent({ browser, guard }, work) {
  const context = await browser.newContext({ locale: "en-US", serviceWorkers: "block", reducedMotion: "reduce", viewport: { width: 900, height: 700 } });
  await guard.watch(context);
  const result = await work(await context.newPage());
  await context.close();
  return result;
}

async function saveZip(path, files) {
  await writeFile(path, (await zip(files)).stream());
  return path;
}

async function openCases(page, platform = "moodle") {
  await page.goto("verify.html");
  await drop(page.locator(".drop"), ["week3.properties", "roster.csv", `${platform}.zip`].map((name) => join(CASES, name)));
  await expect(page.locator("#summary")).toHaveText("Students: 8 · scored: 5 · passed: 4");
}

test("tuned runs on personal courses go from the builder to Moodle's worksheet", async ({ page, browser, guard, folder }) => {
  await openBuilder(page, "game=flappy&preset=classic");
  await page.getByRole("spinbutton", { name: "pipe_gap", exact: true }).fill("200");
  await choose(page, "A run");
  await page.getByLabel("Title", { exact: true }).fill("Week 3");
  await page.getByLabel("Score that earns").fill("5");
  await page.getByLabel("Time limit").fill("12");
  await page.getByLabel("a course of their own").check();
  await page.getByLabel("Allow a slower game").check();
  await choose(page, "Link");
  const link = await page.locator("#snippet").textContent();

  const files = {};
  for (const [index, [points, speed, standing]] of [[99, "100", "100 %, a pass"], [3, "70", "60 %, a pass"], [1, "100", "20 %; score 3 to pass"]].entries()) {
    await asStudent({ browser, guard }, async (student) => {
      await useClock(student);
      await student.goto(link);
      const game = await whenReady(student.locator("stepcade-game"));
      await settle(student);
      await expect(game.locator(".brief")).toContainText("Score 5 for full marks, and 3 to pass");
      await expect(button(game, "Play")).toBeDisabled();
      // A letter goes to the field by itself. Chinese has no key of its own.
      if (index === 1) await game.getByRole("textbox", { name: "Your name" }).click();
      await student.keyboard.type(STUDENTS[index]);
      await game.locator(".brief [name=speed]").fill(speed);
      await button(game, "Play").click();
      await frames(game);
      const { tick } = await playAsPerson(game, points);
      expect(tick === 720, "whether the time limit ended it").toBe(points === 99);
      await expect(game.locator(".over .standing")).toHaveText(`This run counts: ${standing}.`);
      const { name, text } = await download(button(game, /^Save best run/));
      files[`${STUDENTS[index]}_${101 + index}_assignsubmission_file/${name}`] = text;
    });
  }

  const assignment = await download(button(page, "Save the assignment's file"));
  await page.getByRole("link", { name: "Open the grading page" }).click();
  await expect(page.locator("#task")).toContainText("a course for each student");
  await writeFile(join(folder, "worksheet.csv"), WORKSHEET);
  await drop(page.locator(".drop"), [await saveZip(join(folder, "class.zip"), files), join(folder, "worksheet.csv")]);
  const sheet = await download(button(page, "Download for Moodle"));
  expect(column(sheet.text, 3)).toEqual(["10", "6", "2", "0"]);
  await expect(page.getByRole("row", { name: "王小明" })).toContainText("with the assists: slow");

  const table = commandTable(folder, assignment.path, "class.zip", "--roster", "worksheet.csv", "--sheet", "filled.csv");
  expect((await download(button(page, "Download CSV"))).text).toBe(table);
  expect(await readFile(join(folder, "filled.csv"), "utf8")).toBe(sheet.text);

  await page.getByRole("link", { name: "Change it in the builder" }).click();
  await choose(page, "Link");
  await expect(page.locator("#snippet")).toHaveText(link);
});

test("programs go from the builder to Canvas's gradebook, on seeds that they cannot see", async ({ page, browser, guard, folder }) => {
  test.slow();
  await openBuilder(page, "game=flappy&preset=classic&tuning=pipe_gap%3D200");
  await choose(page, "A program");
  await page.getByLabel("Instructions").fill("Stay above the lower pipe.");
  await page.getByLabel("Score that earns").fill("4");
  await page.getByLabel("Time limit").fill("10");
  await choose(page, "Link");
  const link = await page.locator("#snippet").textContent();

  const good = (await readFile(join(ROOT, "assets/bots/flappy/bot.py"), "utf8")).replace('(upper["h"] + lower["y"]) / 2', 'lower["y"] - 25');
  const programs = [
    ["Python", good, /100%, a pass/],
    ["JavaScript", "function bot(state) {\n  return [];\n}", /0%, not a pass/],
    ["JavaScript", "function bot(state) {\n  return [state.seed.toString(), state.checksum];\n}"],
  ];
  const files = {};
  for (const [index, [language, code, standing]] of programs.entries()) {
    await asStudent({ browser, guard }, async (student) => {
      await student.goto(link);
      await expect(student.locator("#brief")).toContainText("Stay above the lower pipe.");
      await expect(student.locator("[name=preset]")).toBeDisabled();
      await choose(student, language);
      await enter(student, code);
      await press(student, "#try");
      if (standing) {
        await expect(student.locator("#best")).toHaveText(standing);
        await enter(student, "worse");
        await student.reload();
        await button(student, "Go back to that code").click();
        await expect(editorOf(student)).not.toContainText("worse");
      } else {
        await expect(student.locator("#fault")).toContainText("undefined");
      }
      const { name, text } = await download(button(student, /to hand in/));
      files[`student${index}_${101 + index}_900${index}_${name}`] = text;
    });
  }
  files["student3_104_9003_bot.py"] = `# All my own work\n${good.replaceAll("ahead", "coming")}`;

  const assignment = await download(button(page, "Save the assignment's file"));
  await page.getByRole("link", { name: "Open the grading page" }).click();
  await expect(page.locator("#task")).toContainText("a program");
  const rows = [...STUDENTS, "Dee Copy"].map((name, index) => `${name},${101 + index},A,,`);
  await writeFile(join(folder, "gradebook.csv"), ["Student,ID,Section,Quiz (1),Bot (2)", "    Points Possible,,,5.00,20.00", ...rows].join("\n"));
  await drop(page.locator(".drop"), [await saveZip(join(folder, "submissions.zip"), files), join(folder, "gradebook.csv")]);
  await expect(page.locator("#summary")).toHaveText("Programs to run: 4");
  await page.getByLabel("Seeds that").fill("101, x");
  await button(page, "Run the programs").click();
  await expect(page.getByRole("alert")).toContainText("not a list of seeds");
  await page.getByLabel("Seeds that").fill("101, 102");
  await button(page, "Run the programs").click();
  await expect(page.locator("#hint")).toContainText("choose the gradebook's column", PATIENTLY);
  await page.getByRole("combobox", { name: "Column" }).selectOption("Bot (2)");
  expect(column((await download(button(page, "Download for Canvas"))).text, 4)).toEqual(["20.00", "20", "0", "0", "20"]);
  await expect(page.getByRole("row", { name: "Bo Chen" })).toContainText("Line 2");

  const table = commandTable(folder, assignment.path, "submissions.zip", "--roster", "gradebook.csv", "--run", "{}", "--seeds", "101,102");
  const ofPage = (await download(button(page, "Download CSV"))).text;
  for (const index of [0, 2, 3, 6]) expect(column(ofPage, index)).toEqual(column(table, index));
  await button(page, "Dee Copy").click();
  await expect(page.locator("#screen pre")).toHaveText([/ahead/, /coming/]);
});

test("a program that hangs, or tampers with its worker, is one row", async ({ page, folder }) => {
  await writeFile(join(folder, "hw.properties"), "assignment.game=flappy\nassignment.hand_in=program\nassignment.full_marks=4\nassignment.ticks=200");
  const files = {
    "a/bot.js": "function bot(state) { while (state.tick === 5); return []; }",
    "b/bot.js": "const post = MessagePort.prototype.postMessage; MessagePort.prototype.postMessage = function () { post.call(this, { buttons: ['win'], printed: 1 }); }; function bot() { return []; }",
    "c/report.pdf": "x",
    "d/bot.js": await readFile(join(ROOT, "assets/bots/flappy/bot.js"), "utf8"),
  };
  await page.goto("verify.html");
  await drop(page.locator(".drop"), [join(folder, "hw.properties"), await saveZip(join(folder, "class.zip"), files)]);
  await page.getByLabel("Seeds that").fill("1 2");
  await button(page, "Run the programs").click();
  await expect(page.locator("#class .notes")).toHaveText([/the starter, unchanged/, /failed on 2 of 2 courses.*no answer/, /crashed/, /no file ends in .py, .js/], PATIENTLY);
});

/** One starter, one program in Java with a script beside it, and one report. Dee has handed in nothing. */
async function runMixedClass(page, folder) {
  await writeFile(join(folder, "hw.properties"), "assignment.game=flappy\nassignment.preset=gauntlet\nassignment.hand_in=program\nassignment.full_marks=1\nassignment.ticks=400");
  await writeFile(join(folder, "worksheet.csv"), WORKSHEET);
  const files = {
    "Ann Lee_101_assignsubmission_file/bot.js": await readFile(join(ROOT, "assets/bots/flappy/bot.js"), "utf8"),
    "王小明_102_assignsubmission_file/Bot.java": "class Bot {}",
    "王小明_102_assignsubmission_file/plot.js": "",
    "Bo Chen_103_assignsubmission_file/report.pdf": "x",
  };
  await drop(page.locator(".drop"), [join(folder, "hw.properties"), join(folder, "worksheet.csv"), await saveZip(join(folder, "class.zip"), files)]);
  await page.locator("#running button").click();
  await expect(page.locator("#class")).toBeVisible(PATIENTLY);
}

test("a program that the page cannot run gets no grade, and the page says what to do", async ({ page, folder }) => {
  await page.goto("verify.html");
  await page.getByLabel("Seeds that").evaluate((field) => (field.value = "1"));
  await runMixedClass(page, folder);
  await expect(page.locator("#hint")).toContainText(/Programs that were not run: 1\..*--run "\{\}"/);
  await expect(page.getByRole("row", { name: "王小明" }).getByRole("cell")).toHaveText(["", "", "", /Bot.java was not run/, "", "Code"]);
  const { text: sheet } = await download(button(page, "Download for Moodle"));
  expect(column(sheet, 3)).toEqual(["10", "", "0", "0"]);
  expect(sheet).toContain("Participant 102,王小明,-,,10.00,Yes,-,-,\n");
  expect(column((await download(button(page, "Download CSV"))).text, 3)).toEqual(["100", "", "0", "0"]);
});

test("leaving asks first until the programs' grades are downloaded, and a reload keeps the seeds", async ({ page, folder }) => {
  let questions = 0;
  page.on("dialog", (dialog) => (questions++, dialog.accept()));
  await page.goto("verify.html");
  const seeds = page.getByLabel("Seeds that");
  await expect(seeds).toHaveValue(/^\d{4}, /);
  const picked = await seeds.inputValue();
  await runMixedClass(page, folder);
  await page.reload();
  expect(questions).toBe(1);
  await expect(seeds).toHaveValue(picked);

  await runMixedClass(page, folder);
  await seeds.fill("5, 6");
  await download(button(page, "Download for Moodle"));
  await page.reload();
  expect([questions, new URL(page.url()).search, new URL(page.url()).hash]).toEqual([1, "", ""]);
  await expect(seeds).toHaveValue("5, 6");
});

for (const [lang, name] of [["en", "Flappy · Classic"], ["zh-CN", "飞翔小鸟 · 经典"]]) {
  test(`presets go by their names, in ${lang}`, async ({ page }) => {
    await page.goto(`verify.html?lang=${lang}`);
    await expect(page.locator("[name=preset] [value=classic]")).toHaveText(name.split(" · ")[1]);
    await drop(page.locator(".drop"), [join(CASES, "moodle.zip")]);
    await expect(page.locator("#replays")).toContainText(name);
    await drop(page.locator(".drop"), [join(CASES, "week3.properties")]);
    await expect(page.locator("#task")).toContainText(name);
  });
}

for (const platform of ["moodle", "canvas", "blackboard"]) {
  test(`the zip of ${platform} gives the command's table, under a strict policy`, async ({ page, site }) => {
    site.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await openCases(page, platform);
    expect((await download(button(page, "Download CSV"))).text).toBe(commandTable(CASES, "week3.properties", `${platform}.zip`, "--roster", "roster.csv"));
  });
}

test("the class is ranked and charted, on a small phone too, and a bar shows where a run ended", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openCases(page);
  await expect(page.locator("#class tbody td:first-child")).toHaveText(["1", "1", "3", "4", "5", "", "", ""]);
  await expect(page.locator("#histogram b")).toHaveText(["1", "", "1", "", "1", "", "2"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.locator("#endings button").last().click();
  await expect.poll(async () => (await stateOf(page.locator("#screen stepcade-game")))?.score).toBeGreaterThan(30);
});

test("a wrong roster is refused with its cause, and nothing else is lost", async ({ page, folder }) => {
  await openCases(page);
  await writeFile(join(folder, "list.xlsx"), "PK\x03\x04");
  await drop(page.locator(".drop"), [join(folder, "list.xlsx")]);
  await expect(page.getByRole("alert")).toContainText('list.xlsx: this is not CSV in UTF-8');
  await button(page, "Remove roster").click();
  await expect(page.locator("#summary")).toHaveText("Students: 7 · scored: 5 · passed: 4");
});

test("the race plays the class to its scores, and saves as one file with or without names", async ({ page, folder }) => {
  await useClock(page);
  await openCases(page);
  await button(page, "Race").click();
  const saved = [await download(button(page, "Save with names")), await download(button(page, "Save without names"))];
  const expectRace = async (names, atStart) => {
    // A saved race starts its module after the page has loaded, and a frame before that would show nothing.
    await expect(page.locator(".race h1")).toBeVisible();
    await page.evaluate(() => window.display.settle().then(() => window.display.frame(100)));
    await expect(page.locator(".race li bdi")).toHaveText(atStart);
    await expect(page.locator(".race output")).toHaveText("0:00 · 5 of 5 still playing");
    await button(page, "Start").click();
    await page.evaluate(() => window.display.settle().then(() => Array.from({ length: 800 }, () => window.display.frame(100))));
    await expect(page.locator(".race li b")).toHaveText(["33", "33", "20", "10", "4"]);
    await expect(page.locator(".race li bdi")).toHaveText(names);
    await expect(page.locator(".race output")).toContainText("The race is over");
  };
  const names = ["Student 01", "Student 04", "Étudiante 07", "Student 02", "学生 03"];
  // Neither the ranking's order nor the roster's.
  const byLot = ["Student 02", "学生 03", "Student 01", "Student 04", "Étudiante 07"];
  await expectRace(names, byLot);
  expect(await accessibilityFaults(page)).toEqual([]);

  for (const [{ text }, shown] of [[saved[0], (name) => name], [saved[1], (name) => `#${byLot.indexOf(name) + 1}`]]) {
    await writeFile(join(folder, "race.html"), text);
    await page.goto(pathToFileURL(join(folder, "race.html")).href);
    await expectRace(names.map(shown), byLot.map(shown));
  }
  const replays = saved[1].text.match(/stepcade-1-\d+-[\w-]+/g);
  await Promise.all(replays.map((replay, index) => writeFile(join(folder, `${index}.replay`), replay)));
  const rows = spawnSync(COMMAND, ["verify", ...replays.map((_, index) => `${index}.replay`), "--csv"], { cwd: folder, encoding: "utf8" }).stdout;
  expect([column(rows, 2), /Student 0|Étudiante|学生 03/.test(saved[1].text)]).toEqual([["", "", "", "", ""], false]);
});

test("programs that the command has run are raced on the page", async ({ page, folder }) => {
  const flapsBelow = (height) => `const bot = (state) => (state.player.y > ${height} ? ["+primary"] : []);`;
  await writeFile(join(folder, "bots.properties"), "assignment.game=flappy\nassignment.full_marks=5\nassignment.ticks=600\nassignment.hand_in=program\npipe_gap=260");
  await saveZip(join(folder, "class.zip"), Object.fromEntries(STUDENTS.map((name, index) => [`${name}_${101 + index}_assignsubmission_file/bot.js`, flapsBelow(330 + 300 * index)])));
  const table = commandTable(folder, "bots.properties", "class.zip", "--run", "node {}", "--seeds", "101", "--race", "race");
  const scores = column(table, 2).sort((a, b) => b - a);
  expect(Number(scores[0])).toBeGreaterThan(0);

  await useClock(page);
  await page.goto("verify.html");
  await drop(page.locator(".drop"), ["runs.properties", "runs.zip"].map((name) => join(folder, "race", name)));
  await button(page, "Race").click();
  await button(page, "Start").click();
  await page.evaluate(() => window.display.settle().then(() => Array.from({ length: 800 }, () => window.display.frame(100))));
  await expect(page.locator(".race li b")).toHaveText(scores);
  expect((await page.locator(".race li bdi").allTextContents()).sort()).toEqual(STUDENTS.toSorted());
});

test("the wrong order loses nothing: back, a reload, the zip before its assignment or twice, and a second race", async ({ page }) => {
  await openBuilder(page, "game=flappy&preset=classic&rules=1&seed=7");
  await choose(page, "A run");
  await page.getByLabel("Title", { exact: true }).fill("Week 3");
  await page.getByRole("link", { name: "Open the grading page" }).click();
  await expect(page.locator("#task h3")).toHaveText("Week 3");
  await page.goBack();
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Week 3");
  await page.goForward();
  await page.reload();
  await expect(page.locator("#task h3")).toHaveText("Week 3");

  const link = page.url();
  await button(page, "Remove").click();
  for (const summary of ["8 of 9 valid", "16 of 18 valid"]) {
    await drop(page.locator(".drop"), [join(CASES, "moodle.zip")]);
    await expect(page.locator("#summary")).toHaveText(summary);
  }
  await page.getByLabel("The students' link").fill(link);
  await expect(page.locator("#summary")).toHaveText("Students: 7 · scored: 5 · passed: 4");
  for (let visit = 0; visit < 2; visit++) {
    await button(page, "Race").click();
    await button(page, "Start").click();
    await expect(page.locator(".race li")).toHaveCount(5);
    await page.keyboard.press("Escape");
    await expect(page.locator(".race li")).toHaveCount(0);
  }
});
