// Fills the site's libraries/ with what only the workshop and code.html load: editors, Python, and the bots' files.

import { cp, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { SYNTAX } from "./files.js";

const PYTHON_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const PYTHON_NOTICE = `Pyodide, unchanged, under the Mozilla Public License 2.0. Its source: https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
`;

/** @param {string} path From the project's root. */
const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
/** @param {string} path */
const read = (path) => readFile(inProject(path), "utf8");

/** @param {string} dist */
export async function writeLibraries(dist) {
  await writeEditors(`${dist}/libraries`);
  await writePython(`${dist}/libraries/pyodide`);
  await writeBotFiles(`${dist}/libraries/bot-files.json`);
}

/** @param {string} outdir */
async function writeEditors(outdir) {
  const entryPoints = ["codemirror", "code-editor"].map((name) => inProject(`www/libraries/${name}.js`));
  const banner = { js: "// By Marijn Haverbeke and others, under the MIT licence: see codemirror.txt and acorn.txt" };
  await build({ entryPoints, outdir, bundle: true, minify: true, format: "esm", banner, ...SYNTAX });
  await cp(inProject("node_modules/@codemirror/view/LICENSE"), `${outdir}/codemirror.txt`);
  await cp(inProject("node_modules/acorn/LICENSE"), `${outdir}/acorn.txt`);
}

/**
 * The sizes are for the bar of progress, since a host that compresses a file does not tell its real size.
 * @param {string} folder
 */
async function writePython(folder) {
  /** @type {Record<string, number>} */
  const sizes = {};
  for (const name of PYTHON_FILES) {
    await cp(inProject(`node_modules/pyodide/${name}`), `${folder}/${name}`);
    sizes[name] = (await stat(`${folder}/${name}`)).size;
  }
  await writeFile(`${folder}/sizes.json`, JSON.stringify(sizes));
  await writeFile(`${folder}/licence.txt`, PYTHON_NOTICE);
}

/**
 * They go in one JSON file, because some hosts refuse a .py file, or try to run it.
 * @param {string} file
 */
async function writeBotFiles(file) {
  const games = (await readdir(inProject("assets/bots"), { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const starters = await Promise.all(games.map(async ({ name }) => [name, {
    javascript: await read(`assets/bots/${name}/bot.js`),
    python: await read(`assets/bots/${name}/bot.py`),
    java: (await read(`assets/bots/${name}/Bot.java`)) + (await read("assets/bots/Stepcade.java")),
  }]));
  await writeFile(file, JSON.stringify({
    starters: Object.fromEntries(starters),
    worker: (await read("www/code/runners/bot-file.js")) + (await read("www/code/runners/in-worker.js")),
    pythonRunner: await read("python/stepcade/_bot_file.py"),
  }));
}
