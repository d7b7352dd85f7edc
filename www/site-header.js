// The links in a page's header: to the site's other pages, and to this page in each other language.

import { make } from "./dom.js";

/** Each page, with the key of its name in pages/site.json. */
const PAGES = {
  "index.html": "nav.play",
  "workshop.html": "nav.workshop",
  "code.html": "nav.code",
  "lessons/index.html": "nav.lessons",
  "builder.html": "nav.embed",
  "verify.html": "nav.verify",
};
/** The site that `publish` makes for a game of one's own has only these. */
const PAGES_OF_OWN_GAME = ["index.html", "builder.html", "verify.html"];

/**
 * The links to pages get a `data-text`, for the caller to fill with words.
 * @param {string} current The page that is open.
 * @param {string} language
 * @param {{tag: string, name: string}[]} offered Every language.
 */
export function showHeader(current, language, offered) {
  /** @param {string} page */
  const address = (page) => new URL(`${page}?lang=${language}`, import.meta.url).href;

  const nav = document.createElement("nav");
  for (const [page, key] of Object.entries(PAGES)) {
    const link = make("a", { href: address(page) });
    link.dataset.text = key;
    link.classList.toggle("arcade-only", !PAGES_OF_OWN_GAME.includes(page));
    if (page === current) link.setAttribute("aria-current", "page");
    nav.append(link);
  }

  const others = make("div", { className: "languages" }, ...linksToOtherLanguages(language, offered));

  document.documentElement.classList.toggle("framed", parent !== window);
  document.querySelector(".site-header .logo")?.setAttribute("href", address("index.html"));
  document.querySelectorAll(".site-header nav, .site-header .languages").forEach((earlier) => earlier.remove());
  document.querySelector(".site-header")?.append(nav, others);
}

/**
 * @param {string} language The one that is showing.
 * @param {{tag: string, name: string}[]} offered Every language.
 */
export function linksToOtherLanguages(language, offered) {
  const others = offered.filter(({ tag }) => tag !== language);
  return others.map(({ tag, name }) => make("a", { className: "language", href: `?lang=${tag}`, lang: tag, hreflang: tag }, name));
}

/**
 * Makes a change of language keep what the reader has chosen on this page.
 * @param {string} query It may end in a fragment.
 */
export function keepAcrossLanguages(query) {
  for (const link of document.querySelectorAll(".site-header .language")) {
    link.setAttribute("href", `?lang=${link.getAttribute("hreflang")}&${query}`);
  }
}
