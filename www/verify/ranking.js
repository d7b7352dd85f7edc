// The class as a table, the best first. Whatever came from a student's file goes in as text.

import { find, make } from "../dom.js";
import { say } from "../page-text.js";
import { inFull } from "./figures.js";
import { compare, watchButton } from "./watching.js";

/** @typedef {import("./types.js").Mark} Mark */

/**
 * Those with no score come last, in the order of the roster.
 * @param {Mark[]} marks
 */
export function ranked(marks) {
  return [...marks].sort((a, b) => (b.score ?? Number.MIN_SAFE_INTEGER) - (a.score ?? Number.MIN_SAFE_INTEGER));
}

/** @param {Mark[]} marks */
export function showRanking(marks) {
  let rank = 0;
  const rows = ranked(marks).map((mark, place, all) => {
    const { id, name, score, grade, hasPassed, file, sameAs, problem, notes, source, plays: [play] } = mark;
    // Equal scores share a rank.
    if (score !== all[place - 1]?.score) rank = place + 1;
    const others = sameAs.map((index) => make("button", { onclick: () => compare([mark, marks[index]]) }, marks[index].name || marks[index].id));
    return make("tr", { className: score === undefined ? "invalid" : "" },
      make("td", { className: "number" }, score !== undefined && String(rank)),
      make("th", { scope: "row", className: "text", title: file }, name || id, " ", Boolean(name) && name !== id && make("small", {}, id)),
      make("td", { className: "number" }, score !== undefined && inFull(score)),
      make("td", { className: hasPassed ? "number verdict" : "number" }, `${hasPassed ? "✓ " : ""}${grade ?? ""}`),
      make("td", { className: "notes" }, problem, " ", make("small", {}, notes.join(" · "))),
      make("td", { className: "same" }, ...others),
      make("td", {}, play && watchButton(name || id, play.replay), " ", source && make("button", { onclick: () => compare([mark]) }, say("source"))),
    );
  });
  find("#class tbody", HTMLElement).replaceChildren(...rows);
}
