// Follows bot-file.js in Node, and plays a bot.js by the lines of `stepcade run --agent`.

/* global BotError, loadBot, withoutExports, BOT_BUTTONS */

(() => {
  const { readFileSync, writeSync } = require("node:fs");
  const { createInterface } = require("node:readline");
  const { Script } = require("node:vm");
  const path = process.argv[2];

  /** @param {BotError} error */
  const explain = ({ kind, message }) => ({
    syntax: message,
    threw: message,
    missing: "there is no function named bot; begin with: function bot(state) {",
    answer: `bot returned ${message}, but it must always return a list of buttons, such as ["primary"] or []`,
    button: `${message} is not a button; choose from ${BOT_BUTTONS.join(", ")}`,
    flood: "too much was printed in one tick; look for a console.log in a loop that never ends",
    encoding: "this is not UTF-8 text; save it as plain text in UTF-8",
  })[kind];

  /** @type {(printed: string, answer: string) => void} */
  function send(printed, answer) {
    const lines = printed.split("\n").slice(0, -1);
    writeSync(1, lines.map((line) => `@note ${line}\n`).join("") + answer);
  }

  /** @param {unknown} error */
  function fail(error) {
    if (!(error instanceof BotError)) throw error;
    const message = `${path}: ${error.line ? `line ${error.line}: ` : ""}${explain(error)}\n`;
    writeSync(2, message);
    send(error.printed + message, "");
    process.exit(1);
  }

  /**
   * Only a script with a name of its own tells the line of a mistake in its syntax.
   * @param {string} source
   */
  function checkSyntax(source) {
    if (source.includes("\0")) throw new BotError("encoding");
    try {
      new Script(withoutExports(source), { filename: "line" });
    } catch (error) {
      throw new BotError("syntax", String(error), parseInt(String(/** @type {Error} */ (error).stack).slice("line:".length)));
    }
  }

  async function serve() {
    const source = readFileSync(path, "utf8");
    checkSyntax(source);
    const ask = loadBot(source, (line) => writeSync(2, line));
    for await (const state of createInterface({ input: process.stdin })) {
      const { buttons, printed } = ask(JSON.parse(state));
      send(printed, `${buttons.join(" ")}\n`);
    }
  }

  serve().catch(fail);
})();
