// One field of a form: its name, its control, what it means, and why a value was refused.

import { find, make, withAttributes } from "../../dom.js";
import { say } from "../../page-text.js";
import { tryEdit } from "../edit.js";
import { innerForm, rowNamed, rowsOf } from "../rows.js";
import { announce, shop } from "../shop.js";
import { nameOf } from "../words.js";
import { writeCompanions } from "./companions.js";
import { makeControl, notify } from "./controls.js";

export class Field {
  /** What its control was made from, or last gave. The control is made again only if the mod says otherwise. */
  #shown = "";
  #isEditing = false;
  /** @type {import("../types.js").Row | undefined} Its row, as it was when the field got the focus. */
  #rowOnEntry;
  /** @type {import("../types.js").Control | undefined} */
  #control;
  #holder = make("div", { className: "control" });
  #refusal = withAttributes(make("small", { className: "refusal" }), { role: "alert" });

  /**
   * @param {string} key
   * @param {string | undefined} label If it is not the column's name in words.
   * @param {import("../types.js").Column} column
   * @param {() => string} current Gives the value that the mod has now.
   */
  constructor(key, label, column, current) {
    this.key = key;
    this.column = column;
    this.current = current;
    this.label = label ?? nameOf(column.name);
    this.reset = make("button", { className: "reset", title: say("reset", this.label), onclick: () => this.#reset() }, "↺");
    withAttributes(this.reset, { "aria-label": this.reset.title });
    const name = make(label ? "code" : "b", { title: key }, this.label);
    const parts = [name, this.#holder, this.reset, make("small", {}, column.description), this.#refusal];
    this.element = withAttributes(make("div", { className: "row-field" }, ...parts), { role: "group", "aria-label": this.label, "data-key": key });
    this.element.addEventListener("input", () => this.#commit());
    // Only now is a half-typed number a mistake.
    this.element.addEventListener("focusout", () => this.#refuseInvalid());
    this.element.addEventListener("focusin", ({ target, relatedTarget }) => {
      if (target instanceof HTMLInputElement && target.type === "number") target.defaultValue = target.value;
      if (!this.element.contains(/** @type {Node | null} */ (relatedTarget))) this.#rowOnEntry = this.#row();
      this.#look();
    });
  }

  /** @param {boolean} isWritten Whether the mod has a line for it. */
  update(isWritten) {
    this.element.classList.toggle("written", isWritten);
    this.reset.hidden = !isWritten;
    const now = this.#signature();
    if (now !== this.#shown && !this.#isEditing) {
      this.#control = makeControl(this.column.form, this.current(), { label: this.label, unit: this.column.unit, key: this.key });
      this.#holder.replaceChildren(this.#control.element);
      this.#refusal.textContent = "";
      this.#rowOnEntry = undefined;
    }
    this.#shown = now;
  }

  /** A control that offers rows is out of date when those change, too. */
  #signature() {
    const offersRows = ["row", "choice"].includes(innerForm(this.column.form).kind);
    const tables = offersRows ? shop.schema.tables.filter(({ name }) => name !== "wave") : [];
    return [this.current(), ...tables.flatMap(({ name }) => rowsOf(name).map((row) => row.name))].join();
  }

  #invalidBox() {
    return [...this.#holder.querySelectorAll("input")].find(({ validity }) => !validity.valid);
  }

  #commit() {
    const value = this.#control?.read();
    if (value === undefined || this.#invalidBox()) return;
    this.#isEditing = true;
    this.#refusal.textContent = tryEdit((mod) => this.#write(mod, value), this.key) ?? "";
    this.#isEditing = false;
  }

  /**
   * @param {import("../mod-text.js").ModText} mod
   * @param {string} value
   */
  #write(mod, value) {
    mod.set(this.key, value);
    writeCompanions(mod, this.key, value, this.#rowOnEntry);
  }

  #row() {
    const [table, row] = this.key.split(".");
    return rowNamed(table, row);
  }

  /** While 99999 was typed, 999 was taken. So the box goes back to what it had before the typing. */
  #refuseInvalid() {
    const box = this.#invalidBox();
    if (!box) return;
    box.value = box.defaultValue;
    notify(box);
    this.#refusal.textContent = say(box.step === "any" ? "bad.number" : "bad.whole", box.min, box.max);
  }

  #reset() {
    this.#shown = "";
    this.#refusal.textContent = tryEdit((mod) => mod.remove((key) => key === this.key)) ?? "";
    find("input:not([tabindex], [hidden]), select, button", HTMLElement, this.#holder).focus();
  }

  /** The game may have a better moment for this field, as for a stage's boss. */
  #look() {
    if (!shop.place || shop.place.field === this.column.name) return;
    shop.place = { ...shop.place, field: this.column.name };
    announce("looked");
  }
}
