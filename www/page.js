// Runs a page that is one game: URL parameters become attributes, and in a frame the parent gets events and may call.

(() => {
  "use strict";

  const PARAMETERS = ["game", "rules", "preset", "seed", "config", "mod", "tuning", "lang", "lab", "replay", "muted", "practice", "goals", "skin"];
  const EVENTS = ["phase", "score", "over", "grade", "error", "language"];
  const METHODS = ["start", "pause", "resume", "quit", "step", "seek", "tune", "exportReplay", "loadReplay"];

  /** @type {any} */
  const game = document.querySelector("stepcade-game");
  const written = new Map(PARAMETERS.map((name) => [name, game.getAttribute(name)]));

  /** What the address leaves out stays as the page's markup has it. */
  function applyAddress() {
    const [query, fragment] = [location.search, location.hash].map((part) => new URLSearchParams(part.slice(1)));
    for (const name of PARAMETERS) {
      const value = fragment.get(name) ?? query.get(name) ?? written.get(name);
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
  }

  /** A link's `data-words` is a key of arcade.properties. The core has those words, so nothing more is fetched. */
  async function followLanguage() {
    const { lang } = game.shadowRoot.querySelector(".room");
    document.documentElement.lang = lang;
    const search = `?lang=${lang}`;
    const links = [...game.querySelectorAll("a[data-words]")].filter((link) => link.search !== search);
    if (links.length === 0) return;
    /** @type {typeof import("./core/stepcade.js")} */
    const core = await game.constructor.core;
    const words = core.words(lang, links.map((link) => link.dataset.words));
    links.forEach((link, index) => Object.assign(link, { textContent: words[index], search }));
  }

  /** With the window to itself, the game takes every key, even after Esc. */
  function takeKeys() {
    game.ready.then(() => game.focus({ focusVisible: false }), () => {});
    document.addEventListener("keydown", (event) => {
      if (event.target !== document.body || ["Tab", "Shift", "Escape"].includes(event.key)) return;
      game.focus();
      const { code, key, ctrlKey, metaKey, altKey, repeat } = event;
      const copy = new KeyboardEvent("keydown", { code, key, ctrlKey, metaKey, altKey, repeat, cancelable: true });
      if (!game.dispatchEvent(copy)) event.preventDefault();
    });
  }

  /**
   * Makes the browser's Back lead from a run to the menu. For that, a run gets an entry of its own in the history,
   * above the menu's. In the menu, the address no longer has a friend's replay, so a reload does not play it again.
   */
  function followHistory() {
    game.addEventListener("stepcade:phase", (/** @type {CustomEvent} */ { detail }) => {
      if (detail.phase === "menu") {
        history.replaceState(history.state, "", addressWithoutReplay());
      } else if (history.state !== "run") {
        const address = location.href;
        history.replaceState("menu", "", addressWithoutReplay());
        history.pushState("run", "", address);
      }
    });
    addEventListener("popstate", ({ state }) => {
      if (state !== "menu") return;
      // A player who is in the main menu already wants to leave.
      if (game.shadowRoot.querySelector(".stage[data-panel=menu]")) history.back();
      else game.quit();
    });
  }

  function addressWithoutReplay() {
    const without = (/** @type {string} */ part) => part.slice(1).split("&").filter((pair) => !pair.startsWith("replay=")).join("&");
    return Object.assign(new URL(location.href), { search: without(location.search), hash: without(location.hash) }).href;
  }

  /** A link that is opened again plays again, even if the element still has its replay. */
  async function applyNewAddress() {
    if (game.state?.phase === "menu" && game.replay) {
      game.replay = null;
      await game.ready;
    }
    applyAddress();
  }

  function serveParent() {
    for (const name of EVENTS) {
      game.addEventListener(`stepcade:${name}`, (/** @type {CustomEvent} */ { type, detail }) => {
        parent.postMessage({ type, detail }, "*");
      });
    }
    // Calls are answered in the order in which they came.
    let lastAnswer = Promise.resolve();
    addEventListener("message", ({ source, data }) => {
      if (source !== parent) return;
      if (data === "slide:stop") game.pause();
      else if (data?.type === "stepcade:call") lastAnswer = lastAnswer.then(() => answer(data));
    });
    // Esc gives the focus up within the frame; this hands it on.
    game.addEventListener("keydown", (/** @type {KeyboardEvent} */ { code }) => {
      if (code === "Escape") setTimeout(() => document.activeElement === game || parent.focus());
    });
  }

  /** @param {{id: unknown, method: string, args?: unknown[]}} call */
  async function answer({ id, method, args = [] }) {
    const reply = { type: "stepcade:reply", id };
    try {
      await game.ready;
      if (method === "loadReplay") await game.constructor.prepareFor(game, String(args?.[0]));
      parent.postMessage({ ...reply, result: call(method, args) }, "*");
    } catch (error) {
      parent.postMessage({ ...reply, error: /** @type {Error} */ (error).message }, "*");
    }
  }

  /**
   * @param {string} method
   * @param {unknown[]} args
   */
  function call(method, args) {
    if (!Array.isArray(args)) throw new Error("args must be a list");
    if (METHODS.includes(method)) return game[method](...args);
    if (method === "state" || method === "ready") return game.state;
    if (method === "bot") return void (game.bot = args[0]);
    throw new Error(`there is no method "${method}"; choose from ${[...METHODS, "state", "ready", "bot"].join(", ")}`);
  }

  function begin() {
    addEventListener("hashchange", applyNewAddress);
    game.addEventListener("stepcade:language", followLanguage);
    // The game may have announced its language before this script was there to hear it.
    game.ready.then(followLanguage, () => {});
    if (location.protocol.startsWith("http")) game.home ||= location.href.split(/[?#]/)[0];
    if (parent === window) {
      document.documentElement.classList.add("unframed");
      takeKeys();
      followHistory();
    } else {
      serveParent();
    }
  }

  // A page that runs this script before the element's lets the element fetch only the game that the address names.
  applyAddress();
  customElements.whenDefined("stepcade-game").then(begin);
})();
