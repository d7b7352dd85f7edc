// The recipes of docs/embedding.md, built with the real programs and played.

import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stateOf } from "./support/game.js";
import { DIST, expect, ROOT } from "./support/index.js";
import { needs, play, run, test, whenReady, writeFiles } from "./support/release.js";

const MANUAL = await readFile(join(ROOT, "docs/embedding.md"), "utf8");

/** The blocks of code under a heading of the manual. */
function recipe(heading) {
  const section = MANUAL.split(/^#{2,3} /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```\w*\n(.*?)^```/gms)].map(([, code]) => code);
}

const copyScript = (folder) => cp(join(DIST, "stepcade.bundle.js"), join(folder, "stepcade.bundle.js"));

test("plain HTML plays from a disk", async ({ page, folder }) => {
  await writeFiles(folder, { "week3.html": `<!doctype html><title>Week 3</title>${recipe("Plain HTML")[0]}` });
  await copyScript(folder);
  await page.goto(pathToFileURL(join(folder, "week3.html")).href);
  await play(page.locator("stepcade-game"));
});

test("MkDocs Material, with instant navigation", async ({ page, site, folder }) => {
  needs("mkdocs");
  const [settings, tag] = recipe("MkDocs Material");
  await writeFiles(folder, {
    // Its fonts would come from another origin.
    "mkdocs.yml": `site_name: Course\nsite_url: ${site.url("course/")}\n${settings.replace("theme:\n", "theme:\n  font: false\n")}`,
    "docs/index.md": "# Welcome\n\n[Go to gravity](weeks/gravity.md)\n",
    "docs/weeks/gravity.md": `# Gravity\n\n${tag}\n[Go to flying](flying.md)\n`,
    "docs/weeks/flying.md": `# Flying\n\n${tag.replace("flappy", "planes")}\n[Go home](../index.md)\n`,
  });
  await copyScript(join(folder, "docs"));
  await run(folder, ["mkdocs", "build", "--strict"]);
  Object.assign(site, { folder: join(folder, "site"), prefix: "/course/" });

  // Instant navigation begins once the page has the site's map.
  await Promise.all([page.waitForEvent("requestfinished", (request) => request.url().endsWith("sitemap.xml")), page.goto(site.url())]);
  await page.evaluate(() => (window.isSameDocument = true));
  const game = page.locator("stepcade-game");
  await page.getByRole("link", { name: "Go to gravity" }).click();
  await play(game);

  await page.getByRole("link", { name: "Go to flying" }).click();
  await expect(game).toHaveAttribute("game", "planes");
  await play(game);
  // Material's own keys, which the game uses too: S searches, and P turns the page.
  await page.keyboard.press("s");
  await page.keyboard.press("p");
  await expect.poll(async () => (await stateOf(game)).phase).toBe("paused");
  await expect(game).toBeFocused();
  expect(page.url()).toBe(site.url("weeks/flying/"));

  await page.goBack();
  await expect(game).toHaveAttribute("game", "flappy");
  await play(game);
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
  expect(site.requests.filter((path) => path.endsWith("stepcade.bundle.js"))).toHaveLength(1);
});

test("mdBook, whose arrow keys turn the page", async ({ page, site, folder }) => {
  needs("mdbook");
  const [settings, tag] = recipe("mdBook");
  await writeFiles(folder, {
    "book.toml": settings,
    "src/SUMMARY.md": "- [Planes](weeks/planes.md)\n- [The end](end.md)\n",
    "src/weeks/planes.md": `# Planes\n\n${tag}`,
    "src/end.md": "# The end\n",
  });
  await copyScript(folder);
  await run(folder, ["mdbook", "build"]);
  site.folder = join(folder, "book");

  await page.goto("weeks/planes.html");
  const game = page.locator("stepcade-game");
  await play(game);
  await flyRight(page, game);
  expect(page.url()).toBe(site.url("weeks/planes.html"));

  // The first pauses, and the second gives the keys back to the book.
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await stateOf(game)).phase).toBe("paused");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(site.url("end.html"));
});

test.describe("reveal.js", () => {
  const slide = (page) => page.evaluate(() => window.Reveal.getIndices().h);

  async function present({ page, site, folder }, slides) {
    await cp(join(ROOT, "node_modules/reveal.js/dist"), join(folder, "reveal"), { recursive: true });
    await cp(DIST, join(folder, "stepcade"), { recursive: true });
    await copyScript(folder);
    await writeFiles(folder, {
      "index.html": `<!doctype html><title>Lecture</title>
        <link rel="stylesheet" href="reveal/reveal.css"><link rel="stylesheet" href="reveal/theme/black.css">
        <div class="reveal"><div class="slides"><section>First</section>${slides}<section>Last</section></div></div>
        <script src="reveal/reveal.js"></script><script>window.started = Reveal.initialize({ transition: "none" })</script>`,
    });
    site.folder = folder;
    await page.goto("index.html");
    await page.evaluate(async () => void (await window.started));
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => slide(page)).toBe(1);
  }

  for (const [index, kind] of ["tag", "iframe"].entries()) {
    test(`the ${kind} keeps its keys, and pauses when the slide is left`, async ({ page, site, folder }) => {
      await present({ page, site, folder }, recipe("reveal.js")[index]);
      const game = (kind === "tag" ? page : page.frameLocator("iframe")).locator("stepcade-game");
      await play(game);
      await flyRight(page, game);
      expect(await slide(page)).toBe(1);

      await page.evaluate(() => window.Reveal.next());
      await expect.poll(async () => (await stateOf(game)).phase).toBe("paused");
    });
  }

  test("on a scaled slide the game is as sharp as the screen", async ({ page, site, folder }) => {
    await page.setViewportSize({ width: 1920, height: 1200 });
    await present({ page, site, folder }, recipe("reveal.js")[0]);
    expect(await page.evaluate(() => window.Reveal.getScale())).toBeGreaterThan(1.5);
    const canvas = (await whenReady(page.locator("stepcade-game"))).locator("canvas").first();
    const density = () => canvas.evaluate((element) => element.height / element.getBoundingClientRect().height);
    await expect.poll(density).toBeCloseTo(1, 1);
  });
});

async function flyRight(page, game) {
  const { player } = await stateOf(game);
  await page.keyboard.down("ArrowRight");
  await expect.poll(async () => (await stateOf(game)).player.x).toBeGreaterThan(player.x);
  await page.keyboard.up("ArrowRight");
}
