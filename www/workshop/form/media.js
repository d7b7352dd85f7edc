// Controls for pictures, colours and sounds.

import { make, onPick, withAttributes } from "../../dom.js";
import { say } from "../../page-text.js";
import { tell } from "../shop.js";
import { thumbnail } from "../views/thumbnail.js";
import { notify } from "./controls.js";
import { makeSelect } from "./formula.js";
import { pictureFromFile } from "./picture-file.js";
import { soundFromFile } from "./sound-file.js";

/** @typedef {import("../types.js").Control} Control */

const SWATCHES = ["#ff5d73", "#ff8a3c", "#ffc93c", "#6fcf4f", "#2ec4b6", "#3f8cff", "#a05cff"];

/** @type {WeakMap<Element, (file: File) => Promise<void>>} How each control takes a file. */
const receivers = new WeakMap();

/**
 * @param {Element} control
 * @param {File} file
 */
export async function giveFile(control, file) {
  await receivers.get(control)?.(file).catch(() => tell(say("drop.unreadable", file.name)));
  control.scrollIntoView({ block: "nearest" });
}

/**
 * @param {import("../types.js").PictureForm} form
 * @param {string} written
 * @returns {Control}
 */
export function pictureControl(form, written) {
  const group = make("div", { className: "options" });
  /** @param {string} value */
  const optionFor = (value) => option("picture", value, isFile(value) ? say("own") : value, thumbnail(form, value), value === written || value === written.toLowerCase());
  group.append(...[...(isFile(written) ? [written] : []), ...form.pictures.map(({ name }) => name)].map(optionFor));

  const element = make("div", { className: "picture-control" }, group);
  offerFile(element, "image/*", "own.picture", async (file) => {
    written = await pictureFromFile(file);
    group.prepend(optionFor(written));
  });
  return { element, read: () => chosenIn(group) };
}

/**
 * @param {string} written
 * @returns {Control}
 */
export function colorControl(written) {
  const swatches = ["none", ...SWATCHES].map((value) => {
    const swatch = make("span", { className: "swatch" }, value === "none" && say("none"));
    swatch.style.background = value;
    return option("color", value, value === "none" ? say("none") : value, swatch, value === written.toLowerCase());
  });
  const picker = withAttributes(make("input", { type: "color", value: written.startsWith("#") ? written : "#808080" }), { "aria-label": say("own") });
  const element = make("div", { className: "options" }, ...swatches, picker);
  picker.oninput = () => element.querySelectorAll("input").forEach((input) => (input.checked = false));
  return { element, read: () => chosenIn(element) || picker.value };
}

/**
 * @param {import("../types.js").SoundForm} form
 * @param {string} written
 * @param {import("./controls.js").Options} options
 * @returns {Control}
 */
export function soundControl(form, written, options) {
  const select = makeSelect(options, form.names.map((name) => new Option(name, name)));
  if (isFile(written)) select.add(new Option(say("own"), written));
  select.value = isFile(written) ? written : written.toLowerCase();
  // The built-in sounds are made by the game, and are heard there.
  const listen = () => new Audio(`data:audio/wav;base64,${select.value.split(",")[1]}`).play().catch(() => tell(say("drop.unreadable", say("own"))));
  const player = make("button", { className: "chip", hidden: !isFile(written), onclick: listen }, `▶ ${say("listen")}`);

  const element = make("div", { className: "sound-control line" }, select, player);
  element.oninput = () => (player.hidden = !isFile(select.value));
  offerFile(element, "audio/*", "own.sound", async (file) => select.add(new Option(file.name, await soundFromFile(file), false, true)));
  return { element, read: () => select.value };
}

/** @param {string} written */
function isFile(written) {
  return written.startsWith("data:");
}

/**
 * @param {HTMLElement} control
 * @param {string} accept
 * @param {string} wordsKey
 * @param {(file: File) => Promise<void>} take Changes the control's value.
 */
function offerFile(control, accept, wordsKey, take) {
  receivers.set(control, (file) => take(file).then(() => notify(control)));
  const picker = make("input", { type: "file", accept, hidden: true, oninput: (event) => event.stopPropagation() });
  onPick(picker, (files) => Promise.all(files.map((file) => giveFile(control, file))));
  control.append(make("button", { className: "chip file", onclick: () => picker.click() }, say(wordsKey)), picker);
}

/**
 * A radio button that looks like its content.
 * @type {(name: string, value: string, title: string, content: HTMLElement, checked: boolean) => HTMLElement}
 */
function option(name, value, title, content, checked) {
  return make("label", { title }, withAttributes(make("input", { type: "radio", name, value, checked }), { "aria-label": title }), content);
}

/** @param {HTMLElement} group */
function chosenIn(group) {
  return [...group.querySelectorAll("input")].find(({ checked }) => checked)?.value ?? "";
}
