// The core inside the script of a game from `stepcade new`. src/cli/own_game/page.rs puts the two names below before it.

/* global wasm_bindgen, GZIPPED_CORE */
/* exported startOwnCore */

async function startOwnCore() {
  const gzipped = Uint8Array.from(atob(GZIPPED_CORE), (sign) => sign.charCodeAt(0));
  const wasm = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: new Response(wasm, { headers: { "content-type": "application/wasm" } }) });
  return wasm_bindgen;
}
