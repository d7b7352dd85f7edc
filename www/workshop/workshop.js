// Joins the workshop's parts: the toolbar, the tabs, and the view of the tab that is open.

import { find, make, pill, withAttributes } from "../dom.js";
import { language, say, text } from "../page-text.js";
import "./dropping.js";
import { showNumbers, showRow } from "./form/form.js";
import "./game/screen.js";
import "./game/trial.js";
import { openFirst, openGame } from "./opening.js";
import { ownRowsFirst, relatedRow, rowNamed, tableNamed } from "./rows.js";
import "./sharing.js";
import { announce, games, onChange, shop, tell } from "./shop.js";
import { showCourse } from "./views/course.js";
import { showGallery } from "./views/gallery.js";
import { goToLine, redo, undo } from "./views/text.js";
import { showTimeline } from "./views/timeline.js";
import { nameOf } from "./words.js";

/** What people come for is first. Any other table follows. */
const TAB_ORDER = ["enemy", "wave", "gun", "motion", "attack", "shot"];
/** @type {Record<string, typeof showGallery>} Tables with a picture of their own in place of the gallery. */
const OVERVIEWS = { pipe: showCourse, wave: showTimeline };

const tabs = find("#tabs", HTMLElement);
const panel = find("#panel", HTMLElement);
const overview = find("#overview", HTMLElement);

find("#games", HTMLElement).append(...games.map((game) => pill({ name: "game", value: game.name, onchange: () => openGame(game) }, game.title[language])));
const [undoButton, redoButton] = [find("#undo", HTMLButtonElement), find("#redo", HTMLButtonElement)];
// A button that is disabled loses the focus, so its twin takes it.
undoButton.onclick = () => {
  undo();
  if (undoButton.disabled) redoButton.focus();
};
redoButton.onclick = () => {
  redo();
  if (redoButton.disabled) undoButton.focus();
};

addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.defaultPrevented && event.key.toLowerCase();
  if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
});

tabs.addEventListener("keydown", ({ key, target }) => {
  const all = [...tabs.querySelectorAll("button")];
  const step = { ArrowLeft: all.length - 1, ArrowRight: 1 }[key];
  if (step) all[(all.findIndex((tab) => tab === target) + step) % all.length].click();
});

onChange((change) => {
  if (change === "looked") return;
  // What has the focus may be drawn afresh. Its twin has the same id.
  const focused = document.activeElement;
  const scrolled = overview.querySelector(".strip")?.scrollLeft;
  tell("");
  keepPlaceReal();
  if (change !== "edited") showTabs();
  showFaults();
  showTab(change, scrolled);
  if (focused && !focused.isConnected) (document.getElementById(focused.id) ?? panel).focus({ preventScroll: true });
  if (change !== "edited") panel.scrollTop = 0;
});

find("#workshop", HTMLElement).hidden = false;
panel.tabIndex = -1;
openFirst();

/** The row may have gone, by Undo or from the text. */
function keepPlaceReal() {
  const { place, tab } = shop;
  const isReal = place && rowNamed(place.table, place.row);
  if (isReal ? place.table === tab || tab === "text" : shop.emptyStage) return;
  const row = (isReal && relatedRow(place, tab)) || ownRowsFirst(tab)[0]?.name;
  Object.assign(shop, { place: row && { table: tab, row }, trail: [] });
}

/** @param {string} tab */
function openTab(tab) {
  Object.assign(shop, { tab, trail: [], emptyStage: undefined });
  announce("chosen");
}

function showTabs() {
  const tables = shop.schema.tables.map(({ name }) => name);
  const names = new Set([...TAB_ORDER.filter((name) => tables.includes(name)), ...tables, "numbers", "text"]);
  const hadFocus = tabs.contains(document.activeElement);
  tabs.replaceChildren(...[...names].map((name) => {
    const isOpen = name === shop.tab;
    const tab = make("button", { id: `tab-${name}`, tabIndex: isOpen ? 0 : -1, onclick: () => openTab(name) }, text[`tab.${name}`] ?? nameOf(name));
    return withAttributes(tab, { role: "tab", "aria-selected": isOpen, "aria-controls": panel.id });
  }));
  if (hadFocus) find("[aria-selected=true]", HTMLElement, tabs).focus();
  panel.setAttribute("aria-labelledby", `tab-${shop.tab}`);
  find(`#games [value=${shop.game.name}]`, HTMLInputElement).checked = true;
  find("#workshop", HTMLElement).dataset.game = shop.game.name;
}

/**
 * @param {import("./shop.js").Change} change
 * @param {number | undefined} scrolled How far the overview was scrolled.
 */
function showTab(change, scrolled) {
  const table = tableNamed(shop.tab);
  // With faults the forms show an older text, and an edit there would be a guess.
  Object.assign(find("#rows", HTMLElement), { hidden: shop.tab === "text", inert: shop.faults.length > 0 });
  find("#source", HTMLElement).hidden = shop.tab !== "text";
  overview.replaceChildren(...(table ? (OVERVIEWS[table.name] ?? showGallery)(table) : []));
  scrollOverview(change === "opened" ? 0 : (scrolled ?? 0), change !== "edited");
  if (shop.tab === "numbers") showNumbers();
  else showRow(table && shop.place);
}

/**
 * Only sideways: `scrollIntoView` would move the page too.
 * @param {number} scrolled
 * @param {boolean} showsChosen Whether to bring the chosen row into view.
 */
function scrollOverview(scrolled, showsChosen) {
  const [strip, chosen] = [overview.querySelector(".strip"), overview.querySelector("[aria-current=true]")];
  if (strip) strip.scrollLeft = scrolled;
  if (!strip || !chosen || !showsChosen) return;
  const [view, row] = [strip.getBoundingClientRect(), chosen.getBoundingClientRect()];
  if (row.left < view.left || row.right > view.right) strip.scrollLeft += row.left - view.left - view.width / 2;
}

function showFaults() {
  const items = shop.faults.map(({ line, message }) => {
    const onclick = () => {
      openTab("text");
      goToLine(line);
    };
    return make("li", {}, make("button", { className: "link", onclick }, message));
  });
  const heading = items.length > 0 ? [make("li", {}, make("b", {}, say("faults")))] : [];
  find("#faults", HTMLElement).replaceChildren(...heading, ...items);
}
