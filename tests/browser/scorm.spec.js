// SCORM packages in a small learning platform, whose run-time is scorm-again.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { choose, download, openBuilder } from "./support/builder.js";
import { stateOf } from "./support/game.js";
import { expect, ROOT } from "./support/index.js";
import { packaged, play, test, unzip, whenReady } from "./support/release.js";
import { HOVER, score, upload } from "./support/scorm.js";

/** Opens the package that `site` serves, two frames deep. `cmi` is what the platform knows of the student. */
async function launch({ page, site }, cmi = {}) {
  const manifest = await readFile(join(site.folder, "imsmanifest.xml"), "utf8");
  const platform = { commits: [], isDown: false };
  site.route("/lms/commit", async (request) => {
    if (platform.isDown) return { status: 500, body: '{"result": false, "errorCode": 101}' };
    platform.commits.push((await json(request)).cmi);
    return '{"result": true}';
  });
  site.route("/lms/scorm12.js", await readFile(join(ROOT, "node_modules/scorm-again/dist/scorm12.min.js")));
  const frame = (src) => `<!doctype html><iframe src="${src}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  site.route("/lms/player.html", frame(`/${/<resource .*href="(.*?)"/.exec(manifest)[1]}`));
  site.route("/lms/course.html", `${frame("about:blank")}<script src="scorm12.js"></script><script>
    window.API = new Scorm12API({ lmsCommitUrl: "commit", logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi })});
    window.refusals = [];
    for (const method of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSFinish"]) {
      const original = API[method].bind(API);
      API[method] = (...values) => {
        const answer = original(...values);
        if (API.LMSGetLastError() !== "0") refusals.push([method, ...values]);
        return answer;
      };
    }
    document.querySelector("iframe").src = "player.html";
  </script>`);
  await page.goto("/lms/course.html");
  const content = page.frameLocator("iframe").frameLocator("iframe");
  const game = await whenReady(content.locator("stepcade-game"));
  const gradebook = () => [platform.commits.at(-1)?.core.lesson_status, platform.commits.at(-1)?.core.score.raw];
  return Object.assign(platform, { game, banner: content.locator("#grade"), gradebook });
}

async function leave(page) {
  await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await page.waitForFunction(() => window.API.isTerminated());
  expect(await page.evaluate(() => window.refusals), "calls that the run-time refused").toEqual([]);
}

test("the built package has a manifest that lists its files, and grades a run", async ({ page, site, folder }) => {
  await unzip(packaged("-scorm.zip"), (site.folder = folder));
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const all = (name) => [...xml.getElementsByTagNameNS("*", name)];
    return {
      faults: all("parsererror").length,
      version: all("schemaversion")[0].textContent,
      kind: xml.querySelector(`[identifier=${all("item")[0].getAttribute("identifierref")}]`).getAttribute("adlcp:scormtype"),
      files: all("file").map((file) => file.getAttribute("href")).sort(),
    };
  }, await readFile(join(folder, "imsmanifest.xml"), "utf8"));
  const files = (await readdir(folder)).filter((name) => name !== "imsmanifest.xml").sort();
  expect(manifest).toEqual({ faults: 0, version: "1.2", kind: "sco", files });

  const { game, banner, gradebook } = await launch({ page, site });
  await expect(banner).toHaveText("Score 10 to pass. Your best run counts.");
  await play(game);
  await expect.poll(gradebook).toEqual(["incomplete", "0"]);
  await leave(page);
});

test("from the builder's package the gradebook gets the best grade, and the pass mark decides", async ({ page, site, folder }) => {
  await openBuilder(page, { ...HOVER, lab: "bot" });
  await choose(page, "SCORM");
  await page.locator("[name=fullMarks]").fill("5");
  await page.locator("[name=passMark]").fill("80");
  await unzip(await download(page, folder), (site.folder = join(folder, "package")));
  const { game, banner, gradebook, commits } = await launch({ page, site });
  await expect(game).not.toHaveAttribute("lab");
  await expect(game).toBeInViewport({ ratio: 1 });
  await expect.poll(gradebook).toEqual(["incomplete", ""]);
  for (const [points, ...expected] of [[2, "incomplete", "40"], [1, "incomplete", "40"], [4, "passed", "80"], [0, "passed", "80"], [8, "passed", "100"]]) {
    await score(game, points);
    await expect.poll(gradebook, `after a score of ${points}`).toEqual(expected);
  }
  await expect(banner).toHaveText("Passed! Best grade: 100%.");
  await leave(page);
  await expect.poll(() => commits.at(-1).core).toMatchObject({
    lesson_status: "passed",
    exit: "suspend",
    session_time: expect.stringMatching(/^00:\d\d:(?!00)\d\d|^00:(?!00)/),
  });
});

test("a later visit keeps the grade, and a mere visit earns nothing", async ({ page, site, folder }) => {
  await upload({ site, folder });
  await launch({ page, site });
  await leave(page);
  expect(await page.evaluate(() => window.API.cmi.core.lesson_status)).toBe("incomplete");

  const { game, banner, gradebook } = await launch({ page, site }, { core: { lesson_status: "passed", score: { raw: "80" } } });
  await expect(banner).toHaveText("Passed! Best grade: 80%.");
  await score(game, 1);
  await leave(page);
  await expect.poll(gradebook).toEqual(["passed", "80"]);
});

test("the platform's own pass mark wins, and a review changes nothing", async ({ page, site, folder }) => {
  await upload({ site, folder }, { ...HOVER, lang: "zh-CN" });
  const lenient = await launch({ page, site }, { student_data: { mastery_score: "30" } });
  await expect(lenient.banner).toHaveText("得分达到 2 即及格，以最好的一局为准。");
  await score(lenient.game, 2);
  await expect.poll(lenient.gradebook).toEqual(["passed", "40"]);
  await leave(page);

  const review = await launch({ page, site }, { core: { lesson_mode: "review", lesson_status: "failed", score: { raw: "20" } } });
  await score(review.game, 4);
  await expect(review.banner).toHaveText("当前是练习，成绩不会保存。");
  expect(await page.evaluate(() => window.API.cmi.core.score.raw)).toBe("20");
});

test("a grade that the platform loses is sent again", async ({ page, site, folder }) => {
  await upload({ site, folder });
  const platform = await launch({ page, site });
  platform.isDown = true;
  await score(platform.game, 4);
  await expect(platform.banner).toContainText("80% is not saved yet");
  platform.isDown = false;
  await score(platform.game, 0);
  await expect.poll(platform.gradebook).toEqual(["passed", "80"]);
});

test("a run with help, or with another preset, earns nothing", async ({ page, site, folder }) => {
  await upload({ site, folder });
  const { game, banner, gradebook } = await launch({ page, site });
  await game.evaluate((element) => {
    element.start({ seed: 5, paused: true });
    element.step(1000);
  });
  await expect(banner).toContainText("That run does not count");
  await score(game, 0);
  await expect(banner).toContainText("Best grade: 0%");

  await game.getByRole("button", { name: "Menu" }).last().click();
  await game.locator(".card").click();
  await game.getByRole("button", { name: "Arcade" }).click();
  await game.getByRole("button", { name: "Play", exact: true }).click();
  await game.evaluate((element) => element.start({ seed: 5 }));
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: "over", preset: "arcade" });
  await expect(banner).toContainText("That run does not count");
  expect(gradebook()).toEqual(["incomplete", "0"]);
});

test("watching a classmate's replay earns nothing, and sharing offers no link", async ({ page, site, folder }) => {
  await upload({ site, folder });
  const classmate = await launch({ page, site });
  await score(classmate.game, 4);
  await classmate.game.getByRole("button", { name: "Share" }).click();
  const replay = await classmate.game.locator(".share [name=text]").inputValue();
  await expect(classmate.game.locator(".share [name=link]")).toBeHidden();
  await leave(page);

  const { game, gradebook } = await launch({ page, site });
  await game.evaluate((element, text) => {
    element.loadReplay(text);
    element.resume();
  }, replay);
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: "over", score: 4 });
  await score(game, 1);
  await expect.poll(gradebook).toEqual(["incomplete", "20"]);
});

test("without a platform the package just plays: from a disk, and in another origin's frame", async ({ page, site, otherSite, guard, folder }) => {
  await unzip(packaged("-scorm.zip"), (site.folder = folder));
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await play(page.locator("stepcade-game"));
  await expect(page.locator("#grade")).toBeHidden();

  guard.origins.add(otherSite.origin);
  await page.goto(otherSite.route("host.html", `<iframe src="${site.url()}" width="600" height="600"></iframe>`));
  await play(page.frameLocator("iframe").locator("stepcade-game"));
});

test("a package with a mod grades runs of that mod, and no others", async ({ page, site, folder }) => {
  const mod = "# Four gaps at the height of the hovering bird\n" + [1, 2, 3, 4].map((pipe) => `pipe.${pipe}.y = 310\n`).join("");
  await openBuilder(page, `${new URLSearchParams(HOVER)}#${new URLSearchParams({ mod, game: "flappy" })}`);
  await choose(page, "SCORM");
  await page.locator("[name=fullMarks]").fill("5");
  await unzip(await download(page, folder), (site.folder = join(folder, "package")));
  const { game, gradebook } = await launch({ page, site });
  await game.evaluate((element) => element.start());
  await expect.poll(() => stateOf(game)).toMatchObject({ won: true, score: 4 });
  await expect.poll(gradebook).toEqual(["passed", "80"]);

  await game.evaluate((element) => {
    element.quit();
    element.mod += "pipe.5.y = 310";
    element.start();
  });
  await expect.poll(() => stateOf(game)).toMatchObject({ won: true, score: 5 });
  expect(gradebook()).toEqual(["passed", "80"]);
});

test("a pass that the platform has with no score is never taken back", async ({ page, site, folder }) => {
  await upload({ site, folder });
  const { game, banner, gradebook } = await launch({ page, site }, { core: { lesson_status: "passed" }, student_data: { mastery_score: "80" } });
  await expect(banner).toHaveText("You have passed already.");
  await score(game, 1);
  await leave(page);
  await expect.poll(gradebook).toEqual(["passed", ""]);
});

test("a page that comes back from the browser's cache to a closed session says to reopen it", async ({ page, site, folder }) => {
  await upload({ site, folder });
  const { game, banner } = await launch({ page, site });
  await expect(banner).toBeVisible();
  await game.evaluate(() => ["pagehide", "pageshow"].forEach((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))));
  await expect(banner).toContainText("Open the activity again");
});

test("each game's usual marks are out of reach of holding a button", async ({ page }) => {
  await openBuilder(page);
  await choose(page, "SCORM");
  for (const game of await page.evaluate(() => customElements.get("stepcade-game").games)) {
    await page.locator(`[name=game][value=${game.name}]`).check();
    for (const preset of game.presets) {
      await page.locator(`[name=preset][value=${preset.name}]`).check();
      await expect(page.locator("#yardstick:not([aria-busy])"), `${game.name} ${preset.name}`).toHaveText(/button earns 1?\d%, and the built-in bot (100|[5-9]\d)%/);
    }
  }
  await choose(page, "Plane War");
  await page.locator("[name=fullMarks]").fill("20");
  await page.keyboard.press("Tab");
  await expect(page.locator("#yardstick")).toContainText("That is too easy");
});
