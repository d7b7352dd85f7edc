// The lines under the editor: a notice, what is going on, and the bot's fault.

import { announce, find, make } from "../dom.js";
import { say } from "../page-text.js";
import { goToLine, markLineInEditor } from "./editor.js";
import { explain } from "./explain.js";

const bar = find("progress", HTMLProgressElement);

/** @param {string} notice Empty for none. */
export function tell(notice) {
  find("#message", HTMLElement).textContent = notice;
}

/**
 * @param {string} words
 * @param {number} [share] How much of the work is done. Without it there is no bar.
 */
export function showStatus(words, share) {
  announce(find("#status", HTMLElement), words);
  Object.assign(bar, { hidden: share === undefined, value: share ?? 0 });
}

/**
 * @param {import("./types.js").Fault} [fault] Without one, the last is taken away.
 * @param {string} [when] The seed and the tick.
 */
export function showFault(fault, when = "") {
  const [line, words] = [fault?.line, fault ? explain(fault) : ""];
  const link = line ? make("button", { className: "link", onclick: () => goToLine(line) }, say("line", line)) : undefined;
  find("#fault", HTMLElement).replaceChildren(...(fault ? [make("p", {}, link, link && " ", when), make("p", {}, words)] : []));
  markLineInEditor(line, words);
}
