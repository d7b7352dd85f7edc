// The hosted site: installing it, using it offline, and going from one release to the next.

import { appendFile, cp, readdir, readFile } from "node:fs/promises";
import { join, normalize } from "node:path";
import { pathToFileURL } from "node:url";
import { edit } from "../../scripts/files.js";
import { stampRelease } from "../../scripts/stamp-release.js";
import { choose, download, openBuilder } from "./support/builder.js";
import { openCode, press } from "./support/code.js";
import { DIST, expect, native, open, ROOT } from "./support/index.js";
import { play, test, whenReady } from "./support/release.js";

test.use({ serviceWorkers: "allow" });

/** Chromium looks for a new worker only once the page is idle, which on a busy machine a moving game never is. */
function rest(page) {
  return page.evaluate(() => document.querySelector("stepcade-game")?.remove());
}

/** Looks for a new worker. Returns its state once it has tried to install, if there is one. */
async function update(page) {
  await rest(page);
  return page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state;
  });
}

/** Waits until a worker has saved a release that is not `other`, and is in charge. Returns the release. */
async function savedRelease(page, other) {
  await rest(page);
  const newest = () =>
    page.evaluate(async () => {
      const cacheName = (await caches.keys()).at(-1);
      // A failed install leaves an empty cache. The page is saved last.
      if (!cacheName || !(await caches.match("index.html", { cacheName }))) return false;
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      return active.state === "activated" && !installing && !waiting && cacheName.split(" ").at(-1);
    });
  let release;
  await expect.poll(async () => Boolean((release = await newest())) && release !== other).toBe(true);
  return release;
}

/** Waits until the worker has saved the pages beside the arcade, of which this file is the last. */
async function savedPages(page, site) {
  const isSaved = async (url) => Boolean(await caches.match(url, { cacheName: (await caches.keys()).at(-1) }));
  await expect.poll(() => page.evaluate(isSaved, site.url("workshop/workshop.js"))).toBe(true);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
}

/** Drops every connection from now on, as a lost network does. The browser's offline switch spares workers. */
function unplug(site) {
  return site.stop();
}

/** A release whose page, scripts and core each say that they are of `edition`, made as scripts/build does. */
async function makeRelease(folder, edition) {
  const dist = join(folder, edition);
  await cp(DIST, dist, { recursive: true });
  await cp(join(ROOT, "www/stepcade.js"), join(dist, "stepcade.js"));
  for (const file of ["index.html", "embed.html"]) {
    await edit(join(dist, file), (text) => text.replace(/\?v=\w+/g, ""));
  }
  await edit(join(dist, "index.html"), (page) => page.replace("<html", `<html data-edition="${edition}"`));
  for (const file of ["page.js", "stepcade.js", "core/stepcade.js"]) {
    await appendFile(join(dist, file), `\n;(globalThis.editions ??= []).push("${edition}");\n`);
  }
  await stampRelease(dist);
  return dist;
}

const editions = (page) => page.evaluate(() => [document.documentElement.dataset.edition, ...window.editions].join(" "));

test("after one visit the arcade plays offline, with any parameters", async ({ page, site }) => {
  site.prefix = "/class/arcade/";
  site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await open(page, "", "");
  await savedRelease(page);
  await unplug(site);
  for (const address of ["index.html?game=flappy", "?game=brawler&lang=zh-CN&lab"]) {
    await page.goto(site.url(address));
    await play(page.locator("stepcade-game"));
  }
});

test("a visit to the arcade also saves embed.html, and the other pages say that they are not saved", async ({ page, site }) => {
  await open(page);
  await savedRelease(page);
  await unplug(site);
  await play(await open(page, "game=planes", "embed.html"));

  await open(page, "lang=zh");
  await page.getByRole("link", { name: "课程" }).click();
  await expect(page.locator("main")).toContainText("当前没有网络");
  await page.getByRole("link", { name: "开始玩" }).click();
  await expect(page.getByRole("link", { name: "课程" })).toBeVisible();
  for (const address of ["lessons/", "lessons/loop.html?lang=<b>", "builder.html", "verify.html?lang=en-GB", "standalone.html"]) {
    await page.goto(address);
    await expect(page.locator("main"), address).toContainText("You are offline");
  }
  // A page that is not ours is left to the browser.
  await expect(page.goto("syllabus.html")).rejects.toThrow("net::");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("a page that is not saved says so in Chinese", async ({ page, site }) => {
    await open(page);
    await savedRelease(page);
    await unplug(site);
    await page.goto("verify.html");
    await expect(page.locator("html[lang=zh-CN] main")).toContainText("当前没有网络");
  });
});

test("after one visit to a lesson, the lessons work offline", async ({ page, site }) => {
  site.prefix = "/class/arcade/";
  await page.goto(site.url("lessons/loop.html"));
  await savedPages(page, site);
  expect(site.requests.filter((path) => /bundle|standalone|grader_bg/.test(path))).toEqual([]);
  await unplug(site);

  await page.goto(site.url("lessons/?lang=zh"));
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  const widths = () => page.locator(".card img").evaluateAll((images) => images.map((image) => image.naturalWidth > 0));
  await expect.poll(widths).toEqual(Array(9).fill(true));
  await page.goto(site.url("lessons/zh-CN/loop.html"));
  await expect(page.locator("main")).toContainText("固定步长");

  // This exercise loads its worker only when an answer is checked. The editor is not saved, so a plain field serves.
  await page.goto(site.url("lessons/bot.html"));
  await page.locator(".exercise textarea:enabled").fill("function robot() {}");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".exercise [role=status] .note")).toContainText("no function named bot");
  await play(await open(page, "game=flappy"));
});

test("after one visit the checker works offline", async ({ page, site, folder }) => {
  await page.goto(site.url("verify.html"));
  await savedPages(page, site);
  await unplug(site);
  const replay = join(folder, "ada.replay");
  native(["run", "flappy", "--seed", 7, "--record", replay]);
  await page.goto(site.url("verify.html"));
  await page.locator("main").waitFor();
  await page.locator("#files").setInputFiles(replay);
  await expect(page.locator("tbody .valid")).toContainText("ada.replay");
});

test("after one visit the workshop works offline", async ({ page, site }) => {
  await page.goto("workshop.html");
  await savedPages(page, site);
  await unplug(site);
  await page.goto(site.url("workshop.html?game=brawler&lang=zh-CN"));
  await expect(page.locator("#form h2")).toHaveText("敌人 froglet");
});

test("code.html works offline, and Python is saved only once it has been chosen", async ({ page, site }) => {
  await openCode(page, "game=flappy&seconds=2");
  await savedPages(page, site);
  expect(site.requests.filter((path) => path.includes("pyodide"))).toEqual([]);
  await page.getByLabel("Python").check();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("libraries/pyodide/pyodide.asm.wasm")))).toBe(true);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("libraries/pyodide/sizes.json")))).toBe(true);
  await unplug(site);
  await page.reload();
  await press(page);
  await expect(page.locator("#status")).toContainText("lasted");
});

test("after one visit the builder makes its downloads offline", async ({ page, site, folder }) => {
  await openBuilder(page, "lang=en");
  await savedPages(page, site);
  await unplug(site);
  await openBuilder(page, "lang=en&game=planes");
  await choose(page, "One file");
  await page.goto(pathToFileURL(await download(page, folder)).href);
  await play(page.locator("stepcade-game"));
});

test("saved pages are saved again with a new release, and online the host's own pages show", async ({ page, site, folder }) => {
  const [first, second] = [await makeRelease(folder, "old"), await makeRelease(folder, "new")];
  site.folder = first;
  await page.goto("verify.html");
  const oldRelease = await savedRelease(page);
  await savedPages(page, site);
  site.route("verify.html", "<title>Moved</title>");
  await page.goto("verify.html");
  await expect(page).toHaveTitle("Moved");
  site.route("verify.html", undefined);

  site.folder = second;
  await open(page);
  await savedRelease(page, oldRelease);
  await unplug(site);
  await page.goto("verify.html");
  await expect(page.locator("h1")).toHaveText("Check replays");
  expect(await page.evaluate(() => window.editions.join(" "))).toBe("new new");
});

test("for someone who only plays, the worker saves no more than the arcade and embed.html", async ({ page, site }) => {
  const loaded = new Set([site.url("icon.svg"), site.url("embed.html")]);
  page.on("request", (request) => loaded.add(request.url().split("?")[0]));
  await open(page);
  await savedRelease(page);
  const saved = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url.split("?")[0]);
  });
  expect(saved).toContain(site.url("core/stepcade_bg.wasm"));
  expect(saved.filter((url) => !loaded.has(url))).toEqual([]);
});

test("Chromium offers to install the arcade", async ({ playwright, launchOptions, site, folder, guard }) => {
  // An ordinary test's window is a private one, from which nothing can be installed.
  const context = await playwright.chromium.launchPersistentContext(folder, launchOptions);
  await guard.watch(context);
  const page = await context.newPage();
  await page.goto(site.url());
  const devtools = await context.newCDPSession(page);
  const manifest = await devtools.send("Page.getAppManifest");
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  await context.close();
  expect(manifest).toMatchObject({ url: site.url("app.webmanifest"), errors: [] });
  expect(installabilityErrors).toEqual([]);
});

test("a release is taken up whole, and never from half an upload", async ({ page, site, folder }) => {
  const [first, second] = [await makeRelease(folder, "old"), await makeRelease(folder, "new")];
  site.folder = first;
  await open(page);
  const oldRelease = await savedRelease(page);

  // All of the new release is there but its core.
  site.folder = second;
  site.route("core/stepcade.js", await readFile(join(first, "core/stepcade.js")));
  await open(page);
  expect(await editions(page)).toBe("old old old old");
  expect(await update(page)).toBe("redundant");
  await open(page);
  expect(await editions(page)).toBe("old old old old");

  // The worker comes last, and to a page at rest: Chromium can lose a navigation in the instant that it swaps workers.
  site.route("offline.js", await readFile(join(first, "offline.js")));
  await update(page);
  site.route("core/stepcade.js", undefined);
  // Another page is new at once; the arcade is new once it is saved.
  await open(page, "", "embed.html");
  expect(await page.evaluate(() => window.editions.join(" "))).toBe("new new new");
  await open(page);
  expect(await editions(page)).toBe("old old old old");
  site.route("offline.js", undefined);
  await update(page);
  await savedRelease(page, oldRelease);
  await unplug(site);
  await open(page, "game=flappy");
  expect(await editions(page)).toBe("new new new new");
  await play(page.locator("stepcade-game"));
});

test("visits alone bring new releases, and old ones do not pile up", async ({ page, site, folder }) => {
  let release;
  for (const edition of ["a", "b", "c"]) {
    site.folder = await makeRelease(folder, edition);
    await open(page);
    release = await savedRelease(page, release);
    await open(page);
    expect(await editions(page)).toBe(Array(4).fill(edition).join(" "));
  }
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

test("what replaces the arcade at its address shows, but a failing host does not", async ({ page, site }) => {
  await open(page);
  await savedRelease(page);
  site.route("index.html", { status: 503, body: "Busy" });
  await play(await open(page, "game=flappy"));
  site.route("index.html", "<title>Another site</title>");
  await page.goto("index.html");
  await expect(page).toHaveTitle("Another site");
});

test("no embed registers a worker", async ({ page, context, site }) => {
  await context.addInitScript(() => {
    navigator.serviceWorker.register = () => (top.hasRegistered = true);
  });
  const frames = ["embed.html", "index.html", "standalone.html"].map((file) => `<iframe src="${file}"></iframe>`);
  await page.goto(site.route("course.html", `<script src="stepcade.js"></script><stepcade-game></stepcade-game>${frames.join("")}`));
  for (const frame of page.frames()) await whenReady(frame.locator("stepcade-game"));
  expect(page.frames()).toHaveLength(4);
  expect(await page.evaluate(() => window.hasRegistered)).toBeUndefined();
  for (const [file, registers] of [["embed.html", undefined], ["standalone.html", undefined], ["index.html", true]]) {
    await open(page, "", file);
    expect(await page.evaluate(() => window.hasRegistered), file).toBe(registers);
  }
});

test("nothing that `trunk serve` builds from knows of the worker", async () => {
  const within = async (folder) => (await readdir(join(ROOT, folder), { recursive: true })).map((path) => join(folder, path));
  const sources = ["Trunk.toml", ...(await within("www")), ...(await within("src"))].filter((path) => /\.\w+$/.test(path));
  for (const path of sources.filter((path) => !path.startsWith(normalize("www/offline/")))) {
    expect(await readFile(join(ROOT, path), "utf8"), path).not.toMatch(/serviceWorker|register\.js|www\/offline|"offline/);
  }
});
