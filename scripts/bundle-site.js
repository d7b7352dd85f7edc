// Adds to Trunk's site the parts that need npm: text inside scripts, libraries, the one-script bundle and the one-file page.

import { openAsBlob } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { mustReplace } from "../www/pack/markup.js";
import { BUNDLE, standalonePage } from "../www/pack/single-file.js";
import { edit, servedGames, SYNTAX } from "./files.js";
import { writeInText } from "./write-in-text.js";
import { writeLibraries } from "./write-libraries.js";

/** @param {string} dist The folder that Trunk has filled. */
export async function bundleSite(dist) {
  await writeInText(dist);
  await writeBundle(dist);
  await writeLibraries(dist);
  /** @param {string} path */
  const read = (path) => openAsBlob(`${dist}/${path}`);
  await writeFile(`${dist}/standalone.html`, await standalonePage(read, await (await read(BUNDLE)).text(), {}));
  // This tells the builder that there is a bundle: for its downloads, and for a tag that needs no CORS.
  await edit(`${dist}/builder.html`, (page) => mustReplace(page, 'data-script="stepcade.js"', `data-script="${BUNDLE}"`));
}

/**
 * The element with the core inside it. It works as a classic script and as a module.
 * @param {string} dist
 */
function writeBundle(dist) {
  return build({
    entryPoints: [`${dist}/stepcade.js`],
    outfile: `${dist}/${BUNDLE}`,
    bundle: true,
    minify: true,
    ...SYNTAX,
    inject: [fileURLToPath(new URL("../www/bundle/core.js", import.meta.url))],
    // No arcade and no core lie beside this script, so it must not use its own address.
    define: { "document.currentScript": "null", "import.meta.url": "undefined" },
    plugins: [coreFrom(dist)],
  });
}

/**
 * Finds the files that www/bundle/core.js imports. Only a built site has them, and `files.json` is all games' files in one.
 * @param {string} dist
 * @returns {import("esbuild").Plugin}
 */
function coreFrom(dist) {
  return {
    name: "core",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\.\.\/core\// }, ({ path }) => ({ path: resolve(dist, "bundle", path) }));
      onLoad({ filter: /\.gz$/ }, async ({ path }) => {
        const plain = path.endsWith("files.json.gz") ? await filesOfAllGames(dist) : await readFile(path.slice(0, -".gz".length));
        return { contents: gzipSync(plain, { level: 9 }), loader: "binary" };
      });
    },
  };
}

/** @param {string} dist */
async function filesOfAllGames(dist) {
  const texts = await Promise.all((await servedGames(dist)).map((game) => readFile(`${dist}/core/${game}.json`, "utf8")));
  return JSON.stringify(Object.assign({}, ...texts.map((text) => JSON.parse(text))));
}
