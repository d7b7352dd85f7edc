// A long exposure of one of Plane War's moments: the enemy's path and its bullets' pattern in one still picture.
// It comes from a real run that nobody sees, so it cannot differ from the game.

import { make, withAttributes } from "../../dom.js";
import { say } from "../../page-text.js";
import { notice } from "../form/notices.js";
import { rowNamed } from "../rows.js";
import { core, shop } from "../shop.js";
import { thumbnailOf } from "../views/thumbnail.js";
import { modWith, SEED } from "./moment.js";
import { planesMoment } from "./planes-moment.js";

/** @typedef {import("../../types.js").Entity} Entity */

const TICKS_PER_DOT = 5;
const LONGEST_TICKS = 1500;
/** For how many dots, from the first shot on, the bullets are followed. */
const BULLET_DOTS = 18;
/** An enemy that gets no lower than this has hardly come in. */
const BELOW_SCORE = 60;
const WAIT_MS = 60;

let timer = 0;

/**
 * @param {HTMLElement} container
 * @param {import("../types.js").Place} [place]
 * @param {import("../form/field.js").Field} [motion] The form's field for the motion that is shown.
 */
export function showExposure(container, place, motion) {
  const moment = shop.game.name === "planes" && place && planesMoment(place, true);
  container.hidden = !moment;
  // It waits for a pause in a slider's changes.
  clearTimeout(timer);
  if (moment) timer = window.setTimeout(() => container.replaceChildren(...draw(moment, place, motion)), WAIT_MS);
}

/**
 * The enemies and the bullets, a few ticks apart, for as long as the enemy is there.
 * @param {import("./moment.js").Moment} moment
 */
function record({ lines, linesToWatch, enemy }) {
  const { game_width: width, game_height: height } = shop.reading.numbers;
  // The craft waits to one side, where few enemies meet it, and aimed bullets are seen to be aimed.
  const craft = { player_core: 1, lives: 6, player_x: width * 0.72, player_y: height * 0.85 };
  const run = new core.HeadlessRun({ game: "planes", mod: modWith({ ...lines, ...linesToWatch, ...craft }) }, SEED);
  const { player } = run.state();
  const frames = [];
  for (let tick = 0, lastSeen = Infinity; tick < Math.min(LONGEST_TICKS, lastSeen + 120) && run.play(TICKS_PER_DOT, false); tick += TICKS_PER_DOT) {
    const { entities } = run.state();
    const enemies = entities.filter(({ kind }) => kind === enemy);
    if (enemies.length === 0) continue;
    lastSeen = tick;
    frames.push({ enemies, bullets: entities.filter(({ kind }) => kind === "bullet") });
  }
  run.free();
  return { frames, player, width, height };
}

/**
 * @param {import("./moment.js").Moment} moment
 * @param {import("../types.js").Place} place
 * @param {import("../form/field.js").Field | undefined} motion
 */
function draw(moment, place, motion) {
  const { frames, player, width, height } = record(moment);
  const canvas = withAttributes(make("canvas", { width, height }), { role: "img", "aria-label": say("exposure") });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(things: import("../../types.js").Thing[], color: string, radius: number) => void} */
  const dots = (things, color, radius) => {
    context.fillStyle = color;
    for (const { x, y, w, h } of things) {
      context.beginPath();
      context.arc(x + w / 2, y + h / 2, radius, 0, 2 * Math.PI);
      context.fill();
    }
  };

  const firstShot = frames.findIndex(({ bullets }) => bullets.length > 0);
  const firing = firstShot < 0 ? [] : frames.slice(firstShot, firstShot + BULLET_DOTS);
  dots(frames.flatMap(({ enemies }) => enemies), "#c4bbff", 3.5);
  dots(firing.flatMap(({ bullets }) => bullets), "#ff5d7366", 3);
  dots(firing.at(-1)?.bullets ?? [], "#ff8fa0", 8);
  dots([player], "#2ec4b6", 13);

  const figure = make("div", { className: "exposure" }, canvas);
  const enemy = (firing[0] ?? frames.find(({ enemies }) => enemies[0].y > height / 5))?.enemies[0];
  const picture = thumbnailOf("enemy", rowNamed("enemy", moment.lines[`enemy.${moment.enemy}.like`]?.toString() ?? moment.enemy));
  if (enemy && picture && place.table !== "motion") figure.append(placeOver(picture, enemy, width, height));
  const comesIn = frames.some(({ enemies }) => enemies.some(({ x, y, w }) => y > BELOW_SCORE && x + w > 0 && x < width));
  if (comesIn || !motion) return [figure, make("small", {}, say("exposure"))];
  // A boss has to stay.
  const wayIn = motion.key.endsWith("boss_motion") ? "glide(0, 300, 90)" : "down(1.5)";
  return [notice(say("unmet.motion"), say("unmet.motion.mend"), (mod) => mod.set(motion.key, `all(${wayIn}, ${motion.current()})`)), figure];
}

/** @type {(picture: HTMLElement, enemy: Entity, width: number, height: number) => HTMLElement} */
function placeOver(picture, { x, y, w, h }, width, height) {
  const percent = (/** @type {number} */ share) => `${100 * share}%`;
  Object.assign(picture.style, { left: percent((x + w / 2) / width), top: percent((y + h / 2) / height), width: percent((1.3 * Math.max(w, h)) / width) });
  return picture;
}
