// Changes files of the built site in place.

import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

/** What every browser that can run the arcade understands. esbuild must write nothing newer. */
export const TARGET = "es2022";

/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
export async function edit(file, change) {
  await writeFile(file, change(await readFile(file, "utf8")));
}

/** @param {string} file A script or a style sheet. */
export async function minify(file) {
  await build({ entryPoints: [file], outfile: file, allowOverwrite: true, minify: true, target: TARGET });
}

/**
 * Writes values into a script, and makes it one classic script with all that it imports.
 * @param {string} file
 * @param {Record<string, unknown>} values By the names that www/release.d.ts lists.
 */
export async function fillIn(file, values) {
  const define = Object.fromEntries(Object.entries(values).map(([name, value]) => [`globalThis.${name}`, JSON.stringify(value)]));
  // Only a module knows its own address.
  define["import.meta.url"] = "undefined";
  await build({ entryPoints: [file], outfile: file, allowOverwrite: true, bundle: true, target: TARGET, define });
}
