// The game beside the editor. It loops the moment that is being edited, until someone plays or watches a run.

import { find, withAttributes } from "../../dom.js";
import { language, say } from "../../page-text.js";
import { onChange, shop } from "../shop.js";
import { titleOf } from "../words.js";
import { TICKS_PER_SECOND } from "../../ticks.js";
import { modWith, momentOf, SEED } from "./moment.js";

const USUAL_SECONDS = 8;
/** A moment that has not begun by then never will. */
const LONGEST_SKIP = 1500;
const SKIP_STEP = 5;
/** A slider makes many changes a second, and the game shows the latest this often. */
const WAIT_MS = 80;

const screen = find("#screen", HTMLElement);
const holdButton = find("#hold", HTMLElement);

let game = document.createElement("stepcade-game");
/** @type {"preview" | "play" | "watch"} */
let mode = "preview";
/** @type {import("../types.js").Place | undefined} Where the player's run began, if not at the start. */
let playedFrom;
let isHeld = matchMedia("(prefers-reduced-motion: reduce)").matches;
/** The mod that the preview shows, and the tick at which it starts again. */
let loop = { mod: "", end: Infinity };
let timer = 0;

find("#play", HTMLElement).onclick = () => play(undefined);
find("#play-here", HTMLElement).onclick = () => play(shop.place);
find("#preview", HTMLElement).onclick = () => {
  preview();
  find("#play-here", HTMLElement).focus();
};
holdButton.onclick = toggleHold;
// As with a video.
screen.onclick = () => mode === "preview" && toggleHold();

onChange((change) => {
  const isMidRun = mode === "play" && ["running", "paused"].includes(game.state?.phase);
  if (change === "opened" || (mode !== "preview" && !isMidRun && change !== "looked")) preview();
  else timer ||= window.setTimeout(followMod, WAIT_MS);
});

setInterval(() => {
  const state = mode === "preview" && !isHeld && game.state;
  if (state && (state.tick >= loop.end || state.phase === "over")) showMoment();
  // The game pauses itself while it is out of sight.
  else if (state && state.phase === "paused" && !document.hidden) game.resume();
}, 250);

/**
 * Shows a replay from a tick on.
 * @param {string} replay
 * @param {number} tick
 * @param {string} caption
 */
export async function watch(replay, tick, caption) {
  if (!(await mount("watch", {}))) return;
  game.loadReplay(replay);
  game.seek(tick);
  game.resume();
  describe(caption);
}

function toggleHold() {
  isHeld = !isHeld;
  // Unlike a pause, a step leaves the field in view.
  if (isHeld) game.step();
  else game.resume();
  describe();
}

async function preview() {
  if (await mount("preview", { muted: "" })) showMoment();
}

/** @param {import("../types.js").Place | undefined} place */
async function play(place) {
  playedFrom = place;
  if (await mount("play", { mod: modWith(momentOf(place).lines) })) game.focus();
}

/**
 * Each use gets a new element, so that nothing is left of the last.
 * @param {typeof mode} newMode
 * @param {Record<string, string>} attributes
 * @returns {Promise<boolean>} Whether it is ready, and still the one on the page.
 */
async function mount(newMode, attributes) {
  const element = (game = document.createElement("stepcade-game"));
  withAttributes(element, { game: shop.game.name, lang: language, practice: "", ...attributes });
  mode = screen.dataset.mode = newMode;
  element.inert = mode === "preview";
  screen.replaceChildren(element);
  describe();
  return element.ready.then(() => element === game, () => false);
}

function followMod() {
  timer = 0;
  if (mode === "preview") describe();
  if (!game.state) return;
  // The element plays the same inputs again with the new mod, up to the same tick.
  if (mode === "play") game.mod = modWith(momentOf(playedFrom).lines);
  else if (mode === "preview" && modToWatch(momentOf(shop.place)) !== loop.mod) showMoment();
}

/** @param {import("./moment.js").Moment} moment */
function modToWatch({ lines, linesToWatch }) {
  return modWith({ ...lines, ...linesToWatch });
}

function showMoment() {
  const moment = momentOf(shop.place);
  // Otherwise a new mod would first play the old ticks again.
  game.start({ seed: SEED, paused: true });
  game.mod = modToWatch(moment);
  game.bot = moment.bot ?? true;
  game.start({ seed: SEED, paused: true });
  let state = game.step(1);
  while (moment.hasBegun && !moment.hasBegun(state) && state.tick < LONGEST_SKIP && state.phase !== "over") state = game.step(SKIP_STEP);
  if (moment.hasBegun && !moment.hasBegun(state)) state = game.seek(1);
  loop = { mod: game.mod, end: state.tick + TICKS_PER_SECOND * (moment.seconds ?? (shop.place ? USUAL_SECONDS : 30)) };
  if (!isHeld) game.resume();
}

/** @param {string} [caption] */
function describe(caption) {
  const isPreview = mode === "preview";
  const previewed = shop.place ? say("showing", titleOf(shop.place)) : say("showing.start");
  find("#showing span", HTMLElement).textContent = caption ?? { preview: previewed, play: say("playing"), watch: "" }[mode];
  Object.assign(holdButton, { hidden: !isPreview, textContent: say(isHeld ? "hold.off" : "hold.on") });
  find("#preview", HTMLElement).hidden = isPreview;
  find("#play-here", HTMLElement).hidden = !isPreview;
}
