// The student writes a bot, and the page scores it on twenty seeds.

import { recall, remember } from "../storage.js";
import { fillNames } from "../words.js";
import { StudentBot } from "./student-bot.js";

/** @typedef {import("../exercise.js").Exercise} Exercise */
/** @typedef {import("../exercise.js").Verdict} Verdict */

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const GOAL = 3;

/**
 * Code comes only from the editor, which is filled only from this browser's storage, and it runs only
 * when the student asks. Nothing here reads the URL.
 * @param {Exercise} exercise
 */
export function prepare(exercise) {
  const editor = /** @type {HTMLTextAreaElement} */ (exercise.find("textarea"));
  const keep = () => (exercise.find(".unsaved").hidden = remember("bot", editor.value));
  // The comments in the starting code are in the reader's language.
  editor.defaultValue = fillNames(editor.defaultValue, exercise.words.byKey);
  editor.value = recall("bot") ?? editor.defaultValue;
  editor.addEventListener("input", keep);
  editor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) exercise.form.requestSubmit();
  });
  exercise.find(".reset").addEventListener("click", () => {
    if (!confirm(exercise.words.say("reset"))) return;
    editor.value = editor.defaultValue;
    keep();
  });
  clearScores(exercise);
}

/**
 * @param {Exercise} exercise
 * @returns {Promise<Verdict>}
 */
export async function check(exercise) {
  const { game } = exercise;
  const [code] = exercise.answers("code");
  const [bot, stop, bars] = [new StudentBot(), exercise.find(".stop"), clearScores(exercise)];
  stop.onclick = () => bot.end({ say: "stopped" });
  stop.hidden = false;
  // Unseen, the game is not drawn, which makes the trial several times as fast. Nor can a tap take part in it.
  game.hidden = true;
  try {
    const { fault } = await bot.start();
    if (fault) return fault;
    const failed = [];
    for (const [index, seed] of SEEDS.entries()) {
      const fault = await play(game, bot, code, seed);
      if (fault) return { ...fault, seed, tick: game.state.tick + 1 };
      showScore(exercise, bars[index], seed);
      if (game.state.score < GOAL) failed.push(seed);
    }
    return failed.length ? { say: "short", passed: SEEDS.length - failed.length, seed: failed[0] } : { say: "right" };
  } finally {
    bot.end({ say: "stopped" });
    stop.hidden = true;
    game.hidden = false;
    for (const bar of bars) bar.disabled = !bar.onclick;
  }
}

/**
 * Plays one seed up to the goal or the crash, and returns the bot's fault if it has one.
 * @param {import("../exercise.js").Game} game
 * @param {StudentBot} bot
 * @param {string} code
 * @param {number} seed
 */
async function play(game, bot, code, seed) {
  game.start({ seed, paused: true });
  const { fault } = await bot.ask({ code });
  if (fault) return fault;

  /** @type {string[]} */
  let held = [];
  for (let state = game.state; state.phase !== "over" && state.score < GOAL; ) {
    const { buttons = [], fault } = await bot.ask({ state });
    if (fault) return fault;
    // `step` presses whatever it is given. As for `game.bot`, a button that stays down is not pressed again.
    state = game.step(1, buttons.filter((button) => !held.includes(button)));
    held = buttons.map((button) => button.replace("+", ""));
  }
}

/** @param {Exercise} exercise */
function clearScores(exercise) {
  const bars = SEEDS.map((seed) => {
    const bar = Object.assign(document.createElement("button"), { type: "button", disabled: true, textContent: "–" });
    bar.dataset.seed = String(seed);
    return bar;
  });
  exercise.find(".scores").replaceChildren(...bars);
  return bars;
}

/**
 * @param {Exercise} exercise
 * @param {HTMLButtonElement} bar
 * @param {number} seed
 */
function showScore(exercise, bar, seed) {
  const { game } = exercise;
  const [{ score }, replay] = [game.state, game.exportReplay()];
  bar.textContent = String(score);
  bar.ariaLabel = exercise.words.say("score", { seed, score });
  bar.style.setProperty("--share", String(score / GOAL));
  bar.classList.toggle("reached", score >= GOAL);
  bar.onclick = () => {
    game.scrollIntoView({ block: "nearest" });
    game.loadReplay(replay);
    game.resume();
  };
}
