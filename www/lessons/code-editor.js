// Lays the editor of code.html over a textarea. The textarea stays the form's field, and the two keep one text.

import { editorExtensions } from "../code/editor-extensions.js";
import { make } from "../dom.js";
import * as cm from "../libraries/code-editor.js";
import { enter } from "./answers.js";

const FILLS_ITS_BOX = cm.EditorView.theme({ "&": { position: "absolute !important", inset: "0" } });

/** @param {HTMLTextAreaElement} area */
export function coverWithEditor(area) {
  // In a shadow root CodeMirror needs no <style> element, which a strict security policy would forbid.
  const host = make("div", { className: "editor" });
  const root = host.attachShadow({ mode: "open" });
  const parent = make("div", { id: "editor" });
  const styles = make("link", { rel: "stylesheet", href: new URL("../code/editor.css", import.meta.url).href });
  root.append(styles, parent);
  const hadFocus = area === document.activeElement;
  area.after(host);
  area.classList.add("covered");

  const events = new EventTarget();
  const language = area.dataset.language === "python" ? "python" : "javascript";
  const view = new cm.EditorView({
    root,
    parent,
    doc: area.value,
    selection: hadFocus ? { anchor: area.selectionStart, head: area.selectionEnd } : undefined,
    extensions: [editorExtensions(language, area.getAttribute("aria-label") ?? "", events), cm.EditorView.lineWrapping, FILLS_ITS_BOX],
  });
  styles.onload = () => view.requestMeasure();
  if (hadFocus) view.focus();

  const isInStep = () => view.state.doc.toString() === area.value;
  const followArea = () => isInStep() || view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: area.value } });
  area.addEventListener("input", followArea);
  area.addEventListener("restored", followArea);
  events.addEventListener("edit", () => isInStep() || enter(area, view.state.doc.toString()));
  events.addEventListener("run", () => area.form?.requestSubmit());
}
