// Changes files of the built site in place.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

/**
 * The JavaScript that esbuild writes. It is older than the arcade needs, because a browser must be able to read a script
 * before that can tell it that it is too old. Those browsers had `import()` and `import.meta` ahead of the standard.
 */
export const SYNTAX = { target: "es2019", supported: { "dynamic-import": true, "import-meta": true } };

/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
export async function edit(file, change) {
  await writeFile(file, change(await readFile(file, "utf8")));
}

/** @param {string} file A script or a style sheet. */
export async function minify(file) {
  await build({ entryPoints: [file], outfile: file, allowOverwrite: true, minify: true, ...SYNTAX });
}

/**
 * Writes values into a script, and makes it one classic script with all that it imports.
 * @param {string} file
 * @param {Record<string, unknown>} values By the names that www/release.d.ts lists.
 * @param {string} [source] The script to read, if that is not the file itself.
 */
export async function fillIn(file, values, source = file) {
  const define = Object.fromEntries(Object.entries(values).map(([name, value]) => [`globalThis.${name}`, JSON.stringify(value)]));
  // Only a module knows its own address.
  define["import.meta.url"] = "undefined";
  await build({ entryPoints: [source], outfile: file, allowOverwrite: true, bundle: true, define, ...SYNTAX });
}

/** @param {string} dist Each game has a file of sprites, sounds and text there. */
export async function servedGames(dist) {
  return (await readdir(`${dist}/core`)).sort().flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
}
