// Names the release in the address of every file that the arcade needs, and writes the worker that saves the site.

import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { edit, fillIn, minify, servedGames } from "./files.js";
import { inEveryLanguage } from "./write-in-text.js";

const WORKER = "offline.js";
const LOADED_BY_SCRIPT = ["core/stepcade.js", "core/stepcade_bg.wasm"];

/** The address of each file that a page loads, but for those that only installing needs. */
const PAGE_FILES = /(?<=<(?:script|link(?! rel="(?:manifest|apple-touch-icon)"))\b[^>]*\b(?:src|href)=")[^":]+(?=")/g;
/** The kinds of file that pages load. The .properties files of the games' text are in core/. */
const LOADED_KINDS = /\.(html|js|css|json|svg)$|(^mods|\/assignments)\/.*\.properties$|^grader\/.*\.wasm$|^libraries\/pyodide\/py/;

/** @param {string} dist The folder of a site that has no stamp yet. */
export async function stampRelease(dist) {
  /** @param {string} path */
  const integrity = async (path) => `sha256-${createHash("sha256").update(await readFile(`${dist}/${path}`)).digest("base64")}`;
  const page = await readFile(`${dist}/index.html`, "utf8");
  const games = await servedGames(dist);
  const needed = [...new Set([...(page.match(PAGE_FILES) ?? []), ...LOADED_BY_SCRIPT, ...games.map((game) => `core/${game}.json`)])];
  const paths = (await readdir(dist, { recursive: true })).map((path) => path.replaceAll("\\", "/")).sort();
  // The modules with one game are never saved: offline, the whole one serves.
  const modules = paths.filter((path) => path.startsWith("core/"));
  const others = paths.filter((path) => LOADED_KINDS.test(path) && !["index.html", WORKER, ...needed, ...modules].includes(path));
  const hashes = await Promise.all(["index.html", ...needed, ...modules, ...others].map(integrity));
  const release = createHash("sha256").update(hashes.join()).digest("hex").slice(0, 12);

  await fillIn(`${dist}/stepcade.js`, { STEPCADE_RELEASE: release, STEPCADE_GAMES: games });
  await minify(`${dist}/stepcade.js`);
  for (const file of ["index.html", "embed.html"]) {
    await edit(`${dist}/${file}`, (text) => text.replace(PAGE_FILES, `$&?v=${release}`));
  }

  const files = await Promise.all(needed.map(async (path) => [`${path}?v=${release}`, await integrity(path)]));
  // Hosts add their own lines to a page, so it cannot be checked by a hash.
  const otherFiles = await Promise.all(others.map(async (path) => [path, path.endsWith(".html") ? "" : await integrity(path)]));
  const values = {
    STEPCADE_RELEASE: release,
    STEPCADE_FILES: Object.fromEntries(files),
    STEPCADE_OTHER_FILES: Object.fromEntries(otherFiles),
    STEPCADE_TEXT: await inEveryLanguage(dist, "site"),
  };
  await fillIn(`${dist}/${WORKER}`, values, fileURLToPath(new URL("../www/offline/worker.js", import.meta.url)));
}
