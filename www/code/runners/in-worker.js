// Follows bot-file.js in the closed worker. It answers each message of closed-worker.js with one reply,
// and may send the first printed lines ahead of it.

/* global BotError, loadBot */

(() => {
  /** @typedef {import("../types.js").Reply} Reply */
  /** @typedef {{load: (code: string) => Reply, ask: (state: string) => Reply}} Runner */

  /** Each is a message, and thousands of those would slow a bot down. */
  const MOST_LINES_AHEAD = 20;

  const PYTHON_REPLIES = `
if show_words:
    _Printed.terminal = types.SimpleNamespace(write=show_words, flush=lambda: None)

def reply(action):
    try:
        return json.dumps(action())
    except BotError as error:
        fault = {"kind": error.kind, "detail": error.detail, "line": error.line}
        return json.dumps({"fault": fault, "printed": error.printed})

def load(code):
    return reply(lambda: globals().update(player=Bot.from_source(code, "bot.py")) or {})

def ask(state):
    return reply(lambda: dict(zip(["buttons", "printed"], player.ask(json.loads(state)))))
`;

  /**
   * @param {(text: string) => void} [showWords]
   * @returns {Runner}
   */
  function startJavaScript(showWords) {
    /** @type {ReturnType<typeof loadBot>} */
    let bot;
    /** @param {() => Reply} action */
    const reply = (action) => {
      try {
        return action();
      } catch (error) {
        if (!(error instanceof BotError)) throw error;
        return { fault: { kind: error.kind, detail: error.message, line: error.line }, printed: error.printed };
      }
    };
    return { load: (code) => reply(() => ((bot = loadBot(code, showWords)), {})), ask: (state) => reply(() => bot(JSON.parse(state))) };
  }

  /**
   * @param {{files: Record<string, ArrayBuffer>, runner: string}} python
   * @param {(text: string) => void} [showWords]
   * @returns {Promise<Runner>}
   */
  async function startPython({ files, runner }, showWords) {
    /** @param {string} name */
    const importFile = (name) => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
    // Nothing can be fetched here, so Pyodide is handed what the page has fetched for it.
    globalThis.fetch = async (address) => {
      const file = files[String(address).replace("pyodide:/", "")];
      if (!file) throw new TypeError("a bot cannot use the network");
      return new Response(file, { headers: { "content-type": "application/wasm" } });
    };
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importFile));
    const pyodide = await loadPyodide({ indexURL: "pyodide:/", createPyodideModule });
    const globals = pyodide.toPy({ __name__: "runner", show_words: showWords });
    pyodide.runPython(runner + PYTHON_REPLIES, { globals });
    const [load, ask] = [globals.get("load"), globals.get("ask")];
    return { load: (code) => JSON.parse(load(code)), ask: (state) => JSON.parse(ask(state)) };
  }

  /** A browser that has not given this worker both its own origin and the frame's policy must run no code. */
  async function isClosed() {
    return origin === "null" && !(await fetch("data:,").then(() => true, () => false));
  }

  addEventListener("message", ({ ports: [port] }) => {
    /** @type {Runner} */
    let runner;
    let [line, linesAhead] = ["", 0];

    /** @param {string} text Python prints a line in pieces. */
    function sendAhead(text) {
      line += text;
      if (!line.endsWith("\n")) return;
      if (linesAhead++ < MOST_LINES_AHEAD) port.postMessage({ ahead: line });
      line = "";
    }

    /**
     * @param {any} message
     * @returns {Promise<Reply>}
     */
    async function answer({ start, python, sendsAhead, code, state }) {
      if (!start) return state ? runner.ask(state) : runner.load(code);
      if (!(await isClosed())) return { fault: { kind: "open" } };
      // This throws if the host's own policy forbids turning text into code.
      (0, eval)("");
      const showWords = sendsAhead ? sendAhead : undefined;
      runner = python ? await startPython(python, showWords) : startJavaScript(showWords);
      return {};
    }

    port.onmessage = async ({ data }) => {
      [line, linesAhead] = ["", 0];
      port.postMessage(await answer(data).catch((error) => ({ fault: { kind: data.start ? "start" : "crashed", detail: String(error).slice(0, 300) } })));
    };
  }, { once: true });
})();
