// The parts of CodeMirror that the workshop uses. scripts/write-libraries.js makes one file of them.

export { autocompletion } from "@codemirror/autocomplete";
export { defaultKeymap, history, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
export { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
export { properties } from "@codemirror/legacy-modes/mode/properties";
export { lintGutter, setDiagnostics } from "@codemirror/lint";
export { EditorState, StateField } from "@codemirror/state";
export { Decoration, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
