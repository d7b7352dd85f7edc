// Runs students' code where it can be stopped, and where it can reach nothing.
//
// A worker has no page. One that comes from a data: URL has an origin of its own, so it has none of the site's storage.
// And it takes on the security policy of the frame that makes it, closed.html, which forbids every request.

import { make } from "../dom.js";
import { botFiles, pythonFiles } from "./downloads.js";

/** @typedef {import("./types.js").Reply} Reply */

/** As for the command's --agent. A sound bot needs a thousandth of it. */
const PATIENCE_SECONDS = 2;
/** For the lines of a file that are outside its function, such as imports. */
const PATIENCE_TO_LOAD_SECONDS = 7;

/** @returns {Promise<HTMLIFrameElement>} */
function openFrame() {
  const frame = make("iframe", { hidden: true, src: new URL("closed.html", import.meta.url).href });
  document.body.append(frame);
  return new Promise((resolve) => (frame.onload = () => resolve(frame)));
}

export class ClosedWorker {
  #channel = new MessageChannel();
  /** @type {Worker | undefined} */
  #worker;
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {(reply: Reply) => void} */
  #settle = () => {};
  /** @type {Reply | undefined} What every message is answered with, once the worker has been ended. */
  #lastWord;
  /** The lines that were sent ahead of the next reply. A bot that is stuck in a loop never gives that reply. */
  #printedAhead = "";

  /**
   * @param {import("./types.js").BotLanguage} language
   * @param {{sendsAhead?: boolean}} [options] Sending printed lines ahead takes time, which is wasted if nobody reads them.
   */
  constructor(language, { sendsAhead = true } = {}) {
    this.language = language;
    this.#channel.port1.onmessage = ({ data }) => (data?.ahead ? (this.#printedAhead += data.ahead) : this.#settle(data));
    /** It is not timed: a slow network is not the student's fault. */
    this.started = this.#reply();
    this.#start(sendsAhead).catch((error) => this.end({ kind: "start", detail: error.message }));
  }

  get hasEnded() {
    return this.#lastWord !== undefined;
  }

  /**
   * Makes the bot anew, for a new run.
   * @param {string} code
   */
  load(code) {
    return this.#send({ code }, PATIENCE_TO_LOAD_SECONDS);
  }

  /** @param {string} state As JSON. */
  ask(state) {
    return this.#send({ state }, PATIENCE_SECONDS);
  }

  /** @param {import("./types.js").Fault} fault */
  end(fault) {
    this.#worker?.terminate();
    this.#frame?.remove();
    this.#channel.port1.close();
    this.#lastWord ??= { fault };
    this.#settle({ ...this.#lastWord, printed: this.#printedAhead });
  }

  /** @param {boolean} sendsAhead */
  async #start(sendsAhead) {
    const { worker, pythonRunner } = await botFiles();
    const python = this.language === "python" && { files: await pythonFiles(), runner: pythonRunner };
    this.#frame = await openFrame();
    if (this.hasEnded) return this.#frame.remove();
    const framed = /** @type {typeof window} */ (this.#frame.contentWindow);
    this.#worker = new framed.Worker(`data:text/javascript,${encodeURIComponent(worker)}`, { type: "module" });
    // Later errors are those of timers that a bot has left behind. They change no answer.
    this.#worker.onerror = (event) => {
      event.preventDefault();
      if (!event.message) this.end({ kind: "start" });
    };
    this.#worker.postMessage(null, [this.#channel.port2]);
    this.#channel.port1.postMessage({ start: true, python, sendsAhead });
  }

  /**
   * @param {object} message
   * @param {number} seconds
   */
  async #send(message, seconds) {
    this.#printedAhead = "";
    this.#channel.port1.postMessage(message);
    const timer = setTimeout(() => this.end({ kind: "endless", detail: String(seconds) }), seconds * 1000);
    const reply = await this.#reply();
    clearTimeout(timer);
    return reply;
  }

  /** @returns {Promise<Reply>} */
  #reply() {
    return new Promise((resolve) => (this.#lastWord ? resolve(this.#lastWord) : (this.#settle = resolve)));
  }
}
