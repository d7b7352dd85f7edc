// Names the release in the address of every file that the arcade needs, and writes the worker that saves them.

import { createHash } from "node:crypto";
import { copyFile, readFile } from "node:fs/promises";
import { edit, fillIn, minify } from "./files.js";

const LOADED_BY_SCRIPT = ["core/stepcade.js", "core/stepcade_bg.wasm"];

/** The address of each file that a page loads, but for those that only installing needs. */
const PAGE_FILES = /(?<=<(?:script|link(?! rel="(?:manifest|apple-touch-icon)"))\b[^>]*\b(?:src|href)=")[^":]+(?=")/g;

/** @param {string} dist The folder of a site that has no stamp yet. */
export async function stampRelease(dist) {
  /** @param {string} path */
  const integrity = async (path) => `sha256-${createHash("sha256").update(await readFile(`${dist}/${path}`)).digest("base64")}`;
  const page = await readFile(`${dist}/index.html`, "utf8");
  const needed = [...new Set([...(page.match(PAGE_FILES) ?? []), ...LOADED_BY_SCRIPT])];
  const hashes = await Promise.all(["index.html", ...needed].map(integrity));
  const release = createHash("sha256").update(hashes.join()).digest("hex").slice(0, 12);

  await fillIn(`${dist}/stepcade.js`, { STEPCADE_RELEASE: release });
  await minify(`${dist}/stepcade.js`);
  for (const file of ["index.html", "embed.html"]) {
    await edit(`${dist}/${file}`, (text) => text.replace(PAGE_FILES, `$&?v=${release}`));
  }

  const files = await Promise.all(needed.map(async (path) => [`${path}?v=${release}`, await integrity(path)]));
  await copyFile(new URL("../www/offline/worker.js", import.meta.url), `${dist}/offline.js`);
  await fillIn(`${dist}/offline.js`, { STEPCADE_RELEASE: release, STEPCADE_FILES: Object.fromEntries(files) });
}
