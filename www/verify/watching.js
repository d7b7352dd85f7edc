// The dialog that shows a run, or two students' hand-ins side by side.

import { find, make, withAttributes } from "../dom.js";
import { language, say } from "../page-text.js";

/** @typedef {import("./types.js").Mark} Mark */

const dialog = find("#watching", HTMLDialogElement);
const screen = find("#screen", HTMLElement);
dialog.onclose = () => screen.replaceChildren();

/**
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
function open(title, parts) {
  find("#watched", HTMLElement).textContent = title;
  screen.replaceChildren(...parts);
  dialog.showModal();
}

/** @param {string} replay */
function gameOf(replay) {
  return withAttributes(make("stepcade-game"), { replay, lab: "timeline", lang: language, practice: "" });
}

/**
 * @param {string} title
 * @param {string} replay
 */
export async function watch(title, replay, fromTick = 0) {
  const game = gameOf(replay);
  open(title, [game]);
  if (fromTick <= 0) return;
  await game.ready;
  game.seek(fromTick);
  game.resume();
}

/**
 * @param {string} title
 * @param {string} replay
 */
export function watchButton(title, replay) {
  return make("button", { onclick: () => watch(title, replay) }, say("watch"));
}

/**
 * Their programs, or else their runs.
 * @param {Mark[]} marks
 */
export function compare(marks) {
  const side = (/** @type {Mark} */ { name, id, file, source, plays: [play] }) => {
    const game = play && withAttributes(gameOf(play.replay), { muted: "", lab: "off" });
    return make("section", {}, make("h3", {}, name || id), make("small", {}, file), source ? make("pre", { tabIndex: 0 }, source) : game);
  };
  open(say(marks.length > 1 ? "compare" : "source"), marks.map(side));
}
