// The editor, with the student's mistake marked in it.

import { find } from "../dom.js";
import * as cm from "../libraries/code-editor.js";
import { say } from "../page-text.js";
import { editorExtensions } from "./editor-extensions.js";

/** @typedef {import("./types.js").BotLanguage} BotLanguage */

/** Sends "edit" after each change, and "run" for Ctrl+Enter. */
export const editorEvents = new EventTarget();

const view = new cm.EditorView({ parent: find("#editor", HTMLElement) });
/** @type {Map<string, cm.EditorState>} Each draft with its history, from when it was last open. */
const states = new Map();
let nameInView = "";

export function codeInEditor() {
  return view.state.doc.toString();
}

/**
 * Shows another draft.
 * @param {string} name
 * @param {BotLanguage} language
 * @param {string} doc
 */
export function showDraft(name, language, doc) {
  states.set(nameInView, view.state);
  const known = states.get((nameInView = name));
  view.setState(known?.doc.toString() === doc ? known : cm.EditorState.create({ doc, extensions: editorExtensions(language, say("editor"), editorEvents) }));
}

/**
 * One undo takes this back.
 * @param {string} code
 */
export function replaceCode(code) {
  if (view.state.toText(code).eq(view.state.doc)) return;
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code }, annotations: cm.isolateHistory.of("full") });
}

/**
 * @param {number} [line] Without one, nothing is marked.
 * @param {string} [message]
 */
export function markLineInEditor(line, message = "") {
  const marked = (line ? [lineNumbered(line)] : []).map(({ from, to, text }) => ({ from: from + Math.max(text.search(/\S/), 0), to }));
  const diagnostics = marked.map((range) => /** @type {const} */ ({ ...range, severity: "error", message }));
  view.dispatch(cm.setDiagnostics(view.state, diagnostics), { effects: marked.map(({ from }) => cm.EditorView.scrollIntoView(from)) });
}

/** @param {number} line */
export function goToLine(line) {
  view.dispatch({ selection: { anchor: lineNumbered(line).to }, scrollIntoView: true });
  view.focus();
}

/** @param {number} number */
function lineNumbered(number) {
  return view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
}
