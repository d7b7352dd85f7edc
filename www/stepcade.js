// Defines the <stepcade-game> element. This script loads the core, which is the Rust code compiled to WebAssembly, and
// passes the page's attributes and calls on to it. The core decides all that shows.
//
// It imports nothing, so that a page can use it with a plain <script> tag and a game's crate can copy it as one file.

(() => {
  "use strict";
  // A page may load this script twice, and a framework may import it on a server, which has no elements.
  if (!globalThis.customElements || customElements.get("stepcade-game")) return;

  /** @typedef {typeof import("./core/stepcade.js")} Core What the Rust code exports. wasm-bindgen generates its types. */
  /** @typedef {import("./core/stepcade.js").Handle} Handle One element's game, inside the core. */
  /** @typedef {import("./types.js").StepcadeGame} Public The element as a page sees it. */

  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  const TEXT_ATTRIBUTES = ["game", "rules", "preset", "seed", "config", "mod", "tuning", "replay", "skin", "home", "goals"];
  const SWITCHES = ["muted", "practice"];
  const ATTRIBUTES = [...TEXT_ATTRIBUTES, "lab", ...SWITCHES, "lang"];
  /** A little over the limit of a properties file, so that the core is the one to refuse it. */
  const MOST_PROPERTIES_BYTES = 257 * 1024;
  const MOST_MEDIA_BYTES = 32 * 1024 * 1024;
  /** The core with every game. */
  const WHOLE_CORE = script?.dataset.module || "core/stepcade.js";
  /** The games that also have a core of their own. Only a release has those. */
  const GAMES = script?.dataset.module ? [] : globalThis.STEPCADE_GAMES ?? [];
  /** How long a game waits for its pictures. After that it shows plain shapes until they come. */
  const PATIENCE_MS = 3000;
  /** The waits between them double, and come to half a minute. */
  const MOST_TRIES = 6;

  /**
   * What to say when the game cannot run. The core has all other words, but it may be what failed. A release has each
   * language's pages/loader.json here. Plain Trunk only copies this script, which leaves it with English alone.
   * @type {Record<string, Record<string, string>>}
   */
  const FAILURES = globalThis.STEPCADE_TEXT ?? {
    en: {
      load: "The game could not be loaded.",
      local: "This page cannot load files from a disk or in a sandbox. Use standalone.html there.",
      old: "This browser is too old for the game. Update it, or use a newer one.",
      wasm: "The browser or this page's security policy does not allow WebAssembly.",
      panic: "The game has stopped because of a fault. Reload the page to play again.",
    },
  };

  /**
   * Each of these is the last thing that one browser lacked: container queries came in Chrome 105, DecompressionStream in
   * Firefox 113, and the rest in Safari 16.4. The code that leads to the message must use nothing that is as new.
   */
  const IS_BROWSER_TOO_OLD =
    !["CSSContainerRule", "DecompressionStream", "OffscreenCanvas"].every((name) => name in window) ||
    !("adoptedStyleSheets" in document);
  /** In place of BOX_STYLE, which such a browser may not understand. */
  const OLD_BROWSER_STYLE = "padding: 2em 1em; background: #17153d; color: #fff6e0; font: 16px/1.3 sans-serif; text-align: center";

  // The style of the element's box, which shows before the core has arrived. The "room" holds all that the core makes.
  // It has a height of its own, which gives way to any that the page sets. On a page with no doctype, 100% would be the
  // window's height, so `stretch` follows it.
  const BOX_STYLE = `
    :host { display: block; width: -moz-available; width: -webkit-fill-available; width: stretch;
      min-width: 0; box-sizing: border-box; outline: 0 }
    :host([hidden]) { display: none }
    .room { all: initial; visibility: inherit; pointer-events: inherit; direction: ltr; position: relative; isolation: isolate;
      display: block; height: 100%; height: stretch; min-height: inherit; max-height: inherit; overflow: hidden; border-radius: inherit;
      background: #17153d; color: #fff6e0; --shape: 2 / 3;
      font: 16px/1.3 ui-rounded, system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
    .room::before { content: ""; display: block; width: 100%; aspect-ratio: var(--shape);
      min-height: min(400px, 90vh); max-height: min(600px, 90vh) }
    .room:empty::after { content: ""; position: absolute; inset: 0; width: 32px; height: 32px; margin: auto; border-radius: 50%;
      border: 5px solid #5b4fb8; border-top-color: #ffc93c; animation: spin 1s linear infinite }
    .failure { position: absolute; inset: 0; height: fit-content; max-width: 32em; max-height: 80%; margin: auto; padding: 1em;
      overflow: auto; white-space: pre-line; overflow-wrap: anywhere; text-align: center }
    @keyframes spin { to { rotate: 1turn } }`;
  /** The style of the menus and the lab. It is empty until the core has loaded. */
  let coreStyle = "";
  /** @type {WeakMap<Document, {sheet: CSSStyleSheet, text: string}>} A sheet serves only the document that made it. */
  const sheets = new WeakMap();

  /**
   * Brings the style sheet that a document's elements share up to date, and returns it.
   * It is made in code, because a strict security policy forbids <style> tags.
   * @param {Document} page
   */
  function updateStyleSheet(page) {
    const shared = sheets.get(page) ?? { sheet: new (page.defaultView ?? window).CSSStyleSheet(), text: "" };
    sheets.set(page, shared);
    const text = BOX_STYLE + coreStyle;
    if (shared.text !== text) shared.sheet.replaceSync(text);
    shared.text = text;
    return shared.sheet;
  }

  /** @param {string} path From this script. */
  function addressOf(path) {
    // With the release in their addresses, a browser's cache cannot mix an old file with a new one.
    const query = globalThis.STEPCADE_RELEASE ? `?v=${globalThis.STEPCADE_RELEASE}` : "";
    return new URL(path + query, script?.src || document.baseURI).href;
  }

  /** @param {string} path */
  async function fetchCore(path) {
    /** @type {[Core, ReadableStream | null]} */
    const [core, body] = await Promise.all([import(addressOf(path)), fetchBody(addressOf(path.replace(/\.js$/, "_bg.wasm")))]);
    // The browser compiles a module while it arrives, but only under this content type, which some servers do not send.
    await core.default({ module_or_path: new Response(body, { headers: { "content-type": "application/wasm" } }) });
    return core;
  }

  /** @type {Map<string, Promise<Core>>} By their paths. The elements of a page share them. */
  const cores = new Map();
  /** @type {string | undefined} Set once the Rust code has panicked (crashed). No core is used after that. */
  let panicMessage;
  /** @type {Map<Handle, () => void>} Each game on the page, with the function that shows a panic in its element. */
  const liveGames = new Map();

  /** @returns {Promise<Core>} */
  function loadCore(path = WHOLE_CORE) {
    if (IS_BROWSER_TOO_OLD) return Promise.reject(new Error(failuresIn(navigator.language).old));
    const startCore = globalThis.STEPCADE_START_BUNDLED_CORE ?? fetchCore;
    const loading = cores.get(path) ?? startCore(path).then((core) => {
      coreStyle = core.styles();
      core.onPanic((/** @type {string} */ message) => {
        panicMessage ??= message;
        // A moment later, because the core is still in the middle of its crash.
        liveGames.forEach((showPanic) => queueMicrotask(showPanic));
      });
      core.onNeedOfFiles((game) => void giveFiles(core, game));
      return core;
    }, (error) => {
      // So that the next element tries again.
      cores.delete(path);
      throw error;
    });
    cores.set(path, loading);
    return loading;
  }

  /** @typedef {{files: Promise<Record<string, string> | void>, patience?: Promise<void>}} Download */
  /** @type {Map<string, Download>} By game. */
  const downloads = new Map();

  /** @param {string} game Its sprites, sounds and text are one file beside the core, which is fetched once. */
  function downloadOf(game) {
    const download = downloads.get(game) ?? { files: fetchFiles(game) };
    downloads.set(game, download);
    return download;
  }

  /** @type {(game: string, tries?: number) => Download["files"]} */
  async function fetchFiles(game, tries = 1) {
    try {
      return await new Response(await fetchBody(addressOf(WHOLE_CORE.replace(/[^/]*$/, `${game}.json`)))).json();
    } catch (error) {
      if (tries === 1) console.warn(`Stepcade: ${game} has plain shapes and no sound, for its files are missing:`, error);
      // `fetch` throws this type when the line is down, which may pass.
      if (!(error instanceof TypeError) || tries === MOST_TRIES) return undefined;
      await new Promise((later) => setTimeout(later, 1000 * 2 ** (tries - 1)));
      return fetchFiles(game, tries + 1);
    }
  }

  /** @type {(core: Core, game: string) => Promise<void>} */
  async function giveFiles(core, game) {
    const files = await downloadOf(game).files;
    if (!files || panicMessage || !core.gamesWithoutFiles().includes(game)) return;
    core.addFiles(files);
    liveGames.forEach((_, handle) => handle.takeFiles());
  }

  /**
   * Waits a while for the files of one game, or else of all.
   * @param {Core} core
   * @param {string} [named]
   */
  async function waitForFiles(core, named) {
    await Promise.all(core.gamesWithoutFiles().filter((game) => !named || game === named).map((game) => {
      const patience = (downloadOf(game).patience ??= new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS)));
      return Promise.race([giveFiles(core, game), patience]);
    }));
  }

  /**
   * An exception from the browser can stop the Rust code halfway through a change. If this one did, the core panics.
   * @param {unknown} exception
   */
  function checkCoreAfter(exception) {
    try {
      if (!panicMessage) liveGames.forEach((_, handle) => handle.checkAfter(`${exception}`));
    } catch {
      // That was the panic, and `onPanic` has heard of it.
    }
  }
  addEventListener("error", ({ message }) => queueMicrotask(() => checkCoreAfter(message)));

  /** @param {string} url */
  async function fetchBody(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status} for ${url}`);
    return response.body;
  }

  /**
   * @param {string} url
   * @param {number} limit Reading stops once there are more bytes than this.
   */
  async function fetchBytes(url, limit) {
    let length = 0;
    const stopAtLimit = new TransformStream({
      transform(chunk, output) {
        output.enqueue(chunk);
        length += chunk.length;
        if (length > limit) output.terminate();
      },
    });
    return new Uint8Array(await new Response((await fetchBody(url))?.pipeThrough(stopAtLimit)).arrayBuffer());
  }

  /** A properties file that an attribute names. It is fetched once for each value of the attribute. */
  class LinkedFile {
    url = "";
    /** @type {Uint8Array | string | undefined} Its bytes, or why there are none. It is undefined while it is on its way. */
    content = new Uint8Array();
    /** Fulfilled once `content` is there. */
    loaded = Promise.resolve();

    /** @param {string} url Empty for no file. */
    setUrl(url) {
      if (url === this.url) return;
      this.url = url;
      this.content = url ? undefined : new Uint8Array();
      this.loaded = url ? this.#load(url) : Promise.resolve();
    }

    /** @param {string} url */
    async #load(url) {
      const content = await fetchBytes(url, MOST_PROPERTIES_BYTES).catch((error) => `${error.message}`);
      // The attribute may have changed again in the meantime.
      if (url === this.url) this.content = content;
    }
  }

  /** The promise behind an element's `ready`, with the means to settle it later. */
  class Readiness {
    isSettled = false;
    #resolve = () => {};
    /** @type {(error: Error) => void} */
    #reject = () => {};
    /** @type {Promise<void>} */
    promise = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });

    constructor() {
      // The element shows its own failure, so a page need not catch it.
      this.promise.catch(() => {});
    }

    succeed() {
      this.isSettled = true;
      this.#resolve();
    }

    /** @param {Error} error */
    fail(error) {
      this.isSettled = true;
      this.#reject(error);
    }
  }

  /**
   * What an element remembers while it has no game: before the core has loaded, and while it is off the page.
   * @typedef {object} Remembered
   * @property {Public["state"] | null} state
   * @property {Public["bot"]} bot
   * @property {ReturnType<Handle["park"]>} [run] The paused run, which goes on if the element comes back.
   * @property {string} [attributes] Those that the run had, as JSON.
   */

  class StepcadeGame extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    /** Every game, with its presets and tunables. */
    static get games() {
      return loadCore().then(async (core) => {
        await Promise.all(core.gamesWithoutFiles().map((game) => giveFiles(core, game)));
        return core.catalogue();
      });
    }

    /** The core, for the site's own pages. It is no part of the public interface. */
    static get core() {
      return loadCore();
    }

    /**
     * For embed.html, and not public either: afterwards the element's `loadReplay` takes this replay, of whatever game.
     * @type {(element: StepcadeGame, replay: string) => Promise<void>}
     */
    static async prepareFor(element, replay) {
      if (element.#onlyGame) await element.#updateSoon(replay);
    }

    #root = this.attachShadow({ mode: "open", delegatesFocus: true });
    #room = document.createElement("div");
    /** @type {string | undefined} The game whose own core this element uses, or nothing for the whole core. */
    #onlyGame;
    /** @type {Core | undefined} */
    #core;
    /** @type {Handle | undefined} There is one only while the element is on the page. */
    #handle;
    /** @type {Remembered} */
    #remembered = { state: null, bot: null };
    /** @type {Error | undefined} */
    #failure;
    #config = new LinkedFile();
    #skin = new LinkedFile();
    /** @type {LinkedFile["content"]} The content of the skin that the game uses now. */
    #appliedSkin;
    /** Whether the attributes have changed since the game last got them. */
    #hasNewAttributes = true;
    #readiness = new Readiness();

    constructor() {
      super();
      this.#room.className = "room";
      this.#root.append(this.#room);
    }

    connectedCallback() {
      // A document without a window is never shown.
      if (!this.ownerDocument.defaultView) return;
      if (IS_BROWSER_TOO_OLD) this.#room.style.cssText = OLD_BROWSER_STYLE;
      else this.#root.adoptedStyleSheets = [updateStyleSheet(this.ownerDocument)];
      // If a page set a property before this script ran, its plain value hides our setter. So it is set once more.
      for (const name of [...ATTRIBUTES, "bot"].filter((name) => Object.keys(this).includes(name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      if (!this.#handle) this.#updateSoon();
      // The element has only moved, which can take the focus away without an event.
      else if (!this.matches(":focus-within")) this.dispatchEvent(new FocusEvent("focusout"));
    }

    disconnectedCallback() {
      // A moment later, because it may only be moving, or the core may be in the middle of sending an event.
      queueMicrotask(() => {
        if (!this.isConnected) this.#freeGame();
      });
    }

    /** @type {(name: string, before: string | null, after: string | null) => void} */
    attributeChangedCallback(_name, before, after) {
      if (before !== after) this.#updateSoon();
    }

    get ready() {
      return this.#readiness.promise;
    }

    /** @returns {Remembered["state"]} */
    get state() {
      return this.#handle ? this.#currentHandle().state() : this.#remembered.state;
    }

    /** @returns {Public["setup"]} */
    get setup() {
      return this.#currentHandle().setup();
    }

    /** @returns {Public["bot"]} */
    get bot() {
      return this.#handle ? this.#handle.bot() : this.#remembered.bot;
    }

    set bot(bot) {
      if (this.#handle) this.#currentHandle().setBot(bot);
      else this.#remembered.bot = bot ?? null;
    }

    /** @param {{seed?: number, paused?: boolean}} [options] */
    start(options) {
      this.#currentHandle().start(options?.seed, Boolean(options?.paused));
    }

    pause() {
      if (this.#handle) this.#currentHandle().pause();
    }

    resume() {
      this.#currentHandle().resume();
    }

    quit() {
      this.#currentHandle().quit();
    }

    /**
     * @param {number} [ticks]
     * @param {readonly import("./types.js").ButtonInput[]} [buttons]
     */
    step(ticks = 1, buttons) {
      this.#currentHandle().step(ticks, buttons);
      return this.state;
    }

    /** @param {number} tick */
    seek(tick) {
      this.#currentHandle().seek(tick);
      return this.state;
    }

    /** @param {Record<string, number | boolean>} values */
    tune(values) {
      this.#currentHandle().tune(values);
    }

    exportReplay() {
      return this.#currentHandle().exportReplay();
    }

    /** @param {string} text */
    loadReplay(text) {
      this.#currentHandle().loadReplay(String(text));
    }

    /** The handle, after it has been given any attributes that were set a moment ago. Throws if there is none. */
    #currentHandle() {
      const handle = this.#handle;
      if (!handle) throw this.#failure ?? new Error("the game is not ready: put it on the page and await its `ready`");
      this.#applyAttributes(handle);
      return handle;
    }

    /**
     * Waits for the core and the files, and then makes the game or gives it the new attributes.
     * @param {string} [replay] One that is about to be loaded.
     */
    async #updateSoon(replay) {
      this.#hasNewAttributes = true;
      if (this.#readiness.isSettled) this.#readiness = new Readiness();
      // This lets the page's code finish first, so attributes that are set together take effect together.
      await null;
      if (!this.isConnected) return;
      this.#requestFiles();
      try {
        const named = this.getAttribute("game")?.trim().toLowerCase();
        // These come in beside the core.
        if (!IS_BROWSER_TOO_OLD) GAMES.filter((game) => !named || game === named).forEach(downloadOf);
        const [core] = await Promise.all([this.#chooseCore(named, replay), this.#config.loaded, this.#skin.loaded]);
        if (!panicMessage) await waitForFiles(core, named);
        if (panicMessage) throw panicMessage;
        // If an attribute names another file by now, the update that its change began will go on from here.
        if (!this.isConnected || !this.#requestFiles()) return;
        if (core !== this.#core) this.#freeGame();
        if (this.#handle) this.#applyAttributes(this.#handle);
        else this.#createGame(core);
        // One of the page's listeners may have set an attribute again just now.
        if (!this.#hasNewAttributes) this.#readiness.succeed();
      } catch (error) {
        checkCoreAfter(error);
        this.#showFailure(kindOfFailure(error), panicMessage ?? error);
      }
    }

    /**
     * With `data-one-game` on the script, an element starts with its game's own core. It takes the whole one as soon as
     * it needs another game.
     * @param {string | undefined} named
     * @param {string | undefined} replay
     */
    async #chooseCore(named, replay) {
      if (!this.#core) this.#onlyGame = script?.hasAttribute("data-one-game") ? GAMES.find((game) => game === named) : undefined;
      const game = this.#onlyGame;
      if (!game) return loadCore();

      // Offline, only the whole core has been saved.
      const [own] = await Promise.all([loadCore(`core/${game}.js`).catch(() => undefined), this.#config.loaded]);
      const canRead = (/** @type {Core} */ core) => core.canRead({ ...this.#readAttributes(), ...(replay && { replay }) }, this.#config.content);
      if (own && (panicMessage || (named === game && canRead(own)))) return own;
      const whole = await loadCore();
      // What neither can read is a mistake, which must not end the run.
      if (own && this.#handle && !canRead(whole)) return own;
      this.#onlyGame = undefined;
      return whole;
    }

    /** Fetches the files that the attributes name, if they are new. Returns whether both are here. */
    #requestFiles() {
      this.#config.setUrl(this.getAttribute("config")?.trim() ?? "");
      this.#skin.setUrl(this.getAttribute("skin")?.trim() ?? "");
      return this.#config.content !== undefined && this.#skin.content !== undefined;
    }

    #readAttributes() {
      return Object.fromEntries(ATTRIBUTES.map((name) => [name, this.getAttribute(name)]));
    }

    /** @param {Core} core */
    #createGame(core) {
      const { bot, run, attributes } = this.#remembered;
      const isSameCore = core === this.#core;
      this.#core = core;
      this.#remembered = { state: null, bot: null };
      this.#failure = undefined;
      this.#appliedSkin = undefined;
      this.#hasNewAttributes = true;
      updateStyleSheet(this.ownerDocument);

      const handle = new core.Handle(this, this.#room);
      this.#handle = handle;
      liveGames.set(handle, () => this.#showFailure("panic", panicMessage));
      this.#applyAttributes(handle);
      const isSameSetup = isSameCore && attributes === JSON.stringify(this.#readAttributes());
      handle.restore(isSameSetup ? run : undefined, bot);
    }

    /** @param {Handle} handle */
    #applyAttributes(handle) {
      if (!this.#hasNewAttributes || !this.#requestFiles()) return;
      this.#hasNewAttributes = false;
      const attributes = this.#readAttributes();
      // A link turns a relative address into a whole one, and unlike `new URL` it never throws.
      attributes.home &&= Object.assign(document.createElement("a"), { href: attributes.home }).href;
      // Links to replays go to the arcade that came with this script.
      if (script?.src.match(/\/stepcade\.js(\?|$)/)) attributes.home ??= new URL("index.html", script.src).href;
      handle.configure(attributes, this.#config.content);
      this.#applySkin(handle);
    }

    /**
     * Play does not wait for a skin's pictures and sounds: each takes its place when it arrives.
     * @param {Handle} handle
     */
    #applySkin(handle) {
      const { url, content } = this.#skin;
      const skin = url ? content : undefined;
      if (skin === this.#appliedSkin) return;
      this.#appliedSkin = skin;
      const namesAndPaths = handle.readSkin(url, content);
      for (let index = 0; index < namesAndPaths.length; index += 2) {
        const [name, path] = namesAndPaths.slice(index, index + 2);
        fetchSkinFile(name, path, url).then((file) => {
          const isStillWanted = handle === this.#handle && skin === this.#appliedSkin;
          if (file && isStillWanted) handle.replace(name, file);
        });
      }
    }

    /** JavaScript's garbage collector cannot see into the core, so a game's listeners and sound are freed by hand. */
    #freeGame() {
      const handle = this.#handle;
      if (!handle) return;
      this.#handle = undefined;
      liveGames.delete(handle);
      if (!panicMessage) {
        handle.pause();
        const attributes = JSON.stringify(this.#readAttributes());
        this.#remembered = { bot: handle.bot(), state: handle.state(), run: handle.park(), attributes };
        handle.free();
      }
      this.#room.replaceChildren();
    }

    /**
     * @param {ReturnType<typeof kindOfFailure>} kind
     * @param {unknown} cause
     */
    #showFailure(kind, cause) {
      const words = failuresIn(this.lang || this.#room.lang || navigator.language);
      const message = kind === "old" ? words.old : `${words[kind]}\n${cause}`;
      const isNew = this.#failure?.message !== message;
      this.#freeGame();
      this.#failure = new Error(message);
      // Older browsers have neither `replaceChildren` nor a property for the role.
      const note = Object.assign(document.createElement("p"), { className: "failure", textContent: message });
      note.setAttribute("role", "alert");
      this.#room.textContent = "";
      this.#room.append(note);
      this.#readiness.fail(this.#failure);
      if (isNew) this.dispatchEvent(new CustomEvent("stepcade:error", { detail: { message }, bubbles: true, composed: true }));
    }
  }

  // Each attribute is a property too, so that `game.seed = 7` sets the attribute `seed`.
  for (const name of [...TEXT_ATTRIBUTES, "lab"]) {
    Object.defineProperty(StepcadeGame.prototype, name, {
      get() {
        // An empty `lab` means all tools, so its absence needs a value of its own.
        return this.getAttribute(name) ?? (name === "lab" ? null : "");
      },
      set(value) {
        if (value == null) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
  }

  for (const name of SWITCHES) {
    Object.defineProperty(StepcadeGame.prototype, name, {
      get() {
        return this.hasAttribute(name);
      },
      set(isOn) {
        this.toggleAttribute(name, Boolean(isOn));
      },
    });
  }

  /**
   * Gives a sound's bytes, or nothing if it failed. Gives a picture, or the error, for which the core draws a plain box.
   * @param {string} name
   * @param {string} path
   * @param {string} skinUrl The path is relative to this.
   * @returns {Promise<ArrayBuffer | ImageBitmap | Error | undefined>}
   */
  async function fetchSkinFile(name, path, skinUrl) {
    const isSound = /\.(wav|mp3|ogg|oga|opus|m4a|aac|flac|webm)([?#]|$)/i.test(path);
    try {
      const bytes = await fetchBytes(new URL(path, new URL(skinUrl, document.baseURI)).href, MOST_MEDIA_BYTES);
      return isSound ? bytes.buffer : await createImageBitmap(new Blob([bytes]));
    } catch (error) {
      if (!isSound) return /** @type {Error} */ (error);
      console.warn(`Stepcade: the sound ${name} stays as it is:`, error);
      return undefined;
    }
  }

  /**
   * Chooses the message that helps most.
   * @param {unknown} error
   */
  function kindOfFailure(error) {
    if (IS_BROWSER_TOO_OLD) return "old";
    const hasCoreLoaded = coreStyle !== "";
    if (hasCoreLoaded) return "panic";
    if (!globalThis.WebAssembly) return "wasm";
    if (error instanceof WebAssembly.CompileError && /policy|CSP|disallowed/i.test(error.message)) return "wasm";
    // A sandboxed frame has the origin "null".
    return location.protocol === "file:" || origin === "null" ? "local" : "load";
  }

  /**
   * The messages in the nearest language: this one, else one with the same first part ("pt" for "pt-BR"), else English.
   * @param {string} wanted
   */
  function failuresIn(wanted) {
    const firstPart = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
    const tags = Object.keys(FAILURES);
    const exact = tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase());
    return FAILURES[exact ?? tags.find((tag) => firstPart(tag) === firstPart(wanted)) ?? "en"];
  }

  customElements.define("stepcade-game", StepcadeGame);
})();
