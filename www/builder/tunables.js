// The list of a game's tunables: a slider and a box for a number, a tick box for a switch.

import { find } from "../dom.js";
import { language } from "../page-text.js";

const list = find("#tunables", HTMLElement);
const template = find("#tunable", HTMLTemplateElement);

/** @type {{name: string, row: Element, box: HTMLInputElement, preset: number, given?: number}[]} */
let rows = [];

/**
 * @param {import("../types.js").Tunable[]} tunables
 * @param {Record<string, number>} preset The preset's values.
 * @param {string} tuning Changes to them, as the element's attribute has it.
 */
export function showTunables(tunables, preset, tuning) {
  const changed = new Map(tuning.split(";").map((pair) => /** @type {[string, string]} */ (pair.split("="))));
  rows = tunables.map((tunable) => {
    const { name } = tunable;
    const value = changed.get(name) ?? String(preset[name]);
    return { name, preset: preset[name], given: changed.has(name) ? Number(value) : undefined, ...makeRow(tunable, value) };
  });
  list.replaceChildren(...rows.map(({ row }) => row));
}

/**
 * Marks the values that depart from the preset, and returns them as the element's `tuning`.
 * @param {boolean} withGiven Adds those that were changed under another preset, and happen to be this one's.
 */
export function readTuning(withGiven = false) {
  const changes = [];
  for (const { name, row, box, preset, given } of rows) {
    const value = box.type === "checkbox" ? Number(box.checked) : box.valueAsNumber;
    if (row.classList.toggle("changed", value !== preset) || (withGiven && value === given)) changes.push(`${name}=${value}`);
  }
  return changes.join(";");
}

/**
 * @param {import("../types.js").Tunable} tunable
 * @param {string} value
 */
function makeRow({ name, min, max, unit, kind, description }, value) {
  const row = find(".tunable", HTMLElement, document.importNode(template.content, true));
  const slider = find("[type=range]", HTMLInputElement, row);
  const box = find("[type=number]", HTMLInputElement, row);
  const hint = find("small", HTMLElement, row);
  find("code", HTMLElement, row).textContent = name;
  hint.id = `about-${name}`;
  hint.textContent = description[language] + (unit ? ` (${unit})` : "");
  for (const input of [slider, box]) {
    input.setAttribute("aria-label", name);
    input.setAttribute("aria-describedby", hint.id);
  }

  if (kind === "switch") {
    slider.remove();
    Object.assign(box, { type: "checkbox", required: false, checked: /^(1|true)$/.test(value) });
  } else {
    // A slider moves by a power of ten, so that it gives numbers that a person would write.
    const notch = Math.max(10 ** Math.floor(Math.log10((max - min) / 100)), kind === "whole" ? 1 : 0);
    Object.assign(slider, { min, max, step: notch.toPrecision(1), value });
    Object.assign(box, { min, max, step: kind === "whole" ? 1 : "any", value });
    slider.addEventListener("input", () => (box.value = slider.value));
    box.addEventListener("input", () => (slider.value = box.value));
  }
  return { row, box };
}
