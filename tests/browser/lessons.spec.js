import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LESSONS } from "../../www/lessons/course.js";
import { accessibilityFaults } from "./support/game.js";
import { expect, ROOT, test } from "./support/index.js";

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const WORKER = "lessons/exercises/bot-worker.js";
/** Where each language's lessons were first released. Those addresses must go on working. */
const FOLDERS = { en: "lessons", "zh-CN": "lessons/zh-CN" };
const PAGES = ["index", ...LESSONS];

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const feedback = (page) => page.locator(".exercise [role=status] .note");

// The site is hosted as docs/teaching.md says: the strict policy, with an exception for the bot's worker.
test.beforeEach(({ site }) => {
  site.headers = { "content-security-policy": STRICT };
  const headers = { "content-security-policy": "default-src 'none'; script-src 'unsafe-eval'" };
  site.route(WORKER, { body: read(`www/${WORKER}`), headers });
});

/** Fills the exercise's fields in order, checks the answer and waits for the verdict of that name. */
async function answer(page, values, verdict) {
  await page.locator(".exercise").waitFor();
  const fields = await page.locator(".exercise > div form").locator("input, select, textarea").all();
  for (const [index, value] of values.entries()) {
    const isSelect = await fields[index].evaluate((field) => field.localName === "select");
    await (isSelect ? fields[index].selectOption(value) : fields[index].fill(String(value)));
  }
  await page.locator(".exercise > div form .primary").click();
  await expect(feedback(page)).toHaveAttribute("data-verdict", verdict, { timeout: 100_000 });
  await expect(feedback(page)).not.toContainText(/undefined|NaN|\{\w+\}/);
}

test("every excerpt is in the source", () => {
  const pages = PAGES.map((name) => `www/lessons/${name}.html`);
  const docs = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
  const inPage = /<pre data-source="(.+?)".*?<code>(.*?)<\/code>/gs;
  const inDoc = /<!-- source: (\S+) -->\s*```\w+(.*?)```/gs;
  const advice =
    "To mend it, paste the new lines into that excerpt, and see that the words around it still hold. " +
    "A lesson's words are in assets/text/*/lessons/. In its excerpt, write < > & as &lt; &gt; &amp;. " +
    "Wrap and indent as you like, and put … for what you leave out. " +
    "Check with `npx playwright test lessons.spec -g excerpt`, which needs no build.";
  const squeezed = (text) => text.replace(/\s+/g, "");
  const unescaped = (html) => html.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

  for (const file of [...pages, ...docs.map((name) => `docs/${name}`)]) {
    const excerpts = [...read(file).matchAll(file.endsWith(".md") ? inDoc : inPage)];
    if (pages.includes(file) && !file.endsWith("index.html")) expect(excerpts.length, file).toBeGreaterThan(0);
    for (const [, path, excerpt] of excerpts) {
      expect(existsSync(join(ROOT, path)), `${file} quotes ${path}, which is gone. Name the new file there.`).toBe(true);
      let rest = squeezed(read(path));
      for (const piece of unescaped(excerpt).split("…")) {
        const at = rest.indexOf(squeezed(piece));
        expect.soft(at >= 0, `${file} quotes lines that ${path} no longer has:\n${piece}\n\n${advice}`).toBe(true);
        if (at >= 0) rest = rest.slice(at + squeezed(piece).length);
      }
    }
  }
});

test("every language has the same games, excerpts, fields and feedback", () => {
  const names = (words) => new Set(words.match(/\{\w+\}/g));
  const outlineOfLesson = (html) => [
    ...html.match(/<slot name=".*?"|data-part=".*?"/g),
    ...[...html.matchAll(/data-say="(\w+)">(.*?)<\/template>/gs)].map(([, key, words]) => [key, names(words)]),
  ];
  const outlineOfFrame = (json) => Object.entries(JSON.parse(json)).map(([key, words]) => [key, names(words)]);
  const files = [["pages/lessons.json", outlineOfFrame], ...PAGES.map((name) => [`lessons/${name}.html`, outlineOfLesson])];

  for (const language of readdirSync(join(ROOT, "assets/text"))) {
    for (const [file, outline] of files) {
      const path = `assets/text/${language}/${file}`;
      // A new language may lack a lesson, which then shows in English.
      if (!(language in FOLDERS) && !existsSync(join(ROOT, path))) continue;
      expect(outline(read(path)), path).toEqual(outline(read(`assets/text/en/${file}`)));
    }
  }
});

test("every slot of a lesson has a part, every part a slot, and every label its words", () => {
  const optionalSlots = ["more-buttons", "results", "small-print"];
  const frameWords = ["site", "lessons"].flatMap((file) => Object.keys(JSON.parse(read(`assets/text/en/pages/${file}.json`))));
  for (const name of LESSONS) {
    const html = ["www/lessons/frame.html", `www/lessons/${name}.html`, `assets/text/en/lessons/${name}.html`].map(read).join("");
    const valuesOf = (attribute) => [...html.matchAll(new RegExp(`${attribute}="(.*?)"`, "g"))].map(([, value]) => value);
    expect(new Set(valuesOf("<slot name")), name).toEqual(new Set([...valuesOf("data-part"), "prose", ...optionalSlots]));
    const needed = [...valuesOf("data-text"), ...valuesOf("data-label"), `${name}.title`, `${name}.lead`];
    expect([...frameWords, ...valuesOf("data-say")], name).toEqual(expect.arrayContaining(needed));
  }
});

/** For each lesson: answers, the verdict that each earns, and a figure that the game must have measured. */
const ATTEMPTS = {
  loop: [
    [[2, 2, 0, 0, 3], "behind", /15\.3.*12/s],
    [[2, 3, 1, 0, 4], "ahead", /16\.5.*18/s],
    [[2, 3, 0, 1, 4], "right", /10\.2.*30/s],
  ],
  gravity: [
    [[0.5, -10], "early", /95.*20/s],
    [[0.1, -5], "late", /122\.5.*50/s],
    [[0.1, -3], "low", /43\.5/],
    [[0.4, -12], "high", /174/],
    [[0, -1], "never", /100/],
    [[0.2, 6], "refused", /jump_force/],
    [[0.2, -6], "right", /87/],
  ],
  states: [
    [["Paused", "Running", "Over", "Over", "Paused", "Running"], "stayed", /2.*Paused.*Pause/s],
    [["Paused", "Paused", "Over", "Over", "Ready", "Running"], "moved", /5.*Over.*Rewind/s],
    [["Paused", "Paused", "Over", "Over", "Paused", "Running"], "right", /Resume/],
  ],
  collisions: [
    [[48], "crashed", /318/],
    [[54], "roomy", /53/],
    [[49], "right", /319/],
  ],
  worlds: [
    [[6], "narrow", /120/],
    [[9], "fast", /180/],
    [[6.1], "right", /180/],
  ],
};

async function expectAccessibleAndUnclipped(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

for (const [language, folder] of Object.entries(FOLDERS)) {
  test.describe(language, () => {
    // One language on a desktop and the other on a phone.
    test.use({ viewport: language === "en" ? { width: 1280, height: 720 } : { width: 390, height: 844 } });

    for (const [name, attempts] of Object.entries(ATTEMPTS)) {
      test(`${name} tells wrong answers from the right one, and the index remembers`, async ({ page }) => {
        await page.goto(`${folder}/${name}.html`);
        for (const [values, verdict, figures] of attempts) {
          await answer(page, values, verdict);
          await expect(feedback(page)).toContainText(figures);
        }
        expect(/\p{Script=Han}/u.test(await feedback(page).textContent())).toBe(language === "zh-CN");
        await page.evaluate(() => Promise.all([...document.querySelectorAll("stepcade-game")].map((game) => game.ready)));
        await expectAccessibleAndUnclipped(page);

        await page.goto(`${folder}/index.html`);
        await expect(page.locator(".solved:visible")).toHaveAttribute("data-solved", name);
      });
    }

    test("the index leads through every lesson, and no link is dead", async ({ page, request, site }) => {
      await page.goto(`${folder}/index.html`);
      await page.locator(".site-header .language").first().waitFor();
      await expectAccessibleAndUnclipped(page);
      const links = new Set();
      for (const name of PAGES) {
        await expect(page).toHaveURL(site.url(`lessons/${name}.html${language === "en" ? "" : `?lang=${language}`}`));
        await page.locator(".site-header .language").first().waitFor();
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        const urls = await page.evaluate(() =>
          [...document.querySelectorAll("header a, .pager a, img, image")]
            .map((node) => new URL(node.getAttribute("href") ?? node.src, location.href).href));
        urls.forEach((url) => links.add(url));
        if (name !== PAGES.at(-1)) await page.locator(name === "index" ? ".card" : "[rel=next]").first().click();
      }
      for (const url of links) expect((await request.get(url)).status(), url).toBe(200);
    });

    test("the starting bot falls short, and its runs can be watched", async ({ page }) => {
      await page.goto(`${folder}/bot.html`);
      await answer(page, [], "short");
      await expect(page.locator(".scores button")).toHaveText(Array(20).fill(/^\d$/));
      await expectAccessibleAndUnclipped(page);

      const bar = page.locator(".scores [data-seed='3']");
      await bar.click();
      await expect
        .poll(() => page.locator(".exercise stepcade-game").evaluate((game) => game.state))
        .toMatchObject({ seed: 3, phase: "over", score: Number(await bar.textContent()) });
    });
  });
}

test("an exercise is checked by its own rules, whatever the student has done with its game", async ({ page }) => {
  await page.goto("lessons/collisions.html");
  await page.locator(".exercise stepcade-game").evaluate(async (game) => {
    await game.ready;
    game.tune({ gravity: 2, bird_grace: 0 });
  });
  await answer(page, [49], "right");
});

test("every control that “Try it” names is in the lesson's lab", async ({ page }) => {
  for (const [folder, name] of Object.values(FOLDERS).flatMap((folder) => PAGES.slice(1).map((name) => [folder, name]))) {
    await page.goto(`${folder}/${name}.html`);
    const game = page.locator("stepcade-game[lab]");
    await game.scrollIntoViewIfNeeded();
    await expect(game.locator(".tools")).toBeVisible();
    for (const label of await page.locator("main > ol :is(b, code)").allTextContents()) {
      await expect(game.getByText(label, { exact: true }), `${folder}/${name}.html names “${label}”`).toBeVisible();
    }
  }
});

test.describe("the student's bot", () => {
  const SOUND = `function bot({ player, entities: [, lower] }) {
    return player.y + player.h + player.vy > (lower ? lower.y - 10 : 330) ? ["+primary"] : [];
  }`;

  test("passes when it follows the hint", async ({ page }) => {
    await page.goto("lessons/bot.html");
    await answer(page, [SOUND], "right");
    await expect(page.locator(".scores button")).toHaveText(Array(20).fill("3"));
  });

  test("is told of each kind of mistake, as text", async ({ page }) => {
    await page.goto("lessons/bot.html");
    for (const [code, verdict, words] of [
      ["function bot(state) {\n  return state.entities[1].y;\n}", "threw", /Line 2 .*tick 1\. TypeError/s],
      ["let a;\nlet b;\nlet c = = 3;", "threw", /Line 3 .*SyntaxError/s],
      ["function robot() {}", "missing", /no function named bot/],
      ["const bot = () => '<img src=x>';", "nonsense", /returned “<img src=x>”/],
      ["const bot = () => ['flap'];", "refused", /flap/],
    ]) {
      await page.locator(".exercise textarea").fill(code);
      await page.keyboard.press("Control+Enter");
      await expect(feedback(page)).toHaveAttribute("data-verdict", verdict);
      await expect(feedback(page)).toHaveText(words);
    }
  });

  test("is stopped in an endless loop, by the page or by the student", async ({ page }) => {
    await page.goto("lessons/bot.html");
    await answer(page, ["function bot(state) { while (state.tick === 5) {} return []; }"], "endless");
    await expect(feedback(page)).toContainText("tick 6");

    // With the clock stopped only the button can end it, so the page must be answering meanwhile.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    const spinning = page.waitForEvent("console", (message) => message.text() === "spinning");
    await answer(page, ["console.log('spinning'); for (;;) {}"], "checking");
    await spinning;
    await page.locator(".stop").dispatchEvent("click");
    await expect(feedback(page)).toHaveAttribute("data-verdict", "stopped");
    await page.clock.resume();

    await answer(page, ["const bot = () => [];"], "short");
  });

  test("is kept over a reload, but neither a link nor a reload runs it", async ({ page, site }) => {
    const code = encodeURIComponent("const bot = () => ['planted'];");
    await page.goto(`lessons/bot.html?code=${code}#code=${code}`);
    const editor = page.locator(".exercise textarea");
    await expect(page.locator(".scores button")).toHaveCount(20);
    const starter = await editor.inputValue();
    expect(starter).not.toContain("planted");

    await editor.fill("// 我的草稿 </textarea>");
    await page.reload();
    await expect(editor).toHaveValue("// 我的草稿 </textarea>");
    await page.locator(".exercise stepcade-game").evaluate(async (game) => void (await game.ready));
    expect(site.requests).not.toContain(`/${WORKER}`);

    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Start again" }).click();
    await expect(editor).toHaveValue(starter);
  });

  test("says so where the host's policy forbids running it", async ({ page, site }) => {
    site.route(WORKER, () => undefined);
    await page.goto("lessons/bot.html");
    await answer(page, [SOUND], "forbidden");
    await expect(page.locator(".exercise textarea")).toHaveValue(SOUND);
  });
});
