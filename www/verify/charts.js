// Two bar charts of a class: its scores, and where on the course its runs ended.

import { find, make, withAttributes } from "../dom.js";
import { scoreToPass } from "../pack/terms.js";
import { say } from "../page-text.js";
import { asClock, TICKS_PER_SECOND } from "../ticks.js";
import { inFull, inShort } from "./figures.js";
import { watch } from "./watching.js";

/** @typedef {import("./types.js").Mark} Mark */

const MOST_BARS = 12;
const SECONDS_BEFORE_END = 3;
/** A game in which nobody gets further has no course to measure, so its runs are told apart by time. */
const LEAST_SCREENS = 2;

/**
 * Sorts things into at most MOST_BARS bins of a round width.
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} valueOf
 * @param {number} least The bins reach at least so far.
 * @param {number[]} [widths] Those to choose from first.
 */
function binned(things, valueOf, least, widths = []) {
  const values = things.map(valueOf);
  const [low, high] = [Math.min(0, ...values), Math.max(least, ...values)];
  const round = Array.from({ length: 48 }, (_, index) => [1, 2, 5][index % 3] * 10 ** Math.floor(index / 3));
  const width = [...widths, ...round].find((width) => Math.floor(high / width) - Math.floor(low / width) < MOST_BARS) ?? high;
  const first = Math.floor(low / width);
  return Array.from({ length: Math.floor(high / width) - first + 1 }, (_, index) => ({
    from: (first + index) * width,
    to: (first + index + 1) * width,
    things: things.filter((_, place) => Math.floor(values[place] / width) === first + index),
  }));
}

/**
 * @param {string} figure
 * @param {string} caption
 * @param {{label: string, about: string, kinds: string[], onclick?: () => void}[]} bars `kinds` has a class for each thing in a bar.
 */
function draw(figure, caption, bars) {
  const tallest = Math.max(1, ...bars.map(({ kinds }) => kinds.length));
  find(`${figure} figcaption span`, HTMLElement).textContent = caption;
  find(`${figure} ol`, HTMLElement).replaceChildren(...bars.map(({ label, about, kinds, onclick }) => {
    const parts = [...new Set(kinds)].sort().map((kind) => {
      const part = make("i", { className: kind });
      part.style.setProperty("--share", String(kinds.filter((other) => other === kind).length / tallest));
      return part;
    });
    const bar = make(onclick ? "button" : "div", { className: "bar", title: about, onclick }, make("b", {}, String(kinds.length || "")), ...parts);
    return make("li", {}, withAttributes(bar, { "aria-label": about, ...(!onclick && { role: "img" }) }), make("small", {}, label));
  }));
}

/**
 * @param {Mark[]} marks
 * @param {import("./types.js").Task["terms"]} terms
 */
export function showCharts(marks, { fullMarks, passMark }) {
  const scored = marks.filter(({ score }) => score !== undefined);
  const scores = scored.map(({ score = 0 }) => score).sort((a, b) => a - b);
  const median = (scores[Math.floor((scores.length - 1) / 2)] + scores[Math.floor(scores.length / 2)]) / 2;
  find(".charts", HTMLElement).hidden = scored.length === 0;
  draw("#histogram", say("histogram.about", inFull(median), inFull(scoreToPass(fullMarks, passMark))), binned(scored, ({ score = 0 }) => score, fullMarks).map(({ from, to, things }) => ({
    label: inShort(from),
    about: say("histogram.bar", things.length, inFull(from), inFull(to)),
    kinds: things.map(({ hasPassed }) => (hasPassed ? "passed" : "short")),
  })));

  const plays = marks.flatMap(({ plays, name, id }) => plays.map((play) => ({ ...play, name: name || id })));
  const hasCourse = plays.some(({ screens }) => screens > LEAST_SCREENS);
  const placeOf = (/** @type {number} */ at) => (hasCourse ? inShort(at) : asClock(at * TICKS_PER_SECOND));
  const bins = hasCourse ? binned(plays, ({ screens }) => screens, 1) : binned(plays, ({ ticks }) => ticks / TICKS_PER_SECOND, 1, [1, 2, 5, 10, 15, 30, 60, 120, 300]);
  draw("#endings", say(hasCourse ? "endings.screens" : "endings.time"), bins.map(({ from, to, things }) => {
    let shown = 0;
    // Each press shows another of them.
    const watchNext = () => {
      const { name, replay, ticks } = things[shown++ % things.length];
      watch(name, replay, ticks - SECONDS_BEFORE_END * TICKS_PER_SECOND);
    };
    return {
      label: placeOf(from),
      about: say("endings.bar", things.length, placeOf(from), placeOf(to)),
      kinds: things.map(({ ending }) => (ending === "lost" ? "short" : "passed")),
      onclick: things.length > 0 ? watchNext : undefined,
    };
  }));
}
