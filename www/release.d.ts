// Values that esbuild writes into the scripts, as scripts/build and scripts/serve ask it to.
// Plain Trunk copies the scripts as they are, so there each of these is undefined.

/** The name of the release, which is a hash of its files. */
declare var STEPCADE_RELEASE: string | undefined;
/** In stepcade.js: the games that have files and a module of their own in core/. */
declare var STEPCADE_GAMES: string[] | undefined;
/** For the service worker: the hash of each file that the arcade needs, by its address. */
declare var STEPCADE_FILES: Record<string, string> | undefined;
/** For the service worker: the hash of each of the site's other files, by its path. A page has an empty one. */
declare var STEPCADE_OTHER_FILES: Record<string, string> | undefined;
/** In stepcade.js, the gradebook and the service worker: the script's words by key, in each language. */
declare var STEPCADE_TEXT: Record<string, Record<string, string>> | undefined;
/** In stepcade.bundle.js: starts the core that the script has inside it. */
declare var STEPCADE_START_BUNDLED_CORE: (() => Promise<typeof import("./core/stepcade.js")>) | undefined;

// What stands before www/bundle/own-core.js in the script of a game from `stepcade new`.

/** Starts the core, and then has all that it exports. */
declare const wasm_bindgen: (typeof import("./core/stepcade.js"))["default"] & typeof import("./core/stepcade.js");
/** The wasm module, in Base64. */
declare const GZIPPED_CORE: string;
