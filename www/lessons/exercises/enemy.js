// The student declares an enemy. Whatever lines do it, the game plays them, and the enemy is judged by what it does.

import { core } from "../../language.js";
import { modFragment } from "../../mod-files.js";
import { find } from "../dom.js";
import { faultsOf, onEmptyStage } from "../empty-stage.js";
import { countShotsToDestroy, countVolley, watchWaves } from "../enemy-trial.js";
import { prepareEnemyLab } from "../labs/enemy.js";

/** @typedef {import("../exercise.js").Exercise} Exercise */
/** @typedef {import("../exercise.js").Verdict} Verdict */

const NAME = "wasp";
const GOAL = { together: 4, shots: 3, bullets: 5 };

/** @param {Exercise} exercise */
export function prepare({ section, form, words }) {
  prepareEnemyLab(find(document, ".lab"), words);
  const area = /** @type {HTMLTextAreaElement} */ (find(form, "textarea"));
  const link = find(section, ".to-workshop");
  const pointLink = () => link.setAttribute("href", `../workshop.html?lang=${section.lang}${modFragment(area.value, "planes")}`);
  form.addEventListener("input", pointLink);
  form.addEventListener("restored", pointLink);
  pointLink();
}

/**
 * @param {Exercise} exercise
 * @returns {Promise<Verdict>}
 */
export async function check(exercise) {
  const [text] = exercise.answers("mod");
  const { readMod } = await core();
  const reading = readMod({ game: "planes", mod: onEmptyStage(text), lang: exercise.section.lang });
  if (reading.faults.length > 0) return { say: "fault", message: faultsOf(reading) };
  const usual = readMod({ game: "planes", mod: onEmptyStage("") }).numbers;
  const tuned = Object.keys(usual).find((key) => reading.numbers[key] !== usual[key]);
  if (tuned) return { say: "tuned", key: tuned };
  if (!reading.rows.enemy.some(({ name }) => name === NAME)) return { say: "nameless" };

  const ownWaves = reading.rows.wave.filter(({ isBuiltIn }) => !isBuiltIn).map(({ name }) => name);
  const flight = await watchWaves(text, NAME);
  const verdict = faultOfFlight(flight) ?? (await faultOfEnemy({ text, name: NAME, ownWaves })) ?? { say: "right" };

  const game = await exercise.renewGame({ mod: onEmptyStage(text) });
  game.start({ paused: true });
  game.step(flight.bestTick, []);
  return verdict;
}

/**
 * @param {import("../enemy-trial.js").Flight} flight
 * @returns {Verdict | undefined}
 */
function faultOfFlight({ together, weaves }) {
  if (together === 0) return { say: "absent" };
  if (together < GOAL.together) return { say: "few", together };
  return weaves ? undefined : { say: "straight" };
}

/**
 * @param {import("../enemy-trial.js").Subject} subject
 * @returns {Promise<Verdict | undefined>}
 */
async function faultOfEnemy(subject) {
  const { shots, isDestroyed } = await countShotsToDestroy(subject);
  if (!isDestroyed) return { say: "unharmed", shots };
  if (shots !== GOAL.shots) return { say: shots < GOAL.shots ? "weak" : "tough", shots };
  const bullets = await countVolley(subject);
  if (bullets !== GOAL.bullets) return { say: bullets === 0 ? "unarmed" : "volley", bullets };
}
