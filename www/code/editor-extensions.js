// What an editor for bots can do: colours, indentation, suggestions and keys. The lessons use it too.

import * as cm from "../libraries/code-editor.js";

const MARKS = { javascript: ["markPoint", "markLine", "markBox"], python: ["mark_point", "mark_line", "mark_box"] };

/**
 * @param {import("./types.js").BotLanguage} language
 * @param {string} label What a screen reader calls the editor.
 * @param {EventTarget} events It gets "edit" after each change, and "run" for Ctrl+Enter.
 */
export function editorExtensions(language, label, events) {
  const support = language === "python" ? cm.python() : cm.javascript();
  const run = () => events.dispatchEvent(new Event("run"));
  return [
    support,
    support.language.data.of({ autocomplete: MARKS[language].map((name) => ({ label: name, type: "function" })) }),
    cm.indentUnit.of(language === "python" ? "    " : "  "),
    cm.lineNumbers(),
    cm.lintGutter(),
    cm.history(),
    cm.indentOnInput(),
    cm.bracketMatching(),
    cm.closeBrackets(),
    cm.autocompletion({ icons: false }),
    cm.highlightActiveLine(),
    cm.highlightSpecialChars(),
    cm.syntaxHighlighting(cm.classHighlighter),
    cm.keymap.of([{ key: "Mod-Enter", run }, ...cm.closeBracketsKeymap, ...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap, cm.indentWithTab]),
    cm.EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    cm.EditorView.updateListener.of(({ docChanged }) => docChanged && events.dispatchEvent(new Event("edit"))),
  ];
}
