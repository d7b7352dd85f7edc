// The page that checks replays gives what the command gives.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "./support/firefox.js";
import { accessibilityFaults, button, stateOf } from "./support/game.js";
import { COMMAND, expect, native, ROOT } from "./support/index.js";
import { download, drop } from "./support/lab.js";

const REPLAYS = join(ROOT, "tests/replays");
const CONFIG = join(ROOT, "tests/cases/tuning/clean.properties");
const CLASSIC = readFileSync(join(REPLAYS, "flappy-classic.replay"), "utf8");
// Besides the recorded runs, the class below has two good files and three bad ones.
const VALID = readdirSync(REPLAYS, { recursive: true }).filter((name) => name.endsWith(".replay")).length + 2;
const FILES = VALID + 3;

/** A class's folder, as it comes out of a zip. */
function makeClass() {
  const folder = test.info().outputPath("class");
  cpSync(REPLAYS, join(folder, "recorded"), { recursive: true });
  mkdirSync(join(folder, "__MACOSX"));
  const files = {
    "__MACOSX/._a.replay": "litter",
    "marks.csv": "the teacher's",
    "<b>小明.txt": `老师好：\r\n> ${CLASSIC}`,
    "cut.replay": CLASSIC.slice(0, 200),
    "empty.replay": "",
    "huge.replay": "x".repeat(5 << 20),
  };
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text));
  const run = ["run", "flappy", "--preset", "classic", "--config", CONFIG, "--seed", 7, "--bot", "--ticks", 600];
  native([...run, "--record", join(folder, "assigned.replay")]);
  return folder;
}

function commandCsv(folder, options = []) {
  return spawnSync(COMMAND, ["verify", "class", "--csv", ...options], { cwd: dirname(folder), encoding: "utf8" }).stdout;
}

async function pick(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

test("a dropped folder gives the command's CSV, under a strict policy and in a subfolder", async ({ page, site }) => {
  site.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  site.prefix = "/course/week%203/";
  const folder = makeClass();
  await page.goto(site.url("verify.html"));
  await expect(page.getByRole("option", { name: "Flappy" })).toBeAttached();
  await drop(page.locator(".drop"), [folder]);
  await expect(page.locator("#summary")).toHaveText(`${VALID} of ${FILES} valid`);
  expect((await download(button(page, "Download CSV"))).text).toBe(commandCsv(folder));
  await expect(page.getByRole("row", { name: "cut.replay" })).toContainText("cut short");
  await expect(page.getByRole("row", { name: "huge.replay" })).toContainText("larger than the limit");
  await expect(page.getByRole("cell", { name: "class/<b>小明.txt" })).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the assignment's options grade a picked folder again, as the command's do", async ({ page }) => {
  const folder = makeClass();
  await page.goto("verify.html");
  await pick(page, "Choose a folder", folder);
  await expect(page.locator("#summary")).toHaveText(`${VALID} of ${FILES} valid`);
  await page.getByRole("combobox", { name: "Game" }).selectOption("flappy");
  await page.getByRole("combobox", { name: "Preset" }).selectOption("classic");
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await page.getByLabel("Tuning file").setInputFiles(CONFIG);
  await expect(page.getByRole("row", { name: "assigned.replay" })).toContainText("the run had assists: bot");
  await page.getByLabel("Allow bots").check();
  await expect(page.locator("#summary")).toHaveText(`1 of ${FILES} valid`);
  const options = ["--game", "flappy", "--preset", "classic", "--seed", "7", "--config", CONFIG, "--allow-assists"];
  expect((await download(button(page, "Download CSV"))).text).toBe(commandCsv(folder, options));
});

test("a bad assignment is refused with the cause, and the files are kept", async ({ page }) => {
  await page.goto("verify.html");
  await pick(page, "Choose files", join(REPLAYS, "flappy-classic.replay"));
  await page.getByLabel("Seed", { exact: true }).fill("-1");
  await expect(page.getByRole("alert")).toContainText('"-1" is not a seed');
  await page.getByLabel("Seed", { exact: true }).fill("");
  await page.getByLabel("Tuning file").setInputFiles(join(dirname(CONFIG), "refuse-misspelt-key.properties"));
  await expect(page.getByRole("alert")).toContainText('refuse-misspelt-key.properties: line 1: there is no key "gravty"');
  await expect(page.getByRole("table")).toBeHidden();
  await button(page, "Remove").click();
  await expect(page.locator("#summary")).toHaveText("1 of 1 valid");
  await button(page, "Clear").click();
  await expect(page.getByRole("table")).toBeHidden();
});

test("in Chinese, a pasted link gets a row and can be watched", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("verify.html?lang=zh-CN");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("核验回放");
  for (const text of [`https://example.org/#replay=${CLASSIC}`, "hello"]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+V");
  }
  await expect(page.locator("#summary")).toHaveText("共 2 份，1 份有效");
  await expect(page.locator(".invalid .notes")).toContainText("回放");
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(page, "观看").click();
  const game = page.locator("dialog stepcade-game");
  await expect.poll(async () => (await stateOf(game))?.tick).toBeGreaterThan(0);
  await page.locator("#watching form button").click();
  await expect(game).toHaveCount(0);
});

test("grading runs off the page's thread, and its failure to load is reported", async ({ page, site }) => {
  site.route("verify/worker.js", { status: 404, body: "" });
  await page.goto("verify.html");
  await pick(page, "Choose files", join(REPLAYS, "flappy-classic.replay"));
  await expect(page.getByRole("alert")).toContainText("The checker could not run");
});

test("two files alike in name, size and time are two rows, a zip is read, and another language keeps them", async ({ page }) => {
  await page.goto("verify.html");
  for (const student of ["ann", "bob"]) {
    const path = test.info().outputPath(student, "flappy.replay");
    mkdirSync(dirname(path));
    writeFileSync(path, CLASSIC);
    utimesSync(path, 1e9, 1e9);
    await pick(page, "Choose files", path);
  }
  await expect(page.locator("#summary")).toHaveText("2 of 2 valid");
  await pick(page, "Choose files", join(ROOT, "tests/cases/hand-ins/moodle.zip"));
  await expect(page.locator("#summary")).toHaveText("10 of 11 valid");
  await expect(page.locator("#hint")).toContainText("Give the assignment");
  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.locator("#summary")).toHaveText("共 11 份，10 份有效");
  await expect(page.locator(".site-header nav")).toHaveCount(1);
});

test("rows come as they are ready, and a replay of too much work is refused by name", async ({ page }) => {
  await page.goto("verify.html");
  await pick(page, "Choose files", ["same-end-a", "slow-six-hours"].map((name) => join(ROOT, `tests/cases/hand-ins/${name}.replay`)));
  await expect(page.locator("#replays tbody tr")).toHaveCount(1);
  await expect(page.getByRole("row", { name: "slow-six-hours" })).toContainText("more work than the limit", { timeout: 100_000 });
});

test("the page grades in Firefox", async ({ firefox, site }) => {
  const rows = native(["verify", REPLAYS]);
  await firefox.goto(site.url("verify.html?lang=en"));
  await firefox.waitForSelector("option[value=flappy]");
  await (await firefox.$("#files")).uploadFile(...rows.map(({ file }) => file));
  await firefox.waitForSelector("#download:enabled");
  const scores = await firefox.$$eval("tr.valid td:nth-child(4)", (cells) => cells.map((cell) => Number(cell.textContent)));
  expect(scores).toEqual(rows.map(({ score }) => score));
});

test("a win counts for a mod only if the replay was played on it", async ({ page }, { outputDir }) => {
  const [replay, played] = [join(outputDir, "win.replay"), join(ROOT, "assets/mods/flappy/switchback.properties")];
  mkdirSync(outputDir, { recursive: true });
  native(["run", "flappy", "--config", played, "--seed", 1, "--bot", "--record", replay]);
  await page.goto("verify.html");
  await page.getByRole("combobox", { name: "Preset" }).selectOption({ label: "Arcade" });
  await page.getByLabel("Allow bots").check();
  await drop(page.locator(".drop"), [played, replay]);
  await expect(page.locator("#replays tbody tr")).toContainText(/✓ Valid.*won/);
  await button(page, "Clear").click();
  await drop(page.locator(".drop"), [join(ROOT, "assets/mods/flappy/moon.properties"), replay]);
  await expect(page.locator("#replays tbody tr")).toContainText("✗ Invalid");
  await expect(page.locator("#replays tbody tr")).not.toContainText("won");
});
