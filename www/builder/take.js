// Steps 3 and 4: the chosen game as text to copy or as a file to download, and the way to grade it.

import { announce, copyText, find, saveFile } from "../dom.js";
import { IS_SITE_LOCAL, modFragment } from "../mod-files.js";
import { openingTag } from "../pack/markup.js";
import { scormPackage } from "../pack/scorm.js";
import { BUNDLE, readFromSite, standalonePage } from "../pack/single-file.js";
import { language, say } from "../page-text.js";
import { chosenGame, form as choices, readAssignment, readChoices } from "./choices.js";
import { misfit } from "./mod.js";

export const form = find("#take", HTMLFormElement);
const snippet = find("#snippet", HTMLElement);
const problem = find("#problem", HTMLElement);
const outcome = find("#outcome", HTMLElement);
const buttons = { copy: find("#copy", HTMLButtonElement), download: find("#download", HTMLButtonElement) };
/** This is the bundle, except under plain `trunk serve`, which cannot make one. */
const SCRIPT = snippet.dataset.script ?? "";
/** In pixels. A program's page has an editor, its instructions and its output beside the game. */
const USUAL_HEIGHTS = { game: "600", program: "850" };

buttons.copy.addEventListener("click", async () => (outcome.textContent = say(await copyText(snippet))));
buttons.download.addEventListener("click", download);
find("#save-assignment", HTMLElement).onclick = () => {
  const assignment = readAssignment();
  if (assignment) saveFile(new Blob([assignment.file]), `${assignment.terms.title || assignment.terms.game}.properties`);
};

export function showResult() {
  const kind = form.kind.value;
  // A box follows its default until something is put into it.
  form.height.defaultValue = USUAL_HEIGHTS[asksForProgram() ? "program" : "game"];
  for (const part of form.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.split(" ").includes(kind));
  }
  const cause = describeFault() || describeInvalid(form) || describeMissing(kind);
  announce(problem, cause || "");
  buttons.copy.disabled = buttons.download.disabled = Boolean(cause);
  outcome.textContent = "";
  snippet.textContent = cause ? "…" : write(kind);

  const { mod, game } = readChoices();
  find("#grading", HTMLElement).hidden = Boolean(describeFault()) || !readAssignment() || kind === "scorm";
  find("#checker", HTMLAnchorElement).href = address("verify.html", { lang: language, mod, game });
  find("#local", HTMLElement).hidden = buttons.copy.hidden || !IS_SITE_LOCAL;
}

/** What is wrong in step 1, if anything. */
export function describeFault() {
  return describeInvalid(choices) ?? misfit;
}

/**
 * What is wrong with the first box of a form that holds a bad number.
 * @param {HTMLFormElement} within
 */
function describeInvalid(within) {
  const box = [...within.querySelectorAll("input")].find((input) => input.type === "number" && !input.validity.valid && !input.closest("[hidden]"));
  if (!box) return undefined;
  const name = box.getAttribute("aria-label") ?? box.previousElementSibling?.textContent ?? "";
  return say(box.step === "any" ? "problem.number" : "problem.whole", name, box.min, box.max);
}

/**
 * What a download needs and does not have.
 * @param {string} kind
 */
function describeMissing(kind) {
  if (["file", "scorm"].includes(kind) && SCRIPT !== BUNDLE) return say("problem.bundle");
  if (asksForProgram() && !["iframe", "link"].includes(kind)) return say("problem.program");
  if (kind !== "scorm" || readAssignment()) return undefined;
  return say(chosenGame() ? "problem.homework" : "problem.game");
}

function asksForProgram() {
  return readAssignment()?.terms.handIn === "program";
}

/** @param {string} kind */
function write(kind) {
  const attributes = readChoices();
  const height = String(form.height.valueAsNumber);
  if (kind === "link") return address(asksForProgram() ? "code.html" : "index.html", attributes);
  if (kind === "tag") {
    const script = openingTag("script", { src: address(SCRIPT, {}) });
    const element = openingTag("stepcade-game", { ...attributes, home: address("index.html", {}), style: `height: ${height}px` });
    return `${script}</script>\n${element}</stepcade-game>`;
  }
  const src = address(asksForProgram() ? "code.html" : "embed.html", attributes);
  const allow = "fullscreen; gamepad; clipboard-write";
  return `${openingTag("iframe", { src, title: title(), width: "100%", height, allow, style: "border: 0" })}</iframe>`;
}

/**
 * @param {string} file
 * @param {import("../pack/markup.js").Attributes} parameters
 */
function address(file, parameters) {
  const url = new URL(file, location.href);
  const { mod, game, ...others } = parameters;
  if (mod) url.hash = modFragment(mod, game);
  url.search = new URLSearchParams(mod ? others : parameters).toString().replaceAll("%2C", ",");
  return url.href;
}

function title() {
  /** @type {Record<string, string>} */
  const titles = chosenGame()?.title ?? {};
  return readAssignment()?.terms.title || (titles[readChoices().lang ?? language] ?? "Stepcade");
}

async function download() {
  const attributes = readChoices();
  const isScorm = form.kind.value === "scorm";
  const name = `stepcade-${attributes.game ?? "arcade"}${isScorm ? "-scorm.zip" : ".html"}`;
  // An open lab would invite runs that do not count.
  if (isScorm) delete attributes.lab;
  problem.textContent = "";
  outcome.textContent = say("packing");
  try {
    const script = await (await readFromSite(BUNDLE)).text();
    const file = isScorm
      ? await scormPackage(readFromSite, script, { title: title(), attributes })
      : new Blob([await standalonePage(readFromSite, script, attributes)], { type: "text/html" });
    saveFile(file, name);
    outcome.textContent = say("saved", name);
  } catch (error) {
    outcome.textContent = "";
    problem.textContent = say("problem.download", /** @type {Error} */ (error).message);
  }
}
