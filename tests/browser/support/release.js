// For the tests of what scripts/build makes: folders outside the checkout, other programs, and a first flap.

import { spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { exec } from "tinyexec";
import { stateOf } from "./game.js";
import { test as base, expect, ROOT } from "./index.js";

export const { version: VERSION } = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));

export const test = base.extend({
  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), "stepcade-")));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
});

/** A file of packages/, by the end of its name. */
export function packaged(ending) {
  return join(ROOT, "packages", `stepcade-${VERSION}${ending}`);
}

/** Runs a program in a folder and returns its output. It throws, with all that was printed, if the program fails. */
export async function run(cwd, [program, ...args], env = {}) {
  const nodeOptions = { cwd, env: { ...process.env, ...env } };
  // Unlike Node's own `execFile`, this also starts the batch files that npm and its programs are on Windows.
  const { exitCode, stdout, stderr } = await exec(program, args, { nodeOptions, nodePath: false });
  if (exitCode !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${exitCode}\n${stderr}\n${stdout}`);
  return stdout;
}

/** Skips the test if a program is missing. In CI the test goes on, and fails. */
export function needs(program) {
  test.skip(!process.env.CI && Boolean(spawnSync(program, ["--version"]).error), `${program} is not installed`);
}

/** Python's reader, which checks every checksum, so that our own writer is not its own judge. */
export function unzip(archive, folder) {
  return run(ROOT, ["python3", "-m", "zipfile", "--extract", archive, folder]);
}

export async function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}

/** Waits until the element of a locator is defined and can play. */
export async function whenReady(game) {
  await expect.poll(() => game.evaluate((element) => element.ready !== undefined)).toBe(true);
  await game.evaluate(async (element) => void (await element.ready));
  return game;
}

/** Starts a waiting game with the keyboard, as a player does, and sees it run. */
export async function play(game) {
  await whenReady(game);
  await game.scrollIntoViewIfNeeded();
  expect(await stateOf(game)).toMatchObject({ phase: "ready", tick: 0 });
  await game.evaluate((element) => element.focus());
  await game.page().keyboard.press("Space");
  await expect.poll(async () => (await stateOf(game)).tick).toBeGreaterThan(5);
}
