// Joins pieces of HTML from several files: a <slot name="x"> gives way to the <template data-part="x">.

import { findAll } from "./dom.js";

/** @typedef {Map<string, Node[]>} Parts Pieces of HTML by name. */

/**
 * @param {Document} file
 * @returns {Parts}
 */
export function partsOf(file) {
  const templates = /** @type {HTMLTemplateElement[]} */ (findAll(file, "template[data-part]"));
  return new Map(templates.map(({ dataset, content }) => [dataset.part ?? "", [...content.childNodes]]));
}

/**
 * A part may fill several slots, and have slots of its own. A slot that has no part is left out.
 * @param {ParentNode} root
 * @param {Parts} parts
 */
export function fillSlots(root, parts) {
  for (let slot = root.querySelector("slot"); slot; slot = root.querySelector("slot")) {
    slot.replaceWith(...(parts.get(slot.name) ?? []).map((node) => node.cloneNode(true)));
  }
}
