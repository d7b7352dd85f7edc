// Each way to get Stepcade without the checkout ends in a game that runs.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { stateOf } from "./support/game.js";
import { expect, native, ROOT } from "./support/index.js";
import { needs, packaged, play, run, test, unzip, VERSION, writeFiles } from "./support/release.js";
import { makeRepository, QUICK_BUILD } from "./support/source.js";

const BIN = join(ROOT, "node_modules/.bin");

const VITE_PROJECT = {
  "package.json": JSON.stringify({ name: "course", private: true, type: "module" }),
  "tsconfig.json": JSON.stringify({
    compilerOptions: { strict: true, noEmit: true, target: "es2022", module: "preserve", types: [] },
    files: ["main.ts"],
  }),
  "index.html": '<!doctype html><title>Course</title><script type="module" src="main.ts"></script>',
  "main.ts": `
    import "stepcade";
    import type { Bot, State } from "stepcade";

    const game = document.createElement("stepcade-game");
    game.game = "flappy";
    game.preset = "classic";
    document.body.append(game);
    document.addEventListener("stepcade:phase", (event) => (document.title = event.detail.phase));

    export const bot: Bot = (state: State) => (state.player.vy > 0 ? ["+primary"] : []);
    export function mistakes() {
      // @ts-expect-error There is no such button.
      game.step(1, ["flap"]);
      // @ts-expect-error The state is read, not written.
      game.state = game.seek(0);
      // @ts-expect-error Only the end of a run has a replay.
      game.addEventListener("stepcade:score", (event) => event.detail.replay);
    }`,
};

async function playInVite({ page, site, folder }, dependency, env) {
  const project = join(folder, "course");
  await writeFiles(project, VITE_PROJECT);
  // npx hands this checkout's .npmrc down, which a user's project does not have.
  const asUser = { ...env, npm_config_ignore_scripts: undefined, npm_config_local_prefix: undefined };
  await run(project, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", dependency], asUser);
  await run(project, [join(BIN, "tsc")]);
  await run(project, [join(BIN, "vite"), "build"]);
  site.folder = join(project, "dist");
  await page.goto("index.html");
  await play(page.locator("stepcade-game"));
  await expect(page).toHaveTitle(/running|over/);
  expect(await stateOf(page.locator("stepcade-game"))).toMatchObject({ game: "flappy", preset: "classic" });
  return project;
}

test("the site's zip plays on a static server", async ({ page, site, folder }) => {
  await unzip(packaged("-site.zip"), folder);
  Object.assign(site, { folder, prefix: "/course/games/" });
  for (const file of ["", "embed.html", "standalone.html"]) {
    await page.goto(site.url(`${file}?game=flappy`));
    await play(page.locator("stepcade-game"));
  }
  expect(await readdir(folder)).toEqual(expect.arrayContaining(["builder.html", "LICENSE-MIT", "LICENSE-APACHE"]));
});

test("the npm tarball plays in a Vite project, and its types check", async ({ page, site, folder }) => {
  const project = await playInVite({ page, site, folder }, packaged(".tgz"));
  // A framework that renders on a server imports it there too.
  await run(project, ["node", "--input-type=module", "--eval", 'import "stepcade"']);
});

test("the crate and the npm package have one version", async () => {
  expect(/^version = "(.*)"/m.exec(await readFile(join(ROOT, "Cargo.toml"), "utf8"))[1]).toBe(VERSION);
});

test("no script starts a program with Node's own functions, which on Windows cannot start npm", async () => {
  const scripts = (await readdir(join(ROOT, "scripts"))).filter((name) => name.endsWith(".js"));
  expect(scripts).toContain("make-packages.js");
  for (const name of scripts) expect(await readFile(join(ROOT, "scripts", name), "utf8"), name).not.toContain("child_process");
});

test("without micromamba, Trunk is built without the C code that GCC 16 refuses, and with the user's own flags", async ({ folder }) => {
  const steps = `. scripts/setup
    cargo() { echo "$CFLAGS cargo $*"; }
    stepcade_has() { [ "$1" = cargo ]; }
    stepcade_rust_is_ready() { true; }
    stepcade_cache=$1 CFLAGS=-O1 stepcade_setup`;
  const [command] = (await run(ROOT, ["bash", "-c", steps, "bash", folder])).split("\n").slice(-2);
  expect(command).toMatch(/^-O1 -DLIBDEFLATE_\w+_AVX512VNNI -DLIBDEFLATE_\w+_VPCLMULQDQ cargo install trunk .*--locked/);
});

test("the workflows pass actionlint", async () => {
  needs("actionlint");
  const workflows = await readdir(join(ROOT, ".github/workflows"));
  expect(workflows).toContain("pages.yml");
  expect(await run(ROOT, ["actionlint", ...workflows.map((name) => `.github/workflows/${name}`)])).toBe("");
});

test.describe("from source", () => {
  // One after another, since they share their dependencies' builds.
  test.describe.configure({ mode: "default", timeout: 1_200_000 });

  async function installAndRun(folder, source) {
    await run(folder, ["cargo", "install", "--debug", "--locked", "--root", folder, ...source], QUICK_BUILD);
    for (const game of ["flappy", "planes", "brawler"]) {
      const args = ["run", game, "--bot", "--seed", "7", "--ticks", "300"];
      expect([JSON.parse(await run(folder, [join(folder, "bin/stepcade"), ...args]))]).toEqual(native(args));
    }
  }

  test("cargo installs the command from the packaged crate", async ({ folder }) => {
    const crate = `stepcade-${VERSION}`;
    await run(ROOT, ["cargo", "package", "--locked", "--no-verify", "--allow-dirty", "--target-dir", folder]);
    // With today's date on its files, or Cargo would take an earlier build for theirs.
    await run(folder, ["tar", "-xzmf", `package/${crate}.crate`]);
    await installAndRun(folder, ["--path", crate]);
  });

  test("cargo installs the command from a git URL", async ({ folder }) => {
    await installAndRun(folder, ["--git", await makeRepository(folder), "stepcade"]);
  });

  test("pip installs the command and the library from a git URL", async ({ folder }) => {
    await run(folder, ["python3", "-m", "venv", "python"]);
    const unoptimised = { ...QUICK_BUILD, MATURIN_PEP517_ARGS: "--profile dev" };
    await run(folder, ["python/bin/pip", "install", `git+${await makeRepository(folder)}`], unoptimised);
    const args = ["run", "planes", "--seed", "7", "--ticks", "300"];
    expect([JSON.parse(await run(folder, ["python/bin/stepcade", ...args]))]).toEqual(native(args));
    const script = "import gymnasium, stepcade; print(gymnasium.make('stepcade/Flappy-v0').reset(seed=7)[1])";
    expect(await run(folder, ["python/bin/python", "-c", script])).toBe("{'score': 0, 'seed': 7}\n");
  });

  test("npm installs from a git URL, and it plays in a Vite project", async ({ page, site, folder }) => {
    await playInVite({ page, site, folder }, `git+${await makeRepository(folder)}`, QUICK_BUILD);
  });
});
