// The game beside the editor, with what the bot printed and the state of the tick in view.

import { announce, find, make } from "../dom.js";
import { language, say } from "../page-text.js";
import { TICKS_PER_SECOND } from "../ticks.js";
import { choiceEvents, chosenCourse } from "./choices.js";

/** @typedef {import("./types.js").Result} Result */

const REFRESH_MS = 100;

const game = /** @type {import("../types.js").StepcadeGame} */ (find("stepcade-game", HTMLElement));
const [output, stateText] = [find("#output", HTMLElement), find("#state pre", HTMLElement)];
/** @type {Result | undefined} The run that is being watched. */
let watched;
let stoodBeforeEnd = false;

game.lang = language;
// The result would cover the crash, which is what the student has come to see. So the run stops at the last state that
// the bot saw. Going on from there shows the end.
game.addEventListener("stepcade:over", ({ detail }) => {
  if (detail.replay !== watched?.replay) return;
  stoodBeforeEnd = !stoodBeforeEnd;
  game.seek(detail.ticks - Number(stoodBeforeEnd));
});

choiceEvents.addEventListener("change", () => {
  const { game: name, preset, rules, mod } = chosenCourse();
  const wanted = Object.entries({ game: name, preset, rules, mod });
  if (wanted.every(([attribute, value]) => (game.getAttribute(attribute) ?? "") === value)) return;
  for (const [attribute, value] of wanted) Reflect.set(game, attribute, value || null);
  find("#desk", HTMLElement).dataset.game = name;
  showPrints((watched = undefined));
});

/**
 * @param {Result} result
 * @param {number} [secondsBeforeEnd] Without this it plays from the start. A run that has failed stands at its fault.
 */
export async function watch(result, secondsBeforeEnd = Infinity) {
  await game.ready;
  [watched, stoodBeforeEnd] = [result, false];
  game.loadReplay(result.replay);
  game.seek(result.fault ? result.ticks : Math.max(0, result.ticks - secondsBeforeEnd * TICKS_PER_SECOND));
  if (!result.fault) {
    game.resume();
    game.scrollIntoView({ block: "nearest" });
    // A phone has no room for both the score and the whole game. The score comes last, so it wins.
    find("#status", HTMLElement).scrollIntoView({ block: "nearest" });
  }
  showPrints(result);
}

/** Painting the game would take most of the time that a bot needs to play. A step, unlike a pause, leaves the field in view. */
export function holdStill() {
  if (game.state?.phase === "running") game.step(0);
}

/** @param {Result | undefined} result */
function showPrints(result) {
  const prints = result?.prints ?? [];
  find("p", HTMLElement, output).textContent = say(!result ? "output.none" : prints.length > 0 ? "output.some" : "output.empty");
  find("ol", HTMLElement, output).replaceChildren(...prints.map(({ tick, text }) => {
    const onclick = () => {
      // The student may have taken over since.
      game.loadReplay(result?.replay ?? "");
      game.seek(tick);
      game.scrollIntoView({ block: "nearest" });
    };
    return make("li", {}, make("button", { className: "link", onclick }, say("tick", tick)), make("span", {}, text));
  }));
}

/**
 * As JSON with a line for each thing, and with numbers short enough to read.
 * @param {import("../types.js").State} state
 */
function describe({ player, entities, ...rest }) {
  /** @param {object} value */
  const line = (value) => JSON.stringify(value, (_, it) => (typeof it === "number" ? Number(it.toFixed(2)) : it), " ").replace(/\n */g, " ");
  const things = entities.map((entity) => `\n  ${line(entity)}`).join(",");
  return `"tick": ${rest.tick}, "score": ${rest.score},\n"player": ${line(player)},\n"entities": [${things}\n]`;
}

setInterval(() => {
  const state = !find("#state", HTMLElement).hidden && game.state;
  // Writing the same text again would undo the student's selection.
  if (state) announce(stateText, describe(state));
}, REFRESH_MS);
