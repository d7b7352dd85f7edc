// Short ways to find and to make elements, for the pages other than the arcade.

/**
 * The first match, which must exist and be of this type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * A new element. Strings among its children are always text, never HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<GlobalEventHandlers> & Record<string, unknown>} properties
 * @param {(Node | string | false | undefined)[]} children Those that are false or undefined are left out.
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * Sets attributes that have no properties, such as SVG's and, in older browsers, ARIA's.
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number | boolean>} attributes
 */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * A radio button that site.css shows as a pill.
 * @param {Partial<GlobalEventHandlers> & Record<string, unknown>} properties
 * @param {string} words
 */
export function pill(properties, words) {
  return make("label", {}, make("input", { type: "radio", ...properties }), make("span", {}, words));
}

/**
 * @param {HTMLInputElement} picker
 * @param {(files: File[]) => unknown} take
 */
export function onPick(picker, take) {
  picker.addEventListener("change", async () => {
    await take([...(picker.files ?? [])]);
    // Otherwise picking the same file again would be no change.
    picker.value = "";
  });
}

/**
 * Writes into a status or an alert, unless it says that already: it is read out whenever it is written.
 * @param {Element} element
 * @param {string} words
 */
export function announce(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function saveFile(file, name) {
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}

/**
 * Copies an element's text, or else selects it: a page without HTTPS has no clipboard.
 * @param {HTMLElement} element
 * @returns {Promise<"copied" | "selected">}
 */
export async function copyText(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return "copied";
  } catch {
    getSelection()?.selectAllChildren(element);
    return "selected";
  }
}
