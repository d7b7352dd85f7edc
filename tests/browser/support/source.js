// Builds Stepcade, and games of one's own, outside the checkout.

import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COMMAND, ROOT } from "./index.js";
import { run } from "./release.js";

// The question is whether the source is complete, and an unoptimised build answers it in a third of the time.
// The folder is their own, because Cargo would take their files for the checkout's.
export const QUICK_BUILD = {
  CARGO_TARGET_DIR: join(ROOT, "target/install-tests"),
  CARGO_INCREMENTAL: "0",
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  CARGO_PROFILE_SITE_OPT_LEVEL: "0",
  CARGO_PROFILE_SITE_LTO: "off",
  CARGO_PROFILE_SITE_CODEGEN_UNITS: "16",
};

/** A new repository of the files that a commit would hold now. Returns its URL. */
export async function makeRepository(folder) {
  const repository = join(folder, "repository");
  const listed = await run(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0").filter((path) => path && existsSync(join(ROOT, path)))) {
    await cp(join(ROOT, path), join(repository, path));
  }
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const command of [["init"], ["add", "."], ["commit", "--message", "All files"]]) {
    await run(repository, [...git, ...command]);
  }
  return pathToFileURL(repository).href;
}

/** Makes a game with `stepcade new`. Returns its folder, and a function that runs a program in there. */
export async function newGame(folder, name, ...options) {
  await run(folder, [COMMAND, "new", name, ...options]);
  const env = { ...QUICK_BUILD, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0", CARGO_PROFILE_RELEASE_LTO: "off", CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "16" };
  return { crate: join(folder, name), inCrate: (command, more) => run(join(folder, name), command, { ...env, ...more }) };
}
