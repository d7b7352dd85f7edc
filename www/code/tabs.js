// The tabs under the editor.

import { find } from "../dom.js";

const tabs = [...document.querySelectorAll("#results [role=tab]")].filter((tab) => tab instanceof HTMLElement);
/** @param {HTMLElement} tab */
const nameOf = (tab) => tab.getAttribute("aria-controls") ?? "";

/** @param {string} name The id of its panel. */
export function showTab(name) {
  for (const tab of tabs) {
    const isChosen = nameOf(tab) === name;
    tab.setAttribute("aria-selected", String(isChosen));
    tab.tabIndex = isChosen ? 0 : -1;
    find(`#${nameOf(tab)}`, HTMLElement).hidden = !isChosen;
  }
}

tabs.forEach((tab, index) => {
  find(`#${nameOf(tab)}`, HTMLElement).setAttribute("aria-label", tab.textContent ?? "");
  tab.onclick = () => showTab(nameOf(tab));
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && tabs.at((index + step) % tabs.length);
    if (!next) return;
    showTab(nameOf(next));
    next.focus();
  };
});
