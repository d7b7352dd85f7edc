// The Text tab. Its editor holds the mod even while it is hidden, so one history undoes typing and forms alike.

import { find, make } from "../../dom.js";
import * as cm from "../../libraries/codemirror.js";
import { say } from "../../page-text.js";
import { ModText } from "../mod-text.js";
import { rowNamed } from "../rows.js";
import { announce, onChange, shop, takeText } from "../shop.js";
import { completeKey } from "./completion.js";

/** Stands in for the thousands of letters of a picture or a sound. */
class FileBadge extends cm.WidgetType {
  /** @param {number} letters */
  constructor(letters) {
    super();
    this.letters = letters;
  }

  toDOM() {
    return make("span", { className: "file-badge" }, say("file.size", Math.ceil(this.letters / 1024)));
  }
}

/** @param {cm.EditorState} state */
function findFiles(state) {
  const files = [...state.doc.toString().matchAll(/(base64,)([\w+/=]{80,})/g)];
  return cm.Decoration.set(files.map(({ index, 1: start, 2: letters }) => {
    const from = index + start.length;
    return cm.Decoration.replace({ widget: new FileBadge(letters.length) }).range(from, from + letters.length);
  }));
}

const fileBadges = cm.StateField.define({
  create: findFiles,
  update: (badges, { docChanged, state }) => (docChanged ? findFiles(state) : badges),
  provide: (field) => [cm.EditorView.decorations.from(field), cm.EditorView.atomicRanges.of(({ state }) => state.field(field))],
});

const extensions = [
  cm.lineNumbers(),
  cm.lintGutter(),
  cm.history(),
  cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]),
  cm.StreamLanguage.define(cm.properties),
  cm.syntaxHighlighting(cm.classHighlighter),
  cm.autocompletion({ override: [completeKey], icons: false }),
  cm.EditorView.lineWrapping,
  cm.EditorView.contentAttributes.of({ "aria-label": say("text.label"), tabindex: "0" }),
  fileBadges,
];

const view = new cm.EditorView({
  parent: find("#text", HTMLElement),
  dispatchTransactions(transactions) {
    view.update(transactions);
    const isEdit = transactions.some(({ docChanged }) => docChanged);
    if (isEdit) takeText(view.state.doc.toString());
    const hasMoved = (isEdit || transactions.some(({ selection }) => selection)) && view.hasFocus && followCursor();
    if (isEdit || hasMoved) announce(isEdit ? "edited" : "looked");
  },
});

/** @type {string | undefined} */
let lastSubject;

onChange((change) => {
  if (change === "opened") find("#built-in", HTMLElement).textContent = shop.schema.builtIn;
  if (change !== "opened" && change !== "edited") return;
  find("#undo", HTMLButtonElement).disabled = cm.undoDepth(view.state) === 0;
  find("#redo", HTMLButtonElement).disabled = cm.redoDepth(view.state) === 0;
  // A moment later, since the editor may be in the middle of a key press.
  queueMicrotask(markFaults);
});

/** @type {Map<string, cm.EditorState>} Each game's text with its history, from when that game was last open. */
const statesOfGames = new Map();

/**
 * Shows another game's text.
 * @param {string} doc
 * @param {string} gameBefore
 */
export function startText(doc, gameBefore) {
  statesOfGames.set(gameBefore, view.state);
  const known = statesOfGames.get(shop.game.name);
  view.setState(doc && known?.doc.toString() === doc ? known : cm.EditorState.create({ doc, extensions }));
  takeText(view.state.doc.toString());
}

/**
 * Replaces only the part that differs, so that the cursor stays where it is.
 * @param {string} text
 * @param {string} [subject] Quick changes to one subject are undone together.
 */
export function replaceText(text, subject) {
  const [before, after] = [shop.text, view.state.toText(text).toString()];
  if (before === after) return;
  let [start, end] = [0, 0];
  while (before[start] === after[start]) start += 1;
  while (end < Math.min(before.length, after.length) - start && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  const isolation = !subject ? "full" : subject !== lastSubject && "before";
  lastSubject = subject;
  // The history joins only changes that touch, so each takes in its whole line.
  const from = view.state.doc.lineAt(start).from;
  view.dispatch({
    changes: { from, to: before.length - end, insert: after.slice(from, after.length - end) },
    annotations: isolation ? cm.isolateHistory.of(isolation) : [],
  });
}

export function undo() {
  cm.undo(view);
}

export function redo() {
  cm.redo(view);
}

/** @param {number} number */
export function goToLine(number) {
  view.dispatch({ selection: { anchor: lineNumbered(number).to }, scrollIntoView: true });
  view.focus();
}

/** @param {number} number A fault of the whole file has 0. */
function lineNumbered(number) {
  return view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
}

function markFaults() {
  view.dispatch(cm.setDiagnostics(view.state, shop.faults.map(({ line, cause }) => {
    const { from, to } = lineNumbered(line);
    return { from, to, severity: "error", message: cause };
  })));
}

/** The game shows the row that the cursor is in. Returns whether that is another one now. */
function followCursor() {
  const line = view.state.doc.lineAt(view.state.selection.main.head).text;
  const [table, row, field] = new ModText(line).entries()[0]?.key.split(".") ?? [];
  const { place } = shop;
  if (!rowNamed(table, row) || (place?.table === table && place.row === row && place.field === field)) return false;
  shop.place = { table, row, field };
  return true;
}
