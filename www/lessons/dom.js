// Short ways to get at HTML.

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
 * Reads an HTML file of this site, without showing it. If the server refuses, the error's `cause` is its status.
 * @param {string} url
 */
export async function fetchHtml(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`, { cause: response.status });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
