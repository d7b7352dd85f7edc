// Small tools for writing HTML and XML, and for rewriting the site's own files.

/** @typedef {Record<string, string>} Attributes */

/**
 * Line breaks are escaped too, because Markdown and course editors change them.
 * @param {string} text
 */
export function escape(text) {
  return text.replace(/[&<>"\n]/g, (sign) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot", "\n": "#10" }[sign]};`);
}

/**
 * @param {string} name
 * @param {Attributes} attributes
 */
export function openingTag(name, attributes) {
  const written = Object.entries(attributes).map(([key, value]) => (value ? ` ${key}="${escape(value)}"` : ` ${key}`));
  return `<${name}${written.join("")}>`;
}

/**
 * Replaces the first match, and throws if there is none: a file that has changed must not be packed wrongly.
 * @param {string} text
 * @param {string | RegExp} pattern
 * @param {string} replacement Taken as it is, dollar signs included.
 */
export function mustReplace(text, pattern, replacement) {
  const replaced = text.replace(pattern, () => replacement);
  if (replaced === text && text.replace(pattern, "") === text) {
    throw new Error(`expected ${pattern} in the file that starts with ${JSON.stringify(text.slice(0, 60))}`);
  }
  return replaced;
}
