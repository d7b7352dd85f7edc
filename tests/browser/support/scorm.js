// A SCORM package whose score a test can choose.

import { openAsBlob } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { scormPackage } from "../../../www/pack/scorm.js";
import { BUNDLE } from "../../../www/pack/single-file.js";
import { writeTerms } from "../../../www/pack/terms.js";
import { stateOf } from "./game.js";
import { DIST, expect } from "./index.js";
import { unzip } from "./release.js";

/** The bird hovers until a pipe hits it, so that the seed decides the score of a run without input. */
export const HOVER = { game: "flappy", preset: "classic", tuning: "gravity=0;pipe_speed=20;pipe_gap=220;pipe_interval=20;gap_y_max=330" };
const SEED_FOR_SCORE = { 0: 11, 1: 2, 2: 1, 4: 5, 8: 9 };

/** Unpacks a package in which 5 points earn 100%, and 80% passes. */
export async function upload({ site, folder }, attributes = HOVER) {
  const read = (path) => openAsBlob(join(DIST, path));
  const assignment = { title: "Week 3", attributes: { ...attributes, mod: writeTerms({ fullMarks: 5, passMark: 80 }) } };
  const archive = await scormPackage(read, await readFile(join(DIST, BUNDLE), "utf8"), assignment);
  await writeFile(join(folder, "package.zip"), archive.stream());
  await unzip(join(folder, "package.zip"), (site.folder = join(folder, "package")));
}

export async function score(game, points) {
  await game.evaluate((element, seed) => element.start({ seed }), SEED_FOR_SCORE[points]);
  await expect.poll(() => stateOf(game)).toMatchObject({ phase: "over", score: points });
}
