// Short ways to get at HTML.

import { fetchOk } from "../fetch-ok.js";

/**
 * The first element that matches, where the page is known to have one.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function find(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Reads an HTML file of this site, without showing it.
 * @param {string} url
 */
export async function fetchHtml(url) {
  const response = await fetchOk(url);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
