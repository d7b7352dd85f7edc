// Measures the rows that are named, or all, and prints the table of docs/performance.md. scripts/bench builds first.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus, totalmem, type } from "node:os";
import { grading, race } from "./grading.js";
import { download, start } from "./loading.js";
import { native } from "./native.js";
import { overlaps } from "./overlaps.js";
import { boss, busy, edit, music } from "./phone.js";
import { python } from "./python.js";
import { Rig, fixed } from "./rig.js";
import { sprites } from "./sprites.js";
import { idle, memory, press } from "./steady.js";

const ROWS = { download, start, sprites, overlaps, busy, boss, music, edit, press, memory, idle, native, python, grading, race };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`bench: there is no row "${unknown}"; choose from ${Object.keys(ROWS).join(", ")}`);
  process.exit(2);
}

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const read = (file) => readFileSync(new URL(`../peers/${file}`, import.meta.url), "utf8");

const rig = await Rig.start();
try {
  printRow("Work", "Stepcade", "Peers", "Ratio");
  printRow(...Array(4).fill("---"));
  for (const name of names) {
    for (const { work, ours, peers = "", ratio = "" } of await ROWS[name](rig)) printRow(work, ours, peers, ratio);
  }
  const { phaser, littlejsengine, kontra } = JSON.parse(read("package.json")).devDependencies;
  const rust = execFileSync("rustc", ["--version"], { encoding: "utf8" }).split(" ")[1];
  console.log(`
Measured on ${cpus().length} cores of ${cpus()[0].model.trim()} with ${fixed(totalmem() / 2 ** 30)} GB under ${type()}, in Chromium ${rig.browser.version()} with
software rendering. Rust ${rust}, Phaser ${phaser}, LittleJS ${littlejsengine}, Kontra ${kontra}, ${read("requirements.txt").trim().replace("==", " ")}.`);
} finally {
  await rig.stop();
}
