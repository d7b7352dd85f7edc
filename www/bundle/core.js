// The core inside stepcade.bundle.js, for places where modules and `fetch` do not work, such as a disk.

import * as core from "../core/stepcade.js";
import gzipped from "../core/stepcade_bg.wasm.gz";

async function startBundledCore() {
  const wasm = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  await core.default({ module_or_path: new Response(wasm, { headers: { "content-type": "application/wasm" } }) });
  return core;
}

// esbuild's `inject` puts the function wherever stepcade.js uses this name.
export { startBundledCore as "globalThis.STEPCADE_START_BUNDLED_CORE" };
