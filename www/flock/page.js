// Lets the flock evolve at the chosen speed, and shows it.

import { find, saveFile } from "../dom.js";
import { core } from "../language.js";
import { language, say } from "../page-text.js";
import { CHAMPION_FILES } from "./champion-file.js";
import { BIRDS, Evolution } from "./evolution.js";
import { drawChart, drawNetwork } from "./figures.js";
import { think } from "./network.js";
import { Pace } from "./pace.js";

const { Flock } = await core();
const [form, stage] = [find("#controls", HTMLFormElement), find("#stage", HTMLElement)];
const [chart, brain] = ["#history svg", "#brain svg"].map((selector) => find(selector, SVGElement));
const pauseButton = find("#pause", HTMLElement);
const openLink = find("#export a", HTMLAnchorElement);
/** @param {string} name */
const setting = (name) => String(new FormData(form).get(name));

let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
const pace = new Pace();
let frameRequest = 0;

/** A seed in the address gives the same evolution every time, for showing a class. */
function begin() {
  const seed = parseInt(new URLSearchParams(location.search).get("seed") ?? "");
  const flock = new Flock({ game: "flappy", preset: setting("preset"), lang: language }, stage);
  return { flock, evolution: new Evolution(flock, Number.isNaN(seed) ? Math.random() * 2 ** 32 : seed) };
}
let { flock, evolution } = begin();

function restart() {
  flock.free();
  ({ flock, evolution } = begin());
  showGeneration();
  followSettings();
}

function followSettings() {
  evolution.mutation = Number(setting("mutation"));
  find("#mutation output", HTMLElement).textContent = evolution.mutation.toFixed(2);
  pauseButton.textContent = say(isPaused ? "go" : "pause");
  pace.lastFrame = performance.now();
  frameRequest ||= requestAnimationFrame(frame);
}

/** @param {number} now */
function frame(now) {
  frameRequest = isPaused ? 0 : requestAnimationFrame(frame);
  const generations = evolution.history.length;
  if (!isPaused) pace.advance(now, Number(setting("speed")), () => evolution.tick());
  if (evolution.history.length > generations) showGeneration();

  // The champion leads for as long as it flies.
  const [leader] = evolution.flying;
  flock.draw(leader, pace.due);
  drawNetwork(brain, evolution.networks[0], think(evolution.networks[0], flock.observe(0)), say);
  find("#flying", HTMLElement).textContent = `${evolution.flying.length} / ${BIRDS}`;
}

/** @param {import("../code/types.js").BotLanguage} botLanguage */
function championFile(botLanguage) {
  return CHAMPION_FILES[botLanguage](evolution.networks[0], say("file.heading", evolution.history.length, setting("preset")));
}

function showGeneration() {
  const { history } = evolution;
  find("#generation", HTMLElement).textContent = String(history.length + 1);
  find("#record", HTMLElement).textContent = String(history.reduce((most, { best }) => Math.max(most, best), 0));
  drawChart(chart, history, say);
  const link = new URLSearchParams({ code: championFile("javascript"), language: "javascript", preset: setting("preset"), game: "flappy" });
  openLink.href = `code.html?lang=${language}#${link}`;
}

pauseButton.onclick = () => {
  isPaused = !isPaused;
  followSettings();
};
find("#restart", HTMLElement).onclick = restart;
form.addEventListener("input", ({ target }) => (/** @type {HTMLInputElement} */ (target).name === "preset" ? restart() : followSettings()));
find("#export [value=python]", HTMLElement).onclick = () => saveFile(new Blob([championFile("python")]), "bot.py");
find("#export [value=javascript]", HTMLElement).onclick = () => saveFile(new Blob([championFile("javascript")]), "bot.js");
new ResizeObserver(() => {
  flock.refit();
  followSettings();
}).observe(stage);

find("canvas", HTMLElement).setAttribute("aria-label", say("field"));
brain.setAttribute("aria-label", say("network"));
find("#aviary", HTMLElement).hidden = false;
showGeneration();
followSettings();
