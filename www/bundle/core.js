// The core inside stepcade.bundle.js, for places where modules and `fetch` do not work, such as a disk.

import * as core from "../core/stepcade.js";
import gzipped from "../core/stepcade_bg.wasm.gz";
import gzippedFiles from "../core/files.json.gz";

/** @param {Uint8Array<ArrayBuffer>} bytes */
const unpacked = (bytes) => new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));

async function startBundledCore() {
  await core.default({ module_or_path: new Response(unpacked(gzipped), { headers: { "content-type": "application/wasm" } }) });
  core.addFiles(await new Response(unpacked(gzippedFiles)).json());
  return core;
}

// esbuild's `inject` puts the function wherever stepcade.js uses this name.
export { startBundledCore as "globalThis.STEPCADE_START_BUNDLED_CORE" };
