// Runs a student's `bot(state)`, and turns whatever goes wrong into a BotError with the student's own line.
//
// The command and code.html both put this script in front of one of their own, so it has no imports.
// python/stepcade/_bot_file.py does the same for Python.

/* exported loadBot, BotError */

const BOT_BUTTONS = ["left", "right", "up", "down", "primary", "secondary", "special"];
const MARK_COLORS = ["yellow", "red", "green", "blue", "white"];
/** A little under the 64 KiB of a note, which leaves room for an error's message. */
const MOST_PRINTED_BYTES = 60 * 1024;
/** What the student's code is called in the stack of an error. */
const BOT_FILE = "your-bot.js";

class BotError extends Error {
  printed = "";

  /**
   * @param {"syntax" | "threw" | "missing" | "answer" | "button" | "flood" | "encoding"} kind
   * @param {number} [line]
   */
  constructor(kind, detail = "", line = undefined) {
    super(detail);
    this.kind = kind;
    this.line = line;
  }
}

/**
 * Each call makes the file's variables new.
 * @param {string} source
 * @param {(line: string) => void} [showWords] Gets all but marks, at once: a bot that is stuck in a loop never answers.
 * @returns {(state: unknown) => {buttons: string[], printed: string}} Gives all that was printed since its last call, too.
 */
function loadBot(source, showWords) {
  let [printed, bytes] = ["", 0];
  const encoder = new TextEncoder();

  /** @param {unknown[]} values */
  function print(...values) {
    const line = `${values.map((value) => (typeof value === "string" ? value : describeValue(value))).join(" ")}\n`;
    bytes += encoder.encode(line).length;
    if (bytes > MOST_PRINTED_BYTES) throw new BotError("flood", "", lineOf(new Error()));
    printed += line;
    if (!/^@(point|line|box) /.test(line)) showWords?.(line);
  }

  /** @type {(shape: string, count: number) => (...values: unknown[]) => void} */
  const mark = (shape, count) => (...values) => {
    const [numbers, color = "yellow"] = [Array.from({ length: count }, (_, index) => values[index]), values[count]];
    if (!numbers.every((number) => typeof number === "number")) throw new TypeError(`a ${shape} takes ${count} numbers, not ${numbers.map(describeValue).join(", ")}`);
    if (!MARK_COLORS.includes(String(color))) throw new TypeError(`${describeValue(color)} is not a colour; choose from ${MARK_COLORS.join(", ")}`);
    // A thing that is endlessly far away is simply not drawn.
    if (numbers.every(Number.isFinite)) print(`@${shape}`, ...numbers.map((number) => Math.round(number * 10) / 10), color);
  };

  /** @type {<T>(action: () => T) => T} */
  const guarded = (action) => {
    try {
      return action();
    } catch (thrown) {
      const error = thrown instanceof BotError ? thrown : new BotError("threw", describeValue(thrown).slice(0, 300), lineOf(thrown));
      throw Object.assign(error, { printed: error.kind === "flood" ? "" : printed });
    }
  };

  Object.assign(console, { log: print, info: print, debug: print, warn: print, error: print, table: print });
  Object.assign(globalThis, { markPoint: mark("point", 2), markLine: mark("line", 4), markBox: mark("box", 4) });
  const bot = guarded(() => {
    // The student's first line stays the first. It may export its function in either of JavaScript's ways.
    const wrapped = `(function (module) {${withoutExports(source)}\n;return typeof bot === "function" ? bot : module.exports.bot;})`;
    const found = (0, eval)(`${wrapped}\n//# sourceURL=${BOT_FILE}`)({ exports: {} });
    if (typeof found !== "function") throw new BotError("missing");
    return found;
  });

  return (state) => guarded(() => {
    const buttons = bot(state);
    if (!Array.isArray(buttons)) throw new BotError("answer", describeValue(buttons).slice(0, 60));
    for (const button of buttons) {
      const isButton = typeof button === "string" && BOT_BUTTONS.includes(button.toLowerCase().replace(/^\+/, ""));
      // The game itself checks the number of x=120 or y=80.
      if (!isButton && !/^[xy]=\S*$/i.test(String(button))) throw new BotError("button", describeValue(button).slice(0, 60));
    }
    const answer = { buttons: [...buttons], printed };
    [printed, bytes] = ["", 0];
    return answer;
  });
}

/** @param {string} source */
function withoutExports(source) {
  return source.replace(/^\uFEFF?#!/, "//").replace(/^(\s*)export +(default +)?(?=function|const|let|var|class)|^export +(default +bot\b|\{[^}\n]*\})/gm, "$1");
}

/** @param {unknown} value */
function describeValue(value) {
  const isData = typeof value === "string" || (typeof value === "object" && !(value instanceof Error || value instanceof Promise));
  try {
    return isData ? JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value) : String(value);
  } catch {
    // It contains itself.
    return String(value);
  }
}

/**
 * The last of the student's own lines that led to an error. Safari leaves those out of the stack, but has `line`.
 * @param {any} error
 * @returns {number | undefined}
 */
function lineOf(error) {
  const line = String(error?.stack).split(`${BOT_FILE}:`)[1] ?? (error?.sourceURL ? undefined : error?.line);
  return parseInt(line) || undefined;
}
