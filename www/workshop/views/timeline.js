// One stage of Plane War: its waves by their time, from left to right, and by where they enter, from top to bottom.

import { make, withAttributes } from "../../dom.js";
import { say } from "../../page-text.js";
import { TICKS_PER_SECOND } from "../../ticks.js";
import { writeRow } from "../add-row.js";
import { edit, editRow } from "../edit.js";
import { freeName, isOn, ownRowsFirst, rowNamed, rowsOf, wavesOf } from "../rows.js";
import { announce, choose, shop, visit } from "../shop.js";
import { nameOf, titleOf } from "../words.js";
import { makeDraggable, snap } from "./drag.js";
import { heading, rowButton } from "./gallery.js";
import { thumbnailOf } from "./thumbnail.js";

/** @typedef {import("../types.js").Row} Row */

const PIXELS_PER_SECOND = 24;
/** The room for the field's whole width, and the room around it. */
const [HEIGHT, MARGIN] = [130, 30];
const SECONDS_PER_LABEL = 5;
/** A wave that is placed by hand comes just there, whatever the seed. */
const PINNED = { group: 0, scatter: 0 };

/**
 * @param {import("../types.js").Table} table
 * @returns {HTMLElement[]}
 */
export function showTimeline(table) {
  const chosen = rowNamed("wave", shop.place?.row);
  const stage = rowNamed("stage", chosen?.values.stage ?? shop.emptyStage) ?? rowsOf("stage")[0];
  const waves = wavesOf(stage);
  const end = Math.max(10, ...waves.map((wave) => Number(wave.values.at) + secondsOf(wave))) + 4;

  const track = make("div", { className: "timeline" });
  Object.assign(track.style, { width: `${(end + 4) * PIXELS_PER_SECOND + MARGIN}px`, height: `${HEIGHT + 2 * MARGIN}px` });
  for (let at = 0; at < end + 2; at += SECONDS_PER_LABEL) track.append(placed(make("span", { className: "second" }, say("seconds", at)), at));
  track.append(...waves.map((wave) => drawWave(table, wave)), drawBoss(stage, end) ?? "");
  track.ondblclick = ({ target, offsetX, offsetY }) => {
    const [at, x] = [snap(table, "at", (offsetX - MARGIN) / PIXELS_PER_SECOND, 0.5), snap(table, "x", (offsetY - MARGIN) / HEIGHT, 0.05)];
    if (target === track) addWave(stage, chosen, { at: String(at), x: String(x) });
  };

  const at = chosen ? snap(table, "at", Number(chosen.values.at) + secondsOf(chosen) + 1, 0.5) : 2;
  const top = heading(say("timeline.hint"), "wave", () => addWave(stage, chosen, { at: String(at) }));
  const sides = make("p", { className: "sides" }, make("span", {}, say("timeline.left")), make("span", {}, say("timeline.right")));
  return [top, offerStages(stage), make("div", { className: "with-sides" }, sides, make("div", { className: "strip" }, track))];
}

/** @param {Row} shown */
function offerStages(shown) {
  const stages = rowsOf("stage").map((stage) => {
    const onclick = () => {
      const [first] = wavesOf(stage);
      Object.assign(shop, { place: first && { table: "wave", row: first.name }, emptyStage: first ? undefined : stage.name });
      announce("chosen");
    };
    const button = make("button", { id: `stage.${stage.name}`, className: "chip", onclick }, titleOf({ table: "stage", row: stage.name }));
    return withAttributes(button, { "aria-pressed": stage === shown });
  });
  const hasBuiltIn = wavesOf(shown).some(({ isBuiltIn }) => isBuiltIn);
  const clear = hasBuiltIn && make("button", { className: "link", onclick: () => clearBuiltInWaves(shown) }, say("timeline.clear"));
  return make("p", { className: "chips" }, ...stages, clear);
}

/** @param {Row} stage */
function clearBuiltInWaves(stage) {
  const prefixes = wavesOf(stage).filter(({ isBuiltIn }) => isBuiltIn).map(({ name }) => `wave.${name}.`);
  // The timeline stays on this stage, even if no wave is left in it.
  shop.emptyStage = stage.name;
  edit((mod) => {
    mod.remove((key) => prefixes.some((prefix) => key.startsWith(prefix)));
    mod.set(`stage.${stage.name}.clear`, "true");
  });
}

/**
 * @param {Row} stage
 * @param {Row | undefined} model
 * @param {Record<string, string>} values
 */
function addWave(stage, model, values) {
  const enemy = model?.values.enemy ?? ownRowsFirst("enemy")[0].name;
  const row = freeName("wave", "my-wave");
  const own = { stage: stage.name, enemy, group: "0", spare: "false", scatter: "0", caption: "", ...values };
  if (edit((mod) => writeRow(mod, "wave", row, model, own))) choose({ table: "wave", row });
}

/**
 * @param {import("../types.js").Table} table
 * @param {Row} wave
 */
function drawWave(table, wave) {
  const { at, x, count, twins, enemy, group, spare } = wave.values;
  const amount = Number(count) * (isOn(twins) ? 2 : 1);
  const button = rowButton("wave", wave, wave.isBuiltIn ? "wave" : "wave own");
  button.append(thumbnailOf("wave", wave) ?? "", amount > 1 ? make("b", {}, String(amount)) : "");
  button.style.setProperty("--length", `${secondsOf(wave) * PIXELS_PER_SECOND}px`);
  button.title = say("timeline.wave", wave.name, amount, enemy, at);
  if (Number(group) > 0) {
    // The seed may send it at the time of any other wave of its group.
    button.title += ` · ${nameOf("group")} ${group}${isOn(spare) ? ` · ${nameOf("spare")}` : ""}`;
    button.style.border = `2px ${isOn(spare) ? "dotted" : "dashed"} var(--cream)`;
    button.style.backgroundClip = "padding-box";
  }
  withAttributes(button, { "aria-label": button.title });

  let moved = { at: Number(at), x: Number(x) };
  makeDraggable(button, (right, down) => {
    moved = {
      at: right ? snap(table, "at", Number(at) + right / PIXELS_PER_SECOND, 0.25) : Number(at),
      x: down ? snap(table, "x", Number(x) + down / HEIGHT, 0.05) : Number(x),
    };
    placed(button, moved.at, moved.x);
  }, () => {
    editRow("wave", wave, { ...moved, ...PINNED });
    choose({ table: "wave", row: wave.name });
  });
  return placed(button, moved.at, moved.x);
}

/**
 * @param {Row} stage
 * @param {number} at
 */
function drawBoss(stage, at) {
  const picture = thumbnailOf("stage", stage);
  const onclick = () => visit({ table: "stage", row: stage.name, field: "boss" });
  return picture && placed(make("button", { className: "wave boss", onclick, title: say("timeline.boss") }, picture), at, 0.5);
}

/**
 * From its first enemy to its last.
 * @param {Row} wave
 */
function secondsOf({ values }) {
  return ((Number(values.count) - 1) * Number(values.gap)) / TICKS_PER_SECOND;
}

/**
 * @param {HTMLElement} element
 * @param {number} at
 * @param {number} [x]
 */
function placed(element, at, x) {
  element.style.left = `${MARGIN + at * PIXELS_PER_SECOND}px`;
  if (x !== undefined) element.style.top = `${MARGIN + x * HEIGHT}px`;
  return element;
}
