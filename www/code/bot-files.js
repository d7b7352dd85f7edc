// Where the code in the editor comes from and goes to: the draft, a starter, a file or a link. None of them runs it.

import { copyText, find, make, onPick, saveFile } from "../dom.js";
import { loadDraft, saveDraft } from "../drafts.js";
import { loadText } from "../language.js";
import { readModFile } from "../mod-files.js";
import { language, say } from "../page-text.js";
import { choiceEvents, choices, choicesAsParameters, choose, chosenCourse, openModFile } from "./choices.js";
import { botFiles } from "./downloads.js";
import { codeInEditor, editorEvents, replaceCode, showDraft } from "./editor.js";
import { showFault, tell } from "./messages.js";

export const FILE_NAMES = { javascript: "bot.js", python: "bot.py" };
const MOST_LETTERS = 256 * 1024;

const [{ starters }, comments] = await Promise.all([botFiles(), loadText(language, "starters")]);
const [opening, sharing] = ["#opening", "#sharing"].map((id) => find(id, HTMLDialogElement));
const picker = find("#bot-file", HTMLInputElement);
/** The key of the draft that is in the editor. */
let key = "";

/** With its comments in the reader's language. */
function starter() {
  const code = starters[choices.game]?.[choices.language].replaceAll("\r", "") ?? "";
  return code.replace(/(#|\/\/) (.*)/g, (_, sign, english) => `${sign} ${comments[english] ?? english}`);
}

/** @param {string} [replaced] A draft to keep among the earlier ones. */
function keepDraft(replaced) {
  find("#unsaved", HTMLElement).textContent = saveDraft(key, codeInEditor(), replaced) ? "" : say("unsaved");
}

/** @param {string} code The draft that it replaces is kept. */
export function openCode(code) {
  const before = codeInEditor();
  replaceCode(code);
  const isWorthKeeping = ![starter(), codeInEditor()].includes(before) && before.trim() !== "";
  if (isWorthKeeping) keepDraft(before);
  showFault();
  tell([say("open.done"), ...(isWorthKeeping ? [say("open.kept")] : [])].join(" "));
}

/** @param {File} file */
async function openFile(file) {
  const ending = file.name.toLowerCase().split(".").pop() ?? "";
  if (ending === "properties") return openModFile(file);
  const code = await readModFile(file);
  if (ending === "java") return tell(say("open.java", file.name));
  if (code.length > MOST_LETTERS || file.size > 2 * MOST_LETTERS) return tell(say("open.large", file.name, MOST_LETTERS / 1024));
  // Notepad may have saved it as bot.py.txt, so the name tells less than the text.
  const isPython = ending === "py" || (ending !== "js" && /^def bot\b/m.test(code));
  if (code.includes("\0") || !(isPython || ending === "js" || /\bbot\s*[(=]/.test(code))) return tell(say("open.other", file.name));
  choose({ language: isPython ? "python" : "javascript" });
  openCode(code);
}

/** @param {string} fragment */
export function openLink(fragment) {
  const { code, ...wanted } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (code === undefined && wanted.mod === undefined) return;
  // Choosing also takes the fragment out of the address, so a reload shows the draft and not the link's code again.
  choose(wanted.game ? { preset: "", rules: "", mod: "", ...wanted } : {});
  if (!wanted.game) tell(say("open.cut"));
  else if (code !== undefined && code.length > MOST_LETTERS) tell(say("open.large", say("share"), MOST_LETTERS / 1024));
  else if (code !== undefined) openCode(code);
}

function offerEarlierDrafts() {
  const items = (loadDraft(key)?.earlier ?? []).map(({ text, time }) => {
    const when = new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const onclick = () => {
      opening.close();
      openCode(text);
    };
    return make("li", {}, make("button", { className: "link", onclick }, say("earlier.draft", when, text.trimEnd().split("\n").length)));
  });
  find("#earlier ul", HTMLElement).replaceChildren(...items);
  find("#earlier", HTMLElement).hidden = items.length === 0;
  opening.showModal();
}

function offerLink() {
  const fragment = new URLSearchParams({ code: codeInEditor(), mod: chosenCourse().mod, ...choicesAsParameters() });
  find("#link", HTMLElement).textContent = `${location.origin}${location.pathname}#${fragment}`;
  find("#copied", HTMLElement).textContent = "";
  sharing.showModal();
}

/** Two tabs show one draft, so that neither can overwrite the other's work. */
function followDraft() {
  replaceCode(loadDraft(key)?.text ?? codeInEditor());
}

choiceEvents.addEventListener("change", () => {
  find("#save", HTMLElement).textContent = say("save", FILE_NAMES[choices.language]);
  const wanted = `stepcade.code.${choices.game}.${choices.language}`;
  if (wanted === key) return;
  showDraft((key = wanted), choices.language, loadDraft(key)?.text ?? starter());
  showFault();
});
editorEvents.addEventListener("edit", () => codeInEditor() !== loadDraft(key)?.text && keepDraft());
addEventListener("storage", (event) => event.key === key && followDraft());
addEventListener("pageshow", ({ persisted }) => persisted && followDraft());
addEventListener("hashchange", () => openLink(location.hash));

find("#open", HTMLElement).onclick = offerEarlierDrafts;
find("#pick", HTMLElement).onclick = () => picker.click();
find("#start-again", HTMLElement).onclick = () => {
  opening.close();
  openCode(starter());
};
find("#share", HTMLElement).onclick = offerLink;
find("#copy", HTMLElement).onclick = async () => (find("#copied", HTMLElement).textContent = say(await copyText(find("#link", HTMLElement))));
find("#save", HTMLElement).onclick = () => saveFile(new Blob([codeInEditor()]), FILE_NAMES[choices.language]);
// Its comments stay in English: Java on Windows may not read a file as UTF-8.
find("#java", HTMLElement).onclick = () => saveFile(new Blob([starters[choices.game].java]), "Bot.java");

/** @param {Iterable<File>} files */
async function openFiles(files) {
  for (const file of [...files]) await openFile(file).catch((error) => tell(`${file.name}: ${error.message}`));
}
onPick(picker, (files) => {
  opening.close();
  return openFiles(files);
});
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  // On its way down, before the editor pastes the file's text.
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === "drop") openFiles(event.dataTransfer.files);
  }, { capture: true });
}
