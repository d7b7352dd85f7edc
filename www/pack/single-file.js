// Folds the site's files into one page, for places where modules and `fetch` do not work.

import { mustReplace, openingTag } from "./markup.js";

/** @typedef {(path: string) => Promise<Blob>} Read Gives a file of the site. */

/** The element with the core inside it. scripts/bundle-site.js makes it. */
export const BUNDLE = "stepcade.bundle.js";

/** @type {Read} */
export async function readFromSite(path) {
  // Asked afresh, so that the files are all of one release.
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path} (${response.status})`);
  return response.blob();
}

/**
 * embed.html with all that it loads.
 * @param {Read} read
 * @param {string} script The text of the bundle.
 * @param {import("./markup.js").Attributes} attributes The element's. Parameters in the address override them.
 */
export async function standalonePage(read, script, attributes) {
  const files = ["embed.html", "page.css", "page.js", "icon.svg"];
  const [embed, style, pageScript, icon] = await Promise.all(files.map(async (path) => (await read(path)).text()));
  const scripts = [script, pageScript].map((text) => inlineScript(text));

  let page = embed.replace(/<(?:script\b[^>]*><\/script|link\b[^>]*)>\s*/g, "");
  page = mustReplace(page, "<stepcade-game>", openingTag("stepcade-game", attributes));
  const head = `${openingTag("link", { rel: "icon", href: `data:image/svg+xml,${encodeURIComponent(icon)}` })}\n<style>${style}</style>\n`;
  page = mustReplace(page, "</head>", `${head}</head>`);
  return mustReplace(page, "</body>", `${scripts.join("")}</body>`);
}

/**
 * A script's element. What would end it early can only stand in a string, where an escape means the same.
 * @param {string} text
 * @param {import("./markup.js").Attributes} attributes
 */
export function inlineScript(text, attributes = {}) {
  return `${openingTag("script", attributes)}${text.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>\n`;
}
