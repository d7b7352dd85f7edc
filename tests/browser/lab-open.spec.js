// A run from the student's machine, in the lab: by `--open`, and in a notebook.

import { chmod, readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stateOf } from "./support/game.js";
import { COMMAND, DIST, expect } from "./support/index.js";
import { run, test, whenReady, writeFiles } from "./support/release.js";

const BOT = 'def bot(state):\n    print("tick is", state["tick"])\n    return [] if state["tick"] < 20 else 1 / 0\n';

async function expectFaultInLab(game) {
  await whenReady(game);
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: "paused", tick: 20 });
  await expect(game.locator(".note")).toContainText(/Bot at tick 20: no answer.*line 3: ZeroDivisionError/s);
  await game.locator("[data-do=earlier]").click();
  await expect(game.locator(".note")).toHaveText("Bot at tick 19: no buttontick is 19");
}

for (const from of ["a site", "a folder"]) {
  test(`--open shows a failed run, with the lab from ${from}`, async ({ page, site, folder }) => {
    // These stand in for the desktop's way to open a file.
    for (const opener of ["xdg-open", "open"]) {
      await writeFiles(folder, { "bot.py": BOT, [opener]: '#!/bin/sh\nprintf %s "$1" >opened\n' });
      await chmod(join(folder, opener), 0o755);
    }
    const env = { PATH: folder + delimiter + process.env.PATH, STEPCADE_SITE: from === "a site" ? site.url("code.html?lang=en") : DIST };
    await expect(run(folder, [COMMAND, "run", "flappy", "--agent", "bot.py", "--agent-timeout", "60000", "--open"], env)).rejects.toThrow("ended with 2");
    await expect.poll(() => readFile(join(folder, "opened"), "utf8").catch(String)).toBe(join(folder, "stepcade-lab.html"));
    await page.goto(pathToFileURL(join(folder, "stepcade-lab.html")).href);
    await expectFaultInLab(page.locator("stepcade-game"));
  });
}

test("a notebook's cell shows the run with the lab that is inside the package", async ({ page, site, folder }) => {
  test.skip(!process.env.STEPCADE_PYTHON && !process.env.CI, "scripts/test installs the package, and sets STEPCADE_PYTHON");
  const cell = 'import stepcade\ntry:\n    stepcade.play("bot.py", "flappy")\nexcept stepcade.BotError as error:\n    print(error.run.show()._repr_html_())';
  await writeFiles(folder, { "bot.py": BOT });
  const output = await run(folder, [process.env.STEPCADE_PYTHON, "-c", cell]);
  await page.goto(site.route("notebook.html", `<!doctype html><title>Notebook</title>${output}`));
  await expectFaultInLab(page.frameLocator("iframe").locator("stepcade-game"));
  expect(site.requests.filter((path) => path.includes("stepcade"))).toEqual([]);
});
