// standalone.html works where modules, fetch and storage do not: on a disk, and in a sandboxed frame.

import { cp } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { openInFirefox, test as testInFirefox } from "./support/firefox.js";
import { stateOf } from "./support/game.js";
import { DIST, expect, native } from "./support/index.js";
import { play, test, whenReady } from "./support/release.js";

const sandboxed = (src) => `<!doctype html>
  <script>window.messages = []; addEventListener("message", ({ data }) => messages.push(data))</script>
  <iframe sandbox="allow-scripts" src="${src}" width="600" height="600"></iframe>`;

test("alone on a disk it takes parameters, and plays every game as the command does", async ({ page, folder }) => {
  const file = pathToFileURL(join(folder, "第 3 周.html"));
  await cp(join(DIST, "standalone.html"), file);
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("?")[0]));
  for (const name of ["flappy", "planes", "brawler"]) {
    await page.goto(`${file}?game=${name}&preset=classic&seed=7`);
    const game = page.locator("stepcade-game");
    await play(game);
    const state = await game.evaluate((element) => {
      element.start({ paused: true });
      element.bot = true;
      return element.step(200);
    });
    expect(state.checksum).toBe(native(["run", name, "--preset", "classic", "--seed", 7, "--bot", "--ticks", 200])[0].checksum);
  }
  expect(new Set(requests.filter((url) => !/^(data|blob):/.test(url)))).toEqual(new Set([file.href]));

  const replay = await page.locator("stepcade-game").evaluate((element) => element.exportReplay());
  await page.goto(`${file}#replay=${replay}`);
  expect(await stateOf(await whenReady(page.locator("stepcade-game")))).toMatchObject({ game: "brawler", seed: 7 });
});

testInFirefox("it plays from a disk in Firefox too", async ({ firefox }) => {
  const game = await openInFirefox(firefox, `${pathToFileURL(join(DIST, "standalone.html"))}?game=flappy`);
  await firefox.keyboard.press(" ");
  await expect.poll(() => game.evaluate((element) => element.state.tick)).toBeGreaterThan(5);
});

test("in a sandbox it plays, sends events and answers calls", async ({ page, site }) => {
  await page.goto(site.route("course.html", sandboxed("standalone.html?game=flappy&seed=7")));
  await play(page.frameLocator("iframe").locator("stepcade-game"));
  const messages = () => page.evaluate(() => window.messages);
  await expect.poll(messages).toContainEqual({ type: "stepcade:over", detail: expect.objectContaining({ score: 0 }) });

  await page.evaluate(() => frames[0].postMessage({ type: "stepcade:call", id: 1, method: "seek", args: [3] }, "*"));
  await expect.poll(messages).toContainEqual({ type: "stepcade:reply", id: 1, result: expect.objectContaining({ tick: 3, seed: 7 }) });
  expect((await messages()).filter(({ type }) => type === "stepcade:error")).toEqual([]);
  expect(site.requests.filter((path) => path !== "/favicon.ico")).toEqual(["/course.html", "/standalone.html"]);
});

test("its menu has no link to pages that did not come with it", async ({ page, folder }) => {
  await cp(join(DIST, "standalone.html"), join(folder, "arcade.html"));
  await page.goto(pathToFileURL(join(folder, "arcade.html")).href);
  await whenReady(page.locator("stepcade-game"));
  await expect(page.getByRole("button").first()).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);
});

for (const file of ["index.html", "embed.html", "builder.html"]) {
  test(`${file} says to use it, on a disk and in a sandbox`, async ({ page, site }) => {
    await page.goto(pathToFileURL(join(DIST, file)).href);
    await expect(page.getByText("standalone.html")).toBeVisible();
    await page.goto(site.route("course.html", sandboxed(file)));
    await expect(page.frameLocator("iframe").getByText("standalone.html")).toBeVisible();
  });
}

for (const file of ["embed.html", "standalone.html"]) {
  test(`a link that is shared from a framed ${file} opens the replay`, async ({ page, site }) => {
    await page.goto(site.route("course.html", `<iframe src="${file}?game=flappy&seed=7" width="600" height="600"></iframe>`));
    const game = page.frameLocator("iframe").locator("stepcade-game");
    await play(game);
    await game.getByRole("button", { name: "Share" }).click();
    const { checksum } = await stateOf(game);
    await page.goto(await game.locator(".share [name=link]").inputValue());
    const watched = await whenReady(page.locator("stepcade-game"));
    await expect.poll(() => stateOf(watched)).toMatchObject({ phase: "over", checksum });
  });
}
