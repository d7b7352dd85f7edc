// The pages' words: each language keeps them in its folder, and a new folder is all that a new language needs.

import { cp, readdir, readFile, rename } from "node:fs/promises";
import { join, normalize } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleSite } from "../../scripts/bundle-site.js";
import { choose, download, openBuilder } from "./support/builder.js";
import { DIST, expect, open, ROOT } from "./support/index.js";
import { test, unzip, whenReady, writeFiles } from "./support/release.js";

const TEXT = join(ROOT, "assets/text");
const readText = async (tag, file) => JSON.parse(await readFile(join(TEXT, tag, "pages", file), "utf8"));

test("every language has every key of every page, with the same places for values", async () => {
  const outline = (text) => Object.entries(text).map(([key, words]) => [key, ...new Set(words.match(/\{\w+\}/g)?.sort())].join(" ")).sort();
  // The English of fields.json is in the Rust source. workshop-page.spec.js compares with that.
  for (const file of (await readdir(join(TEXT, "en/pages"))).filter((name) => name !== "fields.json")) {
    for (const tag of await readdir(TEXT)) {
      expect(outline(await readText(tag, file)), `${tag}/pages/${file}`).toEqual(outline(await readText("en", file)));
    }
  }
});

test("each key that a page names has words", async () => {
  for (const page of ["builder", "code", "flock", "verify", "workshop"]) {
    const scripts = (await readdir(join(ROOT, "www", page), { recursive: true })).filter((file) => file.endsWith(".js")).map((file) => `${page}/${file}`);
    const sources = await Promise.all([`${page}.html`, ...scripts].map((file) => readFile(join(ROOT, "www", file), "utf8")));
    const named = [...sources.join().matchAll(/(?:data-text=|\bsay\()"(.*?)"/g)].map(([, key]) => key);
    expect(Object.keys(await readText("en", `${page}.json`))).toEqual(expect.arrayContaining(named));
  }
});

test("the pages and scripts know no language but English, which the loader has as the folder does", async () => {
  for (const folder of ["www", "scripts"]) {
    const files = (await readdir(join(ROOT, folder), { recursive: true })).filter((path) => /\.(html|js|ts|css|webmanifest)$/.test(path));
    // Released addresses and a released type have a language in them.
    for (const path of files.filter((path) => !path.startsWith(normalize("lessons/zh-CN/")) && path !== "types.d.ts")) {
      expect.soft(/\p{Script=Han}|zh-CN/u.test(await readFile(join(ROOT, folder, path), "utf8")), path).toBe(false);
    }
  }
  const loader = await readFile(join(ROOT, "www/stepcade.js"), "utf8");
  for (const [key, words] of Object.entries(await readText("en", "loader.json"))) expect(loader).toContain(`${key}: "${words}"`);
});

test("the front page's links and the headers keep the language", async ({ page, site }) => {
  await open(page, "lang=zh");
  await expect(page.getByRole("link", { name: "课程" })).toHaveAttribute("href", site.url("lessons/index.html?lang=zh-CN"));
  await page.getByRole("link", { name: "嵌入" }).click();
  await expect(page.locator("[aria-current]")).toHaveText("嵌入");
  await page.getByRole("link", { name: "核验回放" }).click();
  await expect(page).toHaveTitle("核验回放 · Stepcade");
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.locator("nav a")).toHaveText(["Workshop", "Code", "Lessons", "Embed", "Check replays"]);
});

test("the front page's links get their words, also if the game is ready before the page's script", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperties(navigator, { languages: { value: ["zh"] }, language: { value: "zh" } }));
  // A game's own page has the two scripts in this order.
  const html = await readFile(join(DIST, "index.html"), "utf8");
  site.route("index.html", html.replace(/(<script src="page\.js[^]*?<\/script>)\s*(<script src="stepcade\.js[^]*?<\/script>)/, "$2$1"));
  site.route("page.js", () => page.locator("stepcade-game .card").first().waitFor({ state: "attached" }));
  await open(page);
  await expect(page.locator("nav a")).toHaveText(["工坊", "编程", "课程", "嵌入", "核验回放"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
});

test("without the core the checker says so in English, and without its words it shows the error", async ({ page, site }) => {
  site.route("core/stepcade_bg.wasm", { status: 404, body: "" });
  await page.goto("verify.html?lang=zh-CN");
  await expect(page.getByRole("alert")).toContainText("The checker could not run");
  site.route("core/stepcade_bg.wasm", undefined);
  site.route("text/en/pages/verify.json", { status: 404, body: "" });
  await page.goto("verify.html");
  await expect(page.getByRole("alert")).toContainText("HTTP 404");
});

test("from a disk, the builder and the checker say that they need a server", async ({ page }) => {
  for (const file of ["builder.html", "verify.html"]) {
    await page.goto(pathToFileURL(join(DIST, file)).href);
    await expect(page.getByText("needs a web server")).toBeVisible();
    await page.goto(file);
    await expect(page.getByText("needs a web server")).toHaveCount(0);
  }
});

test.describe("a third language, as one folder", () => {
  /** Half done, so English must fill its gaps. */
  const FRENCH = {
    site: { "nav.verify": "Vérifier", noscript: "Il faut JavaScript." },
    builder: { heading: "Un jeu dans <b>votre</b> cours" },
    verify: { heading: "Vérifier les parties" },
    loader: { load: "Le jeu est introuvable." },
    gradebook: { refused: "La plateforme ne répond pas." },
  };

  /** Stands in for the core that build.rs would make of the folder. */
  const CORE = `import * as real from "./real.js";
    export * from "./real.js";
    export default real.default;
    export const languages = () => [...real.languages(), { tag: "fr", name: "Français" }];
    export const matchLanguage = (tag) => (tag.startsWith("fr") ? "fr" : real.matchLanguage(tag));`;

  test.use({ locale: "fr-CA" });

  test.beforeEach(async ({ site, folder }) => {
    const dist = (site.folder = join(folder, "dist"));
    await cp(DIST, dist, { recursive: true });
    for (const file of ["stepcade.js", "pack/gradebook.js", "builder.html"]) await cp(join(ROOT, "www", file), join(dist, file));
    for (const [page, text] of Object.entries(FRENCH)) await writeFiles(dist, { [`text/fr/pages/${page}.json`]: JSON.stringify(text) });
    await rename(join(dist, "core/stepcade.js"), join(dist, "core/real.js"));
    await writeFiles(dist, { "core/stepcade.js": CORE });
    await bundleSite(dist);
  });

  test("shows in the builder, the checker and their switches, also on a small phone", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await openBuilder(page, "lang=en&seed=7");
    await expect(page.locator(".language")).toHaveText(["简体中文", "Français"]);
    await expect(page.locator("[name=speaks] option")).toHaveText(["Automatic", "English", "简体中文", "Français"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    await page.getByRole("link", { name: "Français" }).click();
    await expect(page.locator("h1").first()).toHaveText(FRENCH.builder.heading);
    await expect(page.getByLabel("Seed")).toHaveValue("7");
    await expect(page.locator(".language")).toHaveText(["English", "简体中文"]);
    await page.getByRole("link", { name: "Vérifier" }).click();
    await expect(page.locator("h1")).toHaveText(FRENCH.verify.heading);
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  });

  test("shows when the game cannot load, and when scripts are off", async ({ page, site }) => {
    site.route("core/stepcade_bg.wasm", { status: 404, body: "" });
    await page.goto("embed.html");
    await expect(page.getByRole("alert")).toContainText(FRENCH.loader.load);
    for (const file of ["index.html", "embed.html", "standalone.html", "builder.html", "verify.html"]) {
      expect(await readFile(join(site.folder, file), "utf8"), file).toContain(`<span lang="fr">${FRENCH.site.noscript}</span>`);
    }
  });

  test("is inside a SCORM package", async ({ page, site, folder }) => {
    await openBuilder(page, "lang=en");
    await choose(page, "SCORM");
    await unzip(await download(page, folder), (site.folder = join(folder, "package")));
    await page.addInitScript(() => (window.API = { LMSInitialize: () => "false" }));
    await page.goto("index.html");
    const game = await whenReady(page.locator("stepcade-game"));
    await game.evaluate((element) => element.dispatchEvent(new CustomEvent("stepcade:language", { detail: { lang: "fr" } })));
    await expect(page.locator("#grade")).toHaveText(FRENCH.gradebook.refused);
  });
});
