// What code.html fetches from the site, each only once it is needed.

import { fetchOk } from "../fetch-ok.js";

const LIBRARIES = new URL("../libraries/", import.meta.url);
const PYTHON_LIST = "pyodide/sizes.json";

/** Sends a "progress" event whenever more of Python has come. */
export const pythonProgress = new EventTarget();

/** @param {string} path */
const download = (path) => fetchOk(new URL(path, LIBRARIES));

/**
 * Remembers what a function gives, unless it fails: the next call then tries again.
 * @template T
 * @param {() => Promise<T>} get
 */
function once(get) {
  /** @type {Promise<T> | undefined} */
  let promise;
  return () => (promise ??= get().catch((error) => {
    promise = undefined;
    throw error;
  }));
}

/** @type {() => Promise<import("./types.js").BotFiles>} */
export const botFiles = once(async () => (await download("bot-files.json")).json());

/** @type {() => Promise<Record<string, ArrayBuffer>>} */
export const pythonFiles = once(async () => {
  /** @type {Record<string, number>} */
  const sizes = await (await download(PYTHON_LIST)).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const counter = () => new TransformStream({
    transform(chunk, output) {
      output.enqueue(chunk);
      pythonProgress.dispatchEvent(new ProgressEvent("progress", { loaded: (loaded += chunk.length), total }));
    },
  });
  const files = await Promise.all(Object.keys(sizes).map(async (name) => {
    const { body } = await download(`pyodide/${name}`);
    return [name, await new Response(body?.pipeThrough(counter())).arrayBuffer()];
  }));
  // A release then keeps Python for use offline.
  dispatchEvent(new CustomEvent("librarydownloaded", { detail: new URL(PYTHON_LIST, LIBRARIES).href }));
  return Object.fromEntries(files);
});
