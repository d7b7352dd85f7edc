// The manual and the TypeScript declarations say what the element has, and nothing else.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import ts from "typescript";
import { expect, open, ROOT, test } from "./support/index.js";

const MANUAL = await readFile(join(ROOT, "docs/embedding.md"), "utf8");
const TYPES = ts.createSourceFile("types.d.ts", await readFile(join(ROOT, "www/types.d.ts"), "utf8"), ts.ScriptTarget.Latest);

const declared = (name) => TYPES.statements.find((type) => type.name?.text === name).members.map((member) => member.name.text).sort();

/** The names in the first column of the table under a heading. */
function documented(heading) {
  const section = MANUAL.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  const cells = [...section.matchAll(/^\| (.*?) \|/gm)].map(([, cell]) => cell);
  return [...cells.join(" ").matchAll(/(?<=^| )`([\w:]+)[`(]/g)].map(([, name]) => name).sort();
}

test("attributes and members", async ({ page }) => {
  const game = await open(page, "game=flappy", "embed.html");
  const { attributes, members } = await game.evaluate((element) => ({
    attributes: element.constructor.observedAttributes.toSorted(),
    members: Object.getOwnPropertyNames(element.constructor.prototype).filter((name) => !/^constructor$|Callback$/.test(name)),
  }));
  // What every element has, such as `lang` and `focus`, needs no declaration.
  const inherited = await page.evaluate((names) => names.filter((name) => name in HTMLElement.prototype), members);
  const own = members.filter((name) => !inherited.includes(name)).sort();
  expect(declared("StepcadeGame")).toEqual(own);
  expect(documented("Attributes")).toEqual(attributes);
  expect(documented("Methods and properties")).toEqual(own.filter((name) => !attributes.includes(name)));
});

test("events, the state and the list of games", async ({ page }) => {
  const game = await open(page, "game=flappy&mod=assignment.full_marks=5", "embed.html");
  const seen = await game.evaluate(async (element) => {
    const events = {};
    const dispatch = element.dispatchEvent.bind(element);
    element.dispatchEvent = (event) => {
      if (event.detail) events[event.type] = Object.keys(event.detail);
      return dispatch(event);
    };
    element.bot = true;
    element.step(600);
    element.bot = null;
    const state = element.step(600);
    Object.assign(element, { lang: "zh-CN", seed: "none" });
    await element.ready;
    return { events, state, games: await element.constructor.games };
  });
  expect(declared("StepcadeEventMap")).toEqual(Object.keys(seen.events).sort());
  expect(documented("Events")).toEqual(Object.keys(seen.events).sort());
  for (const [type, keys] of Object.entries(seen.events)) {
    expect(MANUAL).toContain(`| \`${type}\` | \`{${keys.join(", ")}}\` |`);
    expect(TYPES.text).toMatch(new RegExp(`"${type}": CustomEvent<\\{ ${keys.map((key) => `${key}: \\w+`).join("; ")} \\}>`));
  }
  expect(declared("State")).toEqual(Object.keys(seen.state).sort());
  expect(declared("GameInfo")).toEqual(Object.keys(seen.games[0]).sort());
  expect(declared("Tunable")).toEqual(Object.keys(seen.games[0].tunables[0]).sort());
});
