// A student's game, from `stepcade new` to a teacher's grades, with no clone and no Node.

import { chmod, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { choose, download as downloadPackage, openBuilder } from "./support/builder.js";
import { frames, openWithClock } from "./support/clock.js";
import { pointIn } from "./support/devices.js";
import { button, fieldOf, stateOf } from "./support/game.js";
import { expect } from "./support/index.js";
import { download, drop } from "./support/lab.js";
import { play, test, unzip, whenReady } from "./support/release.js";
import { newGame } from "./support/source.js";

// The builds need long, and a click does not.
test.use({ actionTimeout: 60_000 });

test("publish gives a site, a single file, a SCORM package and a page that grades", async ({ page, site, folder, context }) => {
  test.setTimeout(1_200_000);
  const { crate, inCrate } = await newGame(folder, "小明's Pop & Co");
  await mkdir(join(folder, "no-node"));
  for (const program of ["node", "npm", "npx"]) {
    await writeFile(join(folder, "no-node", program), "#!/bin/sh\nexit 127\n");
    await chmod(join(folder, "no-node", program), 0o755);
  }
  await mkdir(join(crate, "site"));
  await writeFile(join(crate, "site/CNAME"), "games.example");
  await inCrate(["cargo", "run", "--", "publish"], { PATH: join(folder, "no-node") + delimiter + process.env.PATH });
  expect(await readFile(join(crate, "site/CNAME"), "utf8")).toBe("games.example");
  await expect(inCrate(["cargo", "run", "--", "publish", "--output", "."])).rejects.toThrow("holds something else");
  Object.assign(site, { folder: join(crate, "site"), prefix: "/projects/ming/" });
  const missing = [];
  context.on("response", (response) => response.ok() || missing.push(response.url()));

  await openBuilder(page);
  await expect(page.getByRole("navigation").getByRole("link")).toHaveCount(3);
  await expect(page.getByRole("radio", { name: "A program" })).toHaveCount(0);
  await choose(page, "A run");
  await page.getByLabel("Instructions").fill("Pop four.");
  await page.getByLabel("Score that earns").fill("4");
  await choose(page, "Link");
  const link = await page.locator("#snippet").textContent();

  const student = await context.newPage();
  const game = await openWithClock(student, link.slice(link.indexOf("index.html") + "index.html".length));
  await button(game, "Play").click();
  await frames(game, 2);
  const balloon = await pointIn(fieldOf(game), 200 / 400, 440 / 600);
  await student.mouse.click(balloon.x, balloon.y);
  await frames(game, 400);
  await student.keyboard.type("Ann\n");
  await expect(game.locator(".over .standing")).toContainText("This run counts: 25 %");
  const handIn = await download(button(game, /^Save best run/));
  await student.close();

  await choose(page, /^SCORM/);
  await unzip(await downloadPackage(page, folder), join(crate, "site/package"));
  await choose(page, "Link");
  await page.getByRole("link", { name: "Open the grading page" }).click();
  await expect(page.locator("#task")).toContainText("Pop");
  await writeFile(join(folder, handIn.name), handIn.text);
  await drop(page.locator(".drop"), [join(folder, handIn.name)]);
  await expect(page.getByRole("row", { name: "Ann" }).getByRole("cell")).toContainText(["1", "25"]);
  await page.getByRole("row", { name: "Ann" }).getByRole("button").click();
  expect(await stateOf(await whenReady(page.locator("#watching stepcade-game")))).toMatchObject({ game: "s-pop-co" });

  await page.goto(site.route("platform.html", `<!doctype html><link rel="icon" href="data:,"><script>
    const stored = {};
    var API = new Proxy({ LMSGetValue: (key) => stored[key], LMSSetValue: (key, value) => ((stored[key] = value), "true") }, { get: (api, name) => api[name] ?? (() => "true") });
    </script><iframe src="package/index.html" width="500" height="700"></iframe>`));
  const packaged = await whenReady(page.frameLocator("iframe").locator("stepcade-game"));
  await expect(page.frameLocator("iframe").locator("#grade")).toContainText("2");
  await button(packaged, "Play").click();
  await fieldOf(packaged).click({ position: await fieldOf(packaged).evaluate((field) => ({ x: field.clientWidth / 2, y: (field.clientHeight * 440) / 600 })) });
  await expect.poll(() => page.evaluate('stored["cmi.core.score.raw"]')).toBe("25");
  expect(missing).toEqual([]);

  // The single file needs nothing beside it.
  await writeFile(join(folder, "alone.html"), await readFile(join(crate, "site/standalone.html")));
  await rm(crate, { recursive: true });
  await page.goto(`${pathToFileURL(join(folder, "alone.html"))}?lang=zh-CN`);
  await expect(page.getByText("用鼠标点击气球")).toBeVisible();
  await play(page.locator("stepcade-game"));
});
