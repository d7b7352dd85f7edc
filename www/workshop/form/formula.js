// Controls for values that have parts, such as `all(down(2), sway(60, 80))`, and for the names of other rows.

import { make, withAttributes } from "../../dom.js";
import { say } from "../../page-text.js";
import { askForRow } from "../add-row.js";
import { callNamed, ownRowsFirst, rowNamed, tableNamed } from "../rows.js";
import { core, shop, visit } from "../shop.js";
import { describe, nameOf } from "../words.js";
import { makeControl, notify, partsOf, writeTerm } from "./controls.js";

/** @typedef {import("../types.js").Control} Control */
/** @typedef {import("./controls.js").Options} Options */

/**
 * @param {import("../types.js").RowForm} form
 * @param {string} written
 * @param {Options} options
 * @returns {Control}
 */
export function rowControl({ table }, written, options) {
  const select = makeSelect(options, ownRowsFirst(table).map(({ name }) => new Option(name, name)));
  select.value = rowNamed(table, partsOf(written)[0])?.name ?? "none";
  const opener = openButton(table, () => select.value);
  select.addEventListener("input", opener.update);
  const maker = options.key && !tableNamed(table)?.isNumbered && newRowButton(table, options.key, () => [select.value]);
  return { element: make("span", { className: "line" }, select, opener.element, maker), read: () => select.value };
}

/**
 * @param {import("../types.js").ChoiceForm} form
 * @param {string} written
 * @param {Options} options
 * @returns {Control}
 */
export function choiceControl({ set, table = "" }, written, options) {
  const [{ word, inner }] = core.termsIn(partsOf(written)[0] ?? "none");
  const named = ownRowsFirst(table).map(({ name }) => new Option(name, `.${name}`));
  const calls = shop.schema.choices[set].map(({ name }) => new Option(nameOf(name), name));
  const select = makeSelect(options, named.length > 0 ? [...calls, make("optgroup", { label: say("named") }, ...named)] : calls);
  // A row may have a call's name, so a dot tells them apart.
  select.value = !inner && rowNamed(table, word) ? `.${word.toLowerCase()}` : word.toLowerCase();
  const opener = openButton(table, () => (select.value.startsWith(".") ? select.value.slice(1) : ""));
  const [hint, holder] = [make("small"), make("div", { className: "values" })];

  /** @type {Control[]} */
  let values = [];
  /** @param {string[]} given Where one is missing, the default stands in. */
  function showValues(given) {
    const call = callNamed(set, select.value);
    const takesList = call?.columns[0]?.form.kind === "list";
    hint.textContent = call ? describe(`${set}.${call.name}`, call.description) : "";
    values = (call?.columns ?? []).map((column, index) => {
      const value = (takesList ? given.join(", ") : given[index]) || (column.default ?? "");
      const label = nameOf(column.name);
      const control = makeControl(column.form, value, { label, unit: column.unit === column.name ? "" : column.unit });
      const title = describe(`${set}.${call?.name}.${column.name}`, column.description);
      const className = ["list", "choice"].includes(column.form.kind) ? "value nested" : "value";
      return { ...control, element: make("div", { className, title }, !takesList && make("span", {}, label), control.element) };
    });
    holder.replaceChildren(...values.map(({ element }) => element));
  }
  showValues(inner?.map(writeTerm) ?? []);

  const read = () => select.value.replace(".", "") + (values.length > 0 ? `(${values.map((value) => value.read()).join(", ")})` : "");
  select.addEventListener("input", () => {
    showValues([]);
    opener.update();
  });
  return { element: make("div", { className: "choice-control" }, make("span", { className: "line" }, select, opener.element, hint), holder), read };
}

/**
 * @param {import("../types.js").ListForm} form
 * @param {string} written
 * @param {Options} options
 * @returns {Control}
 */
export function listControl({ of, least }, written, { label, unit, key }) {
  /** @type {Control[]} */
  let items = [];
  const holder = make("div");
  const element = make("div", { className: "list-control" }, holder);
  const adder = make("button", { className: "chip", onclick: () => add(firstValue(of)) }, `+ ${say("add")}`);

  /** @param {string} value */
  function addItem(value) {
    const control = makeControl(of, value, { label, unit });
    const onclick = () => {
      items = items.filter((item) => item !== control);
      line.remove();
      adder.focus();
      changed();
    };
    const remover = withAttributes(make("button", { className: "reset", title: say("remove"), onclick }, "×"), { "aria-label": say("remove") });
    const line = make("div", { className: "item" }, control.element, remover);
    items.push(control);
    holder.append(line);
  }
  /** @param {string} value */
  function add(value) {
    addItem(value);
    changed();
  }
  function changed() {
    // A call needs something between its brackets.
    element.classList.toggle("shortest", items.length <= Math.max(least, Number(!key)));
    notify(element);
  }
  core.termsIn(written).map(writeTerm).filter((value) => value.toLowerCase() !== "none").forEach(addItem);
  changed();

  const maker = of.kind === "row" && key && newRowButton(of.table, key, () => items.map((item) => item.read()));
  element.append(make("span", { className: "line" }, adder, maker));
  return { element, read: () => items.map((item) => item.read()).join(", ") || "none" };
}

/**
 * @param {Options} options
 * @param {HTMLElement[]} choices
 */
export function makeSelect({ label, isOptional }, choices) {
  return withAttributes(make("select", {}, isOptional && new Option(say("none"), "none"), ...choices), { "aria-label": label });
}

/**
 * What a new item of a list starts as.
 * @param {import("../types.js").Form} form
 */
function firstValue(form) {
  if (form.kind === "row") return ownRowsFirst(form.table)[0]?.name ?? "none";
  return form.kind === "choice" ? shop.schema.choices[form.set][0].name : "0";
}

/**
 * @param {string} table
 * @param {() => string} chosen
 */
function openButton(table, chosen) {
  const element = make("button", { className: "chip", onclick: () => visit({ table, row: chosen() }) }, say("edit"));
  const update = () => (element.hidden = !rowNamed(table, chosen()));
  update();
  return { element, update };
}

/**
 * Makes a copy of the last row that a field names, puts it in that one's place, and opens it.
 * @param {string} table
 * @param {string} key The field's.
 * @param {() => string[]} named
 */
function newRowButton(table, key, named) {
  const [ownersTable, owner] = key.split(".");
  const onclick = () => askForRow(table, {
    model: rowNamed(table, named().at(-1)),
    wish: `${["wave", "stage"].includes(ownersTable) ? "my" : owner}-${table}`,
    use: (mod, name) => mod.set(key, [...named().slice(0, -1), name].join(", ")),
    then: visit,
  });
  return make("button", { className: "chip", onclick }, `+ ${say("new", nameOf(table))}`);
}
