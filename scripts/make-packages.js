// Packs the finished dist/ into packages/: the site as a zip, a SCORM package and the npm tarball.

import { openAsBlob } from "node:fs";
import { cp, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { exec } from "tinyexec";
import { scormPackage } from "../www/pack/scorm.js";
import { BUNDLE } from "../www/pack/single-file.js";
import { writeTerms } from "../www/pack/terms.js";
import { zip } from "../www/pack/zip.js";

/** The builder page makes a package for any other assignment. */
const ASSIGNMENT = { title: "Flappy", attributes: { game: "flappy", mod: writeTerms({ fullMarks: 20, passMark: 50 }) } };

const manifest = JSON.parse(await readFile("package.json", "utf8"));
const { version } = manifest;
/** @param {string} path */
const read = (path) => openAsBlob(`dist/${path}`);

/** @type {Record<string, Blob>} */
const site = {};
for (const path of (await readdir("dist", { recursive: true })).sort()) {
  if ((await stat(`dist/${path}`)).isFile()) site[path.replaceAll("\\", "/")] = await read(path);
}
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) site[licence] = await openAsBlob(licence);

await rm("packages", { recursive: true, force: true });
await mkdir("packages");
await save(`stepcade-${version}-site.zip`, await zip(site));
await save(`stepcade-${version}-scorm.zip`, await scormPackage(read, await site[BUNDLE].text(), ASSIGNMENT));
await packForNpm();
console.log((await readdir("packages")).map((name) => `packages/${name}`).join("\n"));

/** From a copy without the `prepare` script, which `npm pack` would run: that builds the site a second time. */
async function packForNpm() {
  const copy = "packages/npm";
  for (const path of [...manifest.files, "README.md"]) await cp(path, `${copy}/${path}`, { recursive: true });
  await writeFile(`${copy}/package.json`, JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined }, null, 2));
  // On Windows npm is a batch file, which Node's own `execFile` cannot start.
  await exec("npm", ["pack", `./${copy}`, "--pack-destination", "packages", "--loglevel", "error"], {
    throwOnError: true,
    nodeOptions: { stdio: ["ignore", "ignore", "inherit"] },
  });
  await rm(copy, { recursive: true });
}

/**
 * @param {string} name
 * @param {Blob} archive
 */
async function save(name, archive) {
  await writeFile(`packages/${name}`, new Uint8Array(await archive.arrayBuffer()));
}
