// Chooses the control for a kind of value, and makes the plain ones.

import { make, withAttributes } from "../../dom.js";
import { say } from "../../page-text.js";
import { isOn } from "../rows.js";
import { core } from "../shop.js";
import { unitOf } from "../words.js";
import { choiceControl, listControl, rowControl } from "./formula.js";
import { colorControl, pictureControl, soundControl } from "./media.js";

/** @typedef {import("../types.js").Control} Control */
/**
 * @typedef {object} Options
 * @property {string} label For screen readers.
 * @property {string} [unit]
 * @property {string} [key] The field's, if this is its whole value and not a part.
 * @property {boolean} [isOptional] Whether it may be "none".
 */

const SLIDER_STEPS = 200;

/**
 * @param {import("../types.js").Form} form
 * @param {string} written The value, as the mod has it.
 * @param {Options} options
 * @returns {Control}
 */
export function makeControl(form, written, options) {
  switch (form.kind) {
    case "optional": return makeControl(form.of, written, { ...options, isOptional: true });
    case "real": case "whole": return numberControl(form, written, options);
    case "switch": return inputControl(options, { type: "checkbox", checked: isOn(written) }, ({ checked }) => String(checked));
    case "words": return inputControl(options, { type: "text", value: written, maxLength: 40 }, ({ value }) => value);
    case "pair": return pairControl(form.of, written, options);
    case "color": return colorControl(written);
    case "picture": return pictureControl(form, written);
    case "sound": return soundControl(form, written, options);
    case "row": return rowControl(form, written, options);
    case "choice": return choiceControl(form, written, options);
    case "list": return listControl(form, written, options);
  }
}

/**
 * The parts of a value, each as text. Brackets around the whole of it do not count.
 * @param {string} written
 * @returns {string[]}
 */
export function partsOf(written) {
  const terms = core.termsIn(written);
  return (terms.length === 1 && terms[0].word === "" ? (terms[0].inner ?? []) : terms).map(writeTerm);
}

/**
 * @param {import("../types.js").Term} term
 * @returns {string}
 */
export function writeTerm({ word, inner }) {
  return inner ? `${word}(${inner.map(writeTerm).join(", ")})` : word;
}

/**
 * Tells the field that a button has changed its value.
 * @param {Element} element
 */
export function notify(element) {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {Options} options
 * @param {Record<string, string | number | boolean>} properties
 * @param {(input: HTMLInputElement) => string} read
 */
function inputControl({ label }, properties, read) {
  const element = withAttributes(make("input", properties), { "aria-label": label });
  return { element, read: () => read(element) };
}

/**
 * @param {import("../types.js").NumberForm} form
 * @param {string} written
 * @param {Options} options
 * @returns {Control}
 */
function numberControl(form, written, options) {
  const number = parseFloat(written);
  const { element: box, read } = inputControl(options, {
    type: "number",
    min: String(form.min),
    max: String(form.max),
    step: form.kind === "whole" ? "1" : "any",
    value: Number.isNaN(number) ? "" : String(number),
    required: !options.isOptional,
    placeholder: options.isOptional ? say("usual") : "",
  }, ({ value, valueAsNumber }) => (value ? String(valueAsNumber) : "none"));
  const unit = make("span", { className: "unit" }, unitOf(options.unit ?? ""));
  return { element: make("span", { className: "number" }, options.key && sliderFor(box, form), box, unit), read };
}

/**
 * Keyboards and screen readers have the box, so the slider is only for pointers.
 * @param {HTMLInputElement} box
 * @param {import("../types.js").NumberForm} form
 */
function sliderFor(box, { kind, min, max }) {
  // Health goes up to 100,000, but most enemies need less than 100. So a long range gets more room at its low end.
  const curve = min < 0 ? 1 : max >= 2000 ? 5 : max >= 300 ? 2 : 1;
  const slider = withAttributes(make("input", { type: "range", max: String(SLIDER_STEPS), tabIndex: -1 }), { "aria-hidden": true });
  const followBox = () => (slider.value = String(SLIDER_STEPS * (((box.valueAsNumber || 0) - min) / (max - min)) ** (1 / curve) || 0));
  followBox();
  box.oninput = followBox;
  slider.oninput = () => {
    const value = Number((min + (max - min) * (slider.valueAsNumber / SLIDER_STEPS) ** curve).toPrecision(2));
    box.value = String(Math.min(Math.max(kind === "whole" ? Math.round(value) : Number(value.toFixed(3)), min), max));
  };
  return slider;
}

/**
 * @param {import("../types.js").Form} form That of each number.
 * @param {string} written
 * @param {Options} options
 * @returns {Control}
 */
function pairControl(form, written, { label, unit, key }) {
  const [x = "0", y = "0"] = partsOf(written);
  const both = [makeControl(form, x, { label: `${label} x` }), makeControl(form, y, { label: `${label} y`, unit })];
  const read = () => both.map((control) => control.read()).join(", ");
  return { element: make("span", { className: "line" }, ...both.map(({ element }) => element)), read: key ? read : () => `(${read()})` };
}
