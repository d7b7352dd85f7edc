// The lessons' pages, and the exercises whose answers are numbers or choices.

import { LESSONS } from "../../www/lessons/course.js";
import { stateOf } from "./support/game.js";
import { expect, test } from "./support/index.js";
import { answer, expectAccessibleAndUnclipped, feedback, hostStrictly, LANGUAGES, openLesson, PHONE, read } from "./support/lessons.js";
import { whenReady } from "./support/release.js";

test.beforeEach(({ site }) => hostStrictly(site));

/** For each lesson: answers, the verdict that each earns, and a figure that the game must have measured. */
const ATTEMPTS = {
  loop: [
    [[2, 2, 0, 0, 3], "behind", /2.*3\.1.*2.*1\.1/s],
    [[2, 3, 1, 0, 4], "ahead", /3.*0\.5.*1/s],
    [[2, 3, 0, 1, 4], "right", /10\.2.*10.*0\.2/s],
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
    [[49], "halfway", /319/],
    [[49, 35], "small", /35.*36/s],
    [[49, 42], "small", /42.*43/s],
    [[49, 44], "hit", /1936/],
    [[49, 43], "right", /1849.*1936/s],
  ],
  worlds: [
    [[5.99], "narrow", /120/],
    [[6.11], "fast", /180.*0\.1/s],
    [[7], "fast", /180.*0\.1/s],
    [[10], "fast", /180.*0\.1/s],
    [[6.0201], "right", /180/],
    [[6.1], "right", /180/],
    [[6], "right", /180/],
  ],
};

const allGamesReady = (page) => page.evaluate(async () => void (await Promise.all([...document.querySelectorAll("stepcade-game")].map((game) => game.ready))));

for (const language of LANGUAGES) {
  test.describe(language, () => {
    // One language on a desktop and the other on a phone.
    test.use(language === "en" ? {} : PHONE);

    for (const [name, attempts] of Object.entries(ATTEMPTS)) {
      test(`${name} tells wrong answers from the right one, and the index remembers`, async ({ page }) => {
        await openLesson(page, name, language);
        for (const [values, verdict, figures] of attempts) {
          await answer(page, values, verdict);
          await expect(feedback(page)).toContainText(figures);
        }
        expect(/\p{Script=Han}/u.test(await feedback(page).textContent())).toBe(language === "zh-CN");
        await allGamesReady(page);
        await expectAccessibleAndUnclipped(page);

        await openLesson(page, "index", language);
        await expect(page.locator(".solved:visible")).toHaveAttribute("data-solved", name);
      });
    }

    test("the index leads through every lesson and on to the tools, and no link is dead", async ({ page, request, site }) => {
      await openLesson(page, "index", language);
      await page.locator(".site-header .language").first().waitFor();
      await expectAccessibleAndUnclipped(page);
      const [links, onward] = [new Set(), new Set()];
      const addressesOf = (selector) => page.locator(selector).evaluateAll((nodes) =>
        nodes.map((node) => new URL(node.getAttribute("href") ?? node.src, location.href).href));
      for (const name of ["index", ...LESSONS]) {
        await expect(page).toHaveURL(site.url(`lessons/${name}.html${language === "en" ? "" : `?lang=${language}`}`));
        await page.locator(".site-header .language").first().waitFor();
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        (await addressesOf("header a, .pager a, img, .diagram image")).forEach((url) => links.add(url));
        (await addressesOf("main > p > a[href^='..']")).forEach((url) => onward.add(url));
        if (name !== LESSONS.at(-1)) await page.locator(name === "index" ? ".card" : "[rel=next]").first().click();
      }
      for (const url of links) expect((await request.get(url)).status(), url).toBe(200);
      expect(onward).toEqual(new Set(["code", "flock", "workshop"].map((tool) => site.url(`${tool}.html?lang=${language}`))));
      await expect(page.locator("main")).toContainText(/stepcade new my-game\s+cd my-game\s+trunk serve/);
    });
  });
}

test("the loop's feedback is in ticks, and shows the accumulator up to the first mistake", async ({ page }) => {
  await openLesson(page, "loop");
  await answer(page, [2, 3, 0, 0, 4], "behind");
  await expect(feedback(page)).not.toContainText("px");
  await expect(page.locator(".ledger td:nth-child(2)")).toHaveText(["0 + 2.4 = 2.4", "0.4 + 2.7 = 3.1", "0.1 + 0.4 = 0.5", "0.5 + 0.8 = 1.3"]);
  await expect(page.locator(".ledger .wrong td")).toHaveText(["4", /1\.3/, "0", "1.3"]);
});

test("the circle and the square are where the task says", async ({ page }) => {
  await openLesson(page, "collisions");
  await answer(page, [49, 43], "right");
  await expect(page.locator(".sketch circle")).toHaveAttribute("r", "43");
  const { player, entities: [block] } = await stateOf(page.locator(".exercise stepcade-game"));
  const figures = [player.x + player.w / 2, player.y + player.h / 2, block.x, block.x + block.w, block.y, block.y + block.h];
  await expect(page.locator(".exercise > div > form")).toContainText(new RegExp(figures.map((figure) => Number(figure.toFixed(6))).join("\\D+")));
});

test("the pits and steps of lesson 5 follow the jump as its answers say", async ({ page }) => {
  await openLesson(page, "worlds");
  const game = await whenReady(page.locator("stepcade-game[lab]"));
  for (const [jump, expected] of [[-13.2, { pit: 120, step: 20 }], [-8, { pit: 60, step: 20 }], [-5, { pit: 0, step: 12 }]]) {
    const measured = await game.evaluate((game, jump) => {
      game.start({ paused: true });
      game.tune({ jump_force: jump });
      game.bot = true;
      const most = { pit: 0, step: 0 };
      for (let look = 0; look < 60; look++) {
        game.step(20).entities.filter(({ kind }) => kind === "ground").reduce((left, right) => {
          Object.assign(most, { pit: Math.max(most.pit, right.x - left.x - left.w), step: Math.max(most.step, Math.abs(right.y - left.y)) });
          return right;
        });
      }
      return most;
    }, jump);
    expect(measured, `jump_force ${jump}`).toEqual(expected);
  }
});

test("an exercise is checked by its own rules, whatever the student has done with its game", async ({ page }) => {
  await page.goto("lessons/collisions.html");
  await page.locator(".exercise stepcade-game").evaluate(async (game) => {
    await game.ready;
    game.tune({ gravity: 2, bird_grace: 0 });
  });
  await answer(page, [49, 43], "right");
});

test("every control that “Try it” names is in the lesson's lab", async ({ page }) => {
  for (const [language, name] of LANGUAGES.flatMap((language) => LESSONS.map((name) => [language, name]))) {
    await openLesson(page, name, language);
    const lab = page.locator(".try + *");
    await lab.scrollIntoViewIfNeeded();
    // In the last lesson the code is for typing.
    for (const label of await page.locator(name === "enemy" ? ".try > li > b" : ".try > li > :is(b, code)").allTextContents()) {
      await expect(lab.getByText(label, { exact: true }), `${name} in ${language} names “${label}”`).toBeVisible();
    }
  }
});

test("on a desktop, Java and Python stand beside each excerpt, and “Try it” names keys", async ({ page }) => {
  await openLesson(page, "states");
  await expect(page.locator(".try kbd")).toBeVisible();
  const excerpt = page.locator(".excerpt").first();
  await expect(excerpt.locator("figcaption b")).toHaveText(["Rust", "Java", "Python"]);
  const [rust, java] = await Promise.all([".quoted", ".java"].map((kind) => excerpt.locator(kind).boundingBox()));
  expect(java.y).toBe(rust.y);
  expect(java.x).toBeGreaterThan(rust.x + rust.width);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every question of “Try it” asks for no key, and has an answer that a tap shows", async ({ page }) => {
    for (const [language, name] of LANGUAGES.flatMap((language) => LESSONS.map((name) => [language, name]))) {
      await openLesson(page, name, language);
      await expect(page.locator("main > ol kbd:visible, .try details p:visible")).toHaveCount(0);
      await page.locator(".try summary").first().tap();
      await expect(page.locator(".try details p:visible")).toHaveCount(1);
      await expect(page.locator(".try details p")).toHaveCount(read(`assets/text/en/lessons/${name}.html`).match(/<ol.*<\/ol>/s)[0].match(/<li>/g).length);
    }
  });

  for (const viewport of [{ width: 320, height: 568 }, { width: 844, height: 390 }]) {
    test(`at ${viewport.width} × ${viewport.height}, no game is taller than the screen and no page wider`, async ({ page }) => {
      await page.setViewportSize(viewport);
      for (const name of LESSONS) {
        await openLesson(page, name);
        await allGamesReady(page);
        const heights = await page.locator("stepcade-game, main .stage, .code-field").evaluateAll((games) => games.map((game) => game.offsetHeight));
        expect(Math.max(...heights), name).toBeLessThanOrEqual(viewport.height);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(viewport.width);
      }
    });
  }
});
