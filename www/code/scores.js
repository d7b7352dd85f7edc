// A bot's scores on twenty seeds, as bars that open their runs.

import { find, make, withAttributes } from "../dom.js";
import { language, say } from "../page-text.js";

/** @typedef {import("./types.js").Result} Result */

export const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

const summary = find("#trial [role=status]", HTMLElement);
const worstButton = find("#worst", HTMLElement);
const short = new Intl.NumberFormat(language, { notation: "compact" });
const whole = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });

/**
 * @param {Result[]} results Those so far, in the order of the seeds.
 * @param {(result: Result) => void} open
 */
export function showScores(results, open) {
  const scores = results.map(({ score }) => score);
  const worst = [...results].sort((a, b) => a.score - b.score || a.ticks - b.ticks)[0];
  const isDone = results.length === SEEDS.length;

  find("#scores", HTMLElement).replaceChildren(...SEEDS.map((seed, index) => {
    const result = results.at(index);
    const shown = result ? short.format(result.score) : "–";
    const bar = make("button", { disabled: !result, onclick: () => result && open(result) }, make("b", {}, shown), " ", make("small", {}, `${seed}`));
    bar.style.setProperty("--share", String(Math.max(0, result?.score ?? 0) / Math.max(1, ...scores)));
    bar.classList.toggle("worst", Boolean(result?.fault) || (isDone && result === worst));
    const title = say("trial.seed", seed, result?.score ?? "–");
    // What is seen comes first, so that it can be spoken to voice control.
    return withAttributes(bar, { title, "aria-label": `${shown} ${seed}. ${title}` });
  }));

  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const lasted = results.filter(({ ending }) => ending === "lasted" || ending === "won").length;
  const figures = [mean, Math.min(...scores), Math.max(...scores), lasted].map(whole.format);
  summary.textContent = isDone ? say("trial.result", ...figures) : say("trial.about");
  worstButton.hidden = !isDone;
  worstButton.onclick = () => open(worst);
  markScoresOld(false);
}

/** @param {boolean} areOld Whether the code has changed since. */
export function markScoresOld(areOld) {
  const trial = find("#trial", HTMLElement);
  const isShown = areOld && !worstButton.hidden;
  if (isShown && !trial.classList.contains("old")) summary.prepend(`${say("trial.old")} `);
  trial.classList.toggle("old", isShown);
}
