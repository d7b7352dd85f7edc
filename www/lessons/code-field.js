// The place where a bot is written: a textarea for each language, of which the chosen one shows.

import { find } from "./dom.js";

/** @param {HTMLFormElement} form */
export function prepareCodeField(form) {
  const box = find(form, ".code-field");
  const areas = [...box.querySelectorAll("textarea")];

  function showChosenLanguage() {
    const language = new FormData(form).get("language");
    for (const area of areas) area.disabled = area.dataset.language !== language;
  }
  form.addEventListener("input", showChosenLanguage);
  form.addEventListener("restored", showChosenLanguage);
  showChosenLanguage();

  // The real editor is large, so it comes only when the reader does. If it cannot come, the textareas serve.
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    const editors = await import("./code-editor.js").catch(() => undefined);
    if (editors) areas.forEach(editors.coverWithEditor);
  }, { rootMargin: "400px" });
  observer.observe(box);
}
