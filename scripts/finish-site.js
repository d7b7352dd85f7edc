// Makes a release of Trunk's dist/: the single-file builds, minified scripts, installing, and playing offline.

import { copyFile, mkdir, readdir, rm } from "node:fs/promises";
import { LESSONS } from "../www/lessons/course.js";
import { mustReplace } from "../www/pack/markup.js";
import { BUNDLE } from "../www/pack/single-file.js";
import { bundleSite } from "./bundle-site.js";
import { edit, minify } from "./files.js";
import { stampRelease } from "./stamp-release.js";
import { inEveryLanguage } from "./write-in-text.js";

// Trunk leaves its link to Cargo.toml, and a blank line for each of the others.
await edit("dist/index.html", (page) => page.replace(/<link data-trunk[^>]*>/g, "").replace(/\n+/g, "\n"));
await moveTypes();
await makeInstallable();
await registerWorker();
// What a player downloads; stepcade.js is minified when it is stamped. The other pages' scripts stay readable.
const modules = (await readdir("dist/core")).filter((file) => file.endsWith(".js")).map((file) => `core/${file}`);
for (const file of [...modules, "page.js", "register.js", "page.css"]) await minify(`dist/${file}`);
await bundleSite("dist");
// Last, because it takes the hashes of the files.
await stampRelease("dist");
// `pip install .` then has the lab inside it.
await copyFile(`dist/${BUNDLE}`, `python/stepcade/${BUNDLE}`);

/** wasm-bindgen's types of the modules are for `tsc`, not for visitors. tsconfig.json names their folder. */
async function moveTypes() {
  for (const [folder, file] of [["core", "stepcade.d.ts"], ["grader", "grader.d.ts"]]) {
    await mkdir(`target/types/${folder}`, { recursive: true });
    await copyFile(`dist/${folder}/${file}`, `target/types/${folder}/${file}`);
    await rm(`dist/${folder}/${file}`);
  }
}

async function makeInstallable() {
  for (const file of ["app.webmanifest", "icon-192.png", "icon-512.png", "register.js"]) {
    await copyFile(`www/offline/${file}`, `dist/${file}`);
  }
  const site = await inEveryLanguage("dist", "site");
  const descriptions = Object.fromEntries(Object.entries(site).map(([tag, text]) => [tag, text.description]));
  await edit("dist/app.webmanifest", (manifest) =>
    JSON.stringify({ ...JSON.parse(manifest), description: descriptions.en, description_localized: descriptions }),
  );
  const lines = ['<link rel="manifest" href="app.webmanifest">', '<link rel="apple-touch-icon" href="icon-192.png">'];
  await edit("dist/index.html", (page) => mustReplace(page, "</head>", `${lines.join("\n")}\n</head>`));
}

/** Not in embed.html, which is a guest on other people's pages. */
async function registerWorker() {
  const lessons = ["index", ...LESSONS].map((name) => `lessons/${name}.html`);
  for (const file of ["index.html", "workshop.html", "code.html", "flock.html", "builder.html", "verify.html", ...lessons]) {
    const home = lessons.includes(file) ? "../" : "";
    const loader = `<script src="${home}stepcade.js" defer></script>`;
    await edit(`dist/${file}`, (page) => mustReplace(page, loader, `${loader}\n<script src="${home}register.js" defer></script>`));
  }
}
