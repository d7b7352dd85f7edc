// Gives each piece of code its caption and its colours. The pages have it as plain text, which is easy to update.

import { make } from "../dom.js";

/** @type {Record<string, {name: string, comment: string, keywords: string}>} By the ending of a file's name. */
const LANGUAGES = {
  rs: { name: "Rust", comment: "//", keywords: "as const else fn for if in let match mut pub return self struct while" },
  java: { name: "Java", comment: "//", keywords: "boolean class double else enum false final for if int new null record return this true var void" },
  py: { name: "Python", comment: "#", keywords: "and class def else False for from global if import in is None not or return self True" },
  js: { name: "JavaScript", comment: "//", keywords: "const else false for function if let null of return this true" },
  properties: { name: "", comment: "#", keywords: "enemy gun motion wave" },
  sh: { name: "", comment: "#", keywords: "cargo cd rustup stepcade trunk" },
};
const CLASSES = ["", "comment", "keyword", "number"];

/** @param {HTMLElement} pre It has `data-source`, the path of the file that it quotes, or else `data-language`. */
export function highlight(pre) {
  const { source = "", language = source.split(".").at(-1) ?? "" } = pre.dataset;
  const { name, comment, keywords } = LANGUAGES[language];
  const token = new RegExp(`(${comment}.*|…)|\\b(${keywords.replaceAll(" ", "|")})\\b|\\b(\\d+(?:\\.\\d+)?)\\b`);
  const lines = (pre.textContent ?? "").split("\n").map((line) => colouredLine(line, token));
  pre.replaceChildren(make("code", {}, ...lines));

  const caption = Boolean(name || source) && make("figcaption", {}, make("b", {}, name), " ", source);
  const box = make("figure", { className: `source ${source ? "quoted" : language}` }, caption);
  pre.replaceWith(box);
  box.append(pre);
}

/**
 * Each line is a block, so that on a phone it wraps under its own indent.
 * @param {string} source
 * @param {RegExp} token
 */
function colouredLine(source, token) {
  // `split` gives the plain text and then one entry for each group of the pattern, over and over.
  const pieces = source.split(token).map((text = "", index) => {
    const className = CLASSES[index % CLASSES.length];
    return className && text ? make("span", { className }, text) : text;
  });
  const line = make("span", { className: "line" }, ...pieces, "\n");
  line.style.setProperty("--hang", `${source.search(/\S|$/) + 2}ch`);
  return line;
}
