// The pages other than the arcade, offline. They are saved together when one is first opened, so
// someone who only plays downloads none of them. The saved files are used only when the host cannot be reached.

import { fetchOk } from "../fetch-ok.js";
import { notSavedPage } from "./not-saved.js";
import { CACHE, FILES, HOME, RELEASE, withoutRedirect } from "./release.js";

const OTHER_FILES = globalThis.STEPCADE_OTHER_FILES ?? {};
const PATHS = Object.keys(OTHER_FILES);
export const STANDALONE = "standalone.html";
/** Each of these is saved only for the page that needs it. */
const LARGE_FILES = new Map([
  ["stepcade.bundle.js", "builder.html"],
  [STANDALONE, STANDALONE],
  ["libraries/codemirror.js", "workshop.html"],
  // Without its editor this page is of no use, and the one that says "not saved" is better.
  ["workshop.html", "workshop.html"],
  ["libraries/code-editor.js", "code.html"],
  ["code.html", "code.html"],
  ["grader/grader_bg.wasm", "verify.html"],
  ["verify.html", "verify.html"],
  // register.js sends the list's address once Python has been downloaded.
  ...PATHS.filter((path) => path.startsWith("libraries/pyodide/")).map((path) => /** @type {const} */ ([path, "libraries/pyodide/sizes.json"])),
]);

/**
 * Which of the site's files an address means. Hosts leave out "index.html", and some leave out ".html".
 * @param {string} address
 * @returns {string | undefined} Nothing for a file that is not ours, such as a teacher's own page in the same folder.
 */
export function sitePath(address) {
  const path = address.slice(HOME.length).split(/[?#]/)[0];
  return [path, `${path}index.html`, `${path}.html`].find((file) => PATHS.includes(file) || `${file}?v=${RELEASE}` in FILES);
}

/**
 * @param {Request} request
 * @param {string} path Its `sitePath`.
 */
export async function fetchOrSaved(request, path) {
  try {
    return await fetch(request);
  } catch {
    // The arcade's own files are saved with "?v=RELEASE" after them.
    const saved = await caches.match(path, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
    return saved ?? (request.mode === "navigate" ? notSavedPage(request.url) : Response.error());
  }
}

/** @param {string | undefined} page The path of a page that has been opened, or nothing for the arcade. */
export async function saveFilesFor(page) {
  if (page) await saveAll(PATHS.filter((path) => !LARGE_FILES.has(path) || LARGE_FILES.get(path) === page));
}

/** For a new release: saves embed.html, which needs only the arcade's files, and what older releases had saved. */
export async function saveKnownFilesAgain() {
  const saved = await Promise.all(PATHS.map((path) => caches.match(path, { ignoreVary: true })));
  // If there were lessons before, this release's new files are needed too.
  if (saved[PATHS.indexOf("lessons/index.html")]) await saveFilesFor("lessons/index.html");
  await saveAll(PATHS.filter((path, index) => path === "embed.html" || saved[index]));
}

/**
 * Saves those that are missing, or else none: half of a page is worse than a message.
 * @param {string[]} paths
 */
async function saveAll(paths) {
  try {
    const cache = await caches.open(CACHE);
    const saved = new Set((await cache.keys()).map(({ url }) => url));
    const missing = paths.filter((path) => !saved.has(HOME + path));
    const files = await Promise.all(missing.map(download));
    await Promise.all(missing.map((path, index) => cache.put(path, files[index])));
  } catch {
    // The line is down, storage is full, or the host has another release by now. The next visit tries again.
  }
}

/** @param {string} path */
async function download(path) {
  const response = await fetchOk(path, { integrity: OTHER_FILES[path], cache: "no-cache" });
  // Reading a copy to its end frees the connection for the files that wait for one.
  await response.clone().blob();
  return withoutRedirect(response);
}
