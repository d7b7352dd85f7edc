// Defines <stepcade-game>. This loads the module and minds the element's life; all that shows is decided in Rust.

(() => {
  "use strict";
  // A page may load this script twice, and a framework may import it on a server, which has no elements.
  if (!globalThis.customElements || customElements.get("stepcade-game")) return;

  /** @typedef {any} Core The module's exports: see src/web/handle.rs. */
  /** @typedef {any} Handle */
  const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  const TEXT_ATTRIBUTES = ["game", "preset", "seed", "config", "tuning", "replay", "skin", "home"];
  const ATTRIBUTES = [...TEXT_ATTRIBUTES, "lab", "muted", "lang"];
  /** A little over the limit of a properties file, so that the core is the one to refuse it. */
  const MOST_PROPERTIES_BYTES = 257 * 1024;
  const MOST_MEDIA_BYTES = 32 * 1024 * 1024;

  const FAILURES = {
    load: ["The game could not be loaded.", "游戏无法加载。"],
    local: ["This page cannot load files from a disk or in a sandbox. Use standalone.html there.",
      "本页无法在本地文件或沙箱中加载。请改用 standalone.html。"],
    wasm: ["The browser or this page's security policy does not allow WebAssembly.", "浏览器或本页的安全策略不允许运行 WebAssembly。"],
    panic: ["The game has stopped because of a fault. Reload the page to play again.", "游戏因故障停止。请刷新页面后重试。"],
  };

  // The room has a height of its own, which gives way to any that the page sets. With no doctype, 100% is the window.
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
  let coreStyle = "";
  /** @type {WeakMap<Document, {sheet: CSSStyleSheet, text: string}>} A sheet serves only the document that made it. */
  const sheets = new WeakMap();

  /** @param {Document} owner */
  function sheetFor(owner) {
    const made = sheets.get(owner) ?? { sheet: new (owner.defaultView ?? window).CSSStyleSheet(), text: "" };
    if (made.text !== BOX_STYLE + coreStyle) made.sheet.replaceSync((made.text = BOX_STYLE + coreStyle));
    sheets.set(owner, made);
    return made.sheet;
  }

  /** @returns {Promise<Core>} */
  async function fetchCore() {
    // With the release in their addresses, a browser's cache cannot mix an old file with a new one.
    const query = globalThis.STEPCADE_RELEASE ? `?v=${globalThis.STEPCADE_RELEASE}` : "";
    const path = script?.dataset.module || "core/stepcade.js";
    const address = (/** @type {string} */ file) => new URL(file + query, script?.src || document.baseURI).href;
    /** @type {[Core, ReadableStream | null]} */
    const [core, body] = await Promise.all([import(address(path)), fetchBody(address(path.replace(/\.js$/, "_bg.wasm")))]);
    // The browser compiles a module while it arrives, but only under this content type, which some servers do not send.
    await core.default({ module_or_path: new Response(body, { headers: { "content-type": "application/wasm" } }) });
    return core;
  }

  /** @type {Promise<Core> | undefined} */
  let loading;
  /** @type {string | undefined} */
  let panic;
  /** @type {Map<Handle, () => void>} For each element that is playing, what shows it a panic. */
  const playing = new Map();

  /** @param {unknown} exception One that the browser threw inside the core becomes a panic. */
  function checkAfter(exception) {
    try {
      if (!panic) playing.forEach((_, handle) => handle.checkAfter(`${exception}`));
    } catch {
      // That was the panic, which has been reported.
    }
  }
  addEventListener("error", ({ message }) => queueMicrotask(() => checkAfter(message)));

  function loadCore() {
    const startCore = globalThis.STEPCADE_START_BUNDLED_CORE ?? fetchCore;
    loading ??= startCore().then((core) => {
      coreStyle = core.styles();
      core.onPanic((/** @type {string} */ message) => {
        panic ??= message;
        playing.forEach((show) => queueMicrotask(show));
      });
      return core;
    }, (error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  }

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
    const cut = new TransformStream({
      transform(chunk, output) {
        output.enqueue(chunk);
        if ((length += chunk.length) > limit) output.terminate();
      },
    });
    return new Uint8Array(await new Response((await fetchBody(url))?.pipeThrough(cut)).arrayBuffer());
  }

  /** A properties file that an attribute names. It is fetched once for each value of the attribute. */
  class LinkedFile {
    url = "";
    /** @type {Uint8Array | string | undefined} Its bytes, or why there are none; undefined on its way. */
    content = new Uint8Array();
    arrival = Promise.resolve();

    /** @param {string} url */
    point(url) {
      if (url === this.url) return;
      this.url = url;
      this.content = url ? undefined : new Uint8Array();
      this.arrival = !url ? Promise.resolve() : fetchBytes(url, MOST_PROPERTIES_BYTES).catch((error) => `${error.message}`)
        .then((content) => void (this.url === url && (this.content = content)));
    }
  }

  class StepcadeGame extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    /** Every game, with its presets and tunables. */
    static get games() {
      return loadCore().then((core) => core.catalogue());
    }

    /** The running module, for the site's own pages. It is no part of the public interface. */
    static get core() {
      return loadCore();
    }

    #root = this.attachShadow({ mode: "open", delegatesFocus: true });
    #room = document.createElement("div");
    /** @type {Handle} Only while the element is on the page. */
    #handle;
    /** @type {{state: unknown, bot: unknown, run?: unknown, attributes?: string}} What it has without one. */
    #kept = { state: null, bot: null };
    /** @type {Error | undefined} */
    #failure;
    #config = new LinkedFile();
    #skin = new LinkedFile();
    /** @type {unknown} The content of the skin that the handle has. */
    #worn;
    #isStale = true;
    /** @type {{promise: Promise<void>, resolve: () => void, reject: (error: Error) => void, isSettled: boolean}} */
    #readiness = pending();

    constructor() {
      super();
      this.#room.className = "room";
      this.#root.append(this.#room);
    }

    connectedCallback() {
      if (!this.ownerDocument.defaultView) return;
      this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument)];
      // What a page set before this script ran hides the class's own property.
      for (const name of [...ATTRIBUTES, "bot"].filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      if (!this.#handle) this.#schedule();
      // A move may take the focus away without an event.
      else if (!this.matches(":focus-within")) this.dispatchEvent(new FocusEvent("focusout"));
    }

    disconnectedCallback() {
      // Later, because it may only be moving, and its own listener may be what removes it.
      queueMicrotask(() => this.isConnected || this.#release());
    }

    /** @type {(name: string, before: string | null, after: string | null) => void} */
    attributeChangedCallback(_name, before, after) {
      if (before !== after) this.#schedule();
    }

    get ready() {
      return this.#readiness.promise;
    }

    get state() {
      return this.#handle ? this.#live.state() : this.#kept.state;
    }

    get bot() {
      return this.#handle ? this.#handle.bot() : this.#kept.bot;
    }

    set bot(bot) {
      if (this.#handle) this.#live.setBot(bot);
      else this.#kept.bot = bot ?? null;
    }

    get muted() {
      return this.hasAttribute("muted");
    }

    set muted(isMuted) {
      this.toggleAttribute("muted", Boolean(isMuted));
    }

    /** @param {{seed?: number, paused?: boolean}} [options] */
    start(options) {
      this.#live.start(options?.seed, Boolean(options?.paused));
    }

    pause() {
      if (this.#handle) this.#live.pause();
    }

    resume() {
      this.#live.resume();
    }

    /**
     * @param {number} [ticks]
     * @param {string[]} [buttons]
     */
    step(ticks = 1, buttons) {
      this.#live.step(ticks, buttons);
      return this.state;
    }

    /** @param {number} tick */
    seek(tick) {
      this.#live.seek(tick);
      return this.state;
    }

    /** @param {Record<string, number | boolean>} values */
    tune(values) {
      this.#live.tune(values);
    }

    exportReplay() {
      return this.#live.exportReplay();
    }

    /** @param {string} text */
    loadReplay(text) {
      this.#live.loadReplay(String(text));
    }

    /** The handle, up to date with attributes that were set a moment ago. */
    get #live() {
      if (!this.#handle) throw this.#failure ?? new Error("the game is not ready: put it on the page and await its `ready`");
      this.#configure();
      return this.#handle;
    }

    /** Attributes that are set together take effect together. */
    async #schedule() {
      this.#isStale = true;
      if (this.#readiness.isSettled) this.#readiness = pending();
      await null;
      if (!this.isConnected) return;
      this.#pointFiles();
      try {
        const [core] = await Promise.all([loadCore(), this.#config.arrival, this.#skin.arrival]);
        if (panic) throw panic;
        if (!this.isConnected || !this.#pointFiles()) return;
        if (this.#handle) this.#configure();
        else this.#mount(core);
        if (!this.#isStale) this.#readiness.resolve();
      } catch (error) {
        const isLocal = location.protocol === "file:" || origin === "null";
        const isWasm = !globalThis.WebAssembly || error instanceof WebAssembly.CompileError && /policy|CSP|disallowed/i.test(error.message);
        checkAfter(error);
        if (panic || coreStyle) this.#fail("panic", panic ?? error);
        else this.#fail(isWasm ? "wasm" : isLocal ? "local" : "load", error);
      }
    }

    /** Says whether the files that the attributes name are here. */
    #pointFiles() {
      this.#config.point(this.getAttribute("config")?.trim() ?? "");
      this.#skin.point(this.getAttribute("skin")?.trim() ?? "");
      return this.#config.content !== undefined && this.#skin.content !== undefined;
    }

    #attributes() {
      return Object.fromEntries(ATTRIBUTES.map((name) => [name, this.getAttribute(name)]));
    }

    /** @param {Core} core */
    #mount(core) {
      const { bot, run, attributes } = this.#kept;
      [this.#failure, this.#kept, this.#isStale] = [undefined, { state: null, bot: null }, true];
      sheetFor(this.ownerDocument);
      [this.#handle, this.#worn] = [new core.Handle(this, this.#room), undefined];
      playing.set(this.#handle, () => this.#fail("panic", panic));
      this.#configure();
      this.#handle.restore(attributes === JSON.stringify(this.#attributes()) ? run : undefined, bot);
    }

    #configure() {
      if (!this.#isStale || !this.#pointFiles()) return;
      this.#isStale = false;
      const attributes = this.#attributes();
      attributes.home &&= Object.assign(document.createElement("a"), { href: attributes.home }).href;
      // Links to replays go to the arcade that came with this script.
      if (script?.src.match(/\/stepcade\.js(\?|$)/)) attributes.home ??= new URL("index.html", script.src).href;
      this.#handle.configure(attributes, this.#config.content);
      if (this.#skin.url ? this.#worn !== this.#skin.content : this.#worn) this.#wearSkin();
    }

    /** Play does not wait for a skin's pictures and sounds. */
    #wearSkin() {
      const [handle, { url, content }] = [this.#handle, this.#skin];
      const worn = (this.#worn = url ? content : undefined);
      const entries = handle.readSkin(url, content);
      for (let index = 0; index < entries.length; index += 2) {
        const [name, path] = entries.slice(index, index + 2);
        const load = async () => {
          const bytes = await fetchBytes(new URL(path, new URL(url, document.baseURI)).href, MOST_MEDIA_BYTES);
          return isSound(path) ? bytes.buffer : createImageBitmap(new Blob([bytes]));
        };
        load().catch((error) => (isSound(path) ? console.warn(`Stepcade: the sound ${name} stays as it is:`, error) : error))
          .then((file) => file && handle === this.#handle && worn === this.#worn && handle.replace(name, file));
      }
    }

    #release() {
      const handle = this.#handle;
      if (!handle) return;
      this.#handle = undefined;
      playing.delete(handle);
      if (!panic) {
        handle.pause();
        this.#kept = { bot: handle.bot(), state: handle.state(), run: handle.park(), attributes: JSON.stringify(this.#attributes()) };
        handle.free();
      }
      this.#room.replaceChildren();
    }

    /**
     * @param {keyof typeof FAILURES} kind
     * @param {unknown} cause
     */
    #fail(kind, cause) {
      const isChinese = /^zh/i.test(this.lang || this.#room.lang || navigator.language);
      const message = `${FAILURES[kind][Number(isChinese)]}\n${cause}`;
      const isNew = this.#failure?.message !== message;
      this.#release();
      this.#failure = new Error(message);
      this.#room.replaceChildren(Object.assign(document.createElement("p"), { className: "failure", role: "alert", textContent: message }));
      this.#readiness.reject(this.#failure);
      if (isNew) this.dispatchEvent(new CustomEvent("stepcade:error", { detail: { message }, bubbles: true, composed: true }));
    }
  }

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

  /** @param {string} path */
  function isSound(path) {
    return /\.(wav|mp3|ogg|oga|opus|m4a|aac|flac|webm)([?#]|$)/i.test(path);
  }

  function pending() {
    const readiness = { promise: Promise.resolve(), resolve() {}, reject(/** @type {Error} */ error) { void error; }, isSettled: false };
    readiness.promise = new Promise((resolve, reject) => {
      readiness.resolve = () => ((readiness.isSettled = true), resolve());
      readiness.reject = (error) => ((readiness.isSettled = true), reject(error));
    });
    // The element shows its own failure; a page need not catch it.
    readiness.promise.catch(() => {});
    return readiness;
  }

  customElements.define("stepcade-game", StepcadeGame);
})();
