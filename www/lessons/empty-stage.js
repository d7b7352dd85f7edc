// Plane War with nothing in the sky but what a lesson's mod puts there.

/** With no upgrade the cannon has one barrel, so that shots are easy to count. */
const EMPTY_STAGE = ["stage.1.clear = true", "stage.1.boss = none", "stage.1.wins = true", "power = 0"];

/**
 * The added lines come last, so that a fault's line number is that of the student's own text.
 * @param {string} mod
 * @param {string[]} moreLines
 */
export function onEmptyStage(mod, ...moreLines) {
  return [mod, "", ...EMPTY_STAGE, ...moreLines].join("\n");
}

/** @param {import("../workshop/types.js").Reading} reading */
export function faultsOf({ faults }) {
  return faults.map(({ message }) => message).join("\n");
}
