// The student is the game loop, and says how many ticks each frame runs.

import { make } from "../../dom.js";
import { findAll } from "../dom.js";

/** Lets a pipe come well into view, so that the student sees the ticks move it. */
const HEAD_START = 50;

/**
 * 2.4 + 2.7 is not exactly 5.1 in a computer.
 * @param {number} number
 */
const toTenths = (number) => Math.round(number * 10) / 10;

/** @param {import("../exercise.js").Exercise} exercise */
export function check(exercise) {
  const { game, section } = exercise;
  const answers = exercise.answers("ticks").map(Number);
  const ledger = exercise.find(".ledger tbody");
  ledger.replaceChildren();
  exercise.find(".ledger").hidden = false;
  game.start({ paused: true });
  game.step(HEAD_START, []);

  let [time, left] = [0, 0];
  for (const [index, field] of findAll(section, "[data-elapsed]").entries()) {
    const [elapsed, ticks] = [Number(field.dataset.elapsed), answers[index]];
    const [kept, held] = [left, toTenths(left + elapsed)];
    if (ticks > 0) game.step(ticks, []);
    time += elapsed;
    left = toTenths(time - (game.state.tick - HEAD_START));

    const isWrong = left < 0 || left >= 1;
    const cells = [index + 1, `${kept} + ${elapsed} = ${held}`, ticks, left].map((value) => make("td", {}, String(value).replace("-", "−")));
    ledger.append(make("tr", { className: isWrong ? "wrong" : "" }, ...cells));
    if (isWrong) return { say: left < 0 ? "ahead" : "behind", frame: index + 1, held, ticks, left };
  }
  return { say: "right", time, ticks: game.state.tick - HEAD_START, left };
}
