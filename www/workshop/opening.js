// Where a mod comes from: the draft, an example, a file or a link.

import { find, make, onPick } from "../dom.js";
import { loadDraft, saveDraft } from "../drafts.js";
import { fetchOk } from "../fetch-ok.js";
import { LARGEST_MOD, readModFile, workshopKey } from "../mod-files.js";
import { language, say } from "../page-text.js";
import { keepAcrossLanguages } from "../site-header.js";
import { ownRowsFirst } from "./rows.js";
import { announce, core, games, onChange, shop, takeText, tell } from "./shop.js";
import { replaceText, startText } from "./views/text.js";

/** @type {Record<string, string[]>} The files in assets/mods. The workshop opens on a game's first. */
const EXAMPLES = {
  flappy: ["switchback", "moon"],
  planes: ["hornets", "fireworks"],
  brawler: ["frog-pond", "cup-final"],
};
/** @type {Record<string, string>} */
const FIRST_TABS = { flappy: "pipe", planes: "enemy", brawler: "enemy" };

const dialog = find("#opening", HTMLDialogElement);
const picker = find("#file", HTMLInputElement);
/** @type {Map<string, string>} The text of each example, by its name. */
const examples = new Map(await Promise.all(Object.entries(EXAMPLES).flatMap(([game, names]) => names.map(async (name) => {
  const response = await fetchOk(`mods/${game}/${name}.properties`);
  return /** @type {[string, string]} */ ([name, (await response.text()).replaceAll("\r", "")]);
}))));

find("#open", HTMLElement).onclick = offerStarts;
find("#pick", HTMLElement).onclick = () => picker.click();
onPick(picker, (files) => {
  dialog.close();
  return openFiles(files);
});
addEventListener("hashchange", openLink);

// Two tabs show one draft, so that neither can overwrite the other's work.
addEventListener("storage", ({ key }) => key === workshopKey(shop.game.name) && followDraft());
addEventListener("pageshow", ({ persisted }) => persisted && followDraft());
onChange((change) => change === "edited" && shop.text !== loadDraft(workshopKey(shop.game.name))?.text && save(shop.text));

export function openFirst() {
  const wanted = new URLSearchParams(location.search).get("game");
  openGame(games.find(({ name }) => name === wanted) ?? games.find(({ name }) => name === "planes") ?? games[0]);
  openLink();
}

/** @param {import("../types.js").GameInfo} game */
export function openGame(game) {
  const text = loadDraft(workshopKey(game.name))?.text ?? examples.get(EXAMPLES[game.name]?.[0]) ?? "";
  const gameBefore = shop.game.name;
  Object.assign(shop, { game, schema: core.modSchema({ game: game.name }) });
  // If the draft has faults, the game shows what is built in.
  takeText("");
  startText(text, gameBefore);
  history.replaceState(null, "", `?lang=${language}&game=${game.name}${location.hash}`);
  keepAcrossLanguages(`game=${game.name}`);
  showFromTheTop();
}

/**
 * Opens the first that is a mod, since the workshop holds one at a time, and says what became of them.
 * @param {File[]} files
 */
export async function openFiles(files) {
  const refusals = [];
  for (const file of files) {
    const { words, isOpen } = await openFile(file).catch((error) => ({ words: `${file.name}: ${error.message}`, isOpen: false }));
    if (isOpen) return tell([say(files.length > 1 ? "open.oneOf" : "open.done", file.name, files.length), words].join(" ").trim());
    refusals.push(words);
  }
  if (refusals.length > 0) tell(refusals[0]);
}

/** @param {File} file */
async function openFile(file) {
  const refuse = (/** @type {string} */ words) => ({ words, isOpen: false });
  const text = await readModFile(file);
  if (/\.(zip|rar|7z|t?gz)$/i.test(file.name)) return refuse(say("open.zip", file.name));
  const countFaults = (/** @type {import("../types.js").GameInfo} */ { name }) => core.readMod({ game: name, mod: text }).faults.length;
  // A mod does not name its game, so it goes to the one that understands most of it.
  const [game] = [shop.game, ...games].sort((a, b) => countFaults(a) - countFaults(b));
  if (text.length > LARGEST_MOD || text.includes("\0")) {
    return refuse(`${file.name}: ${core.readMod({ game: game.name, mod: text, lang: language }).faults[0].message}`);
  }
  if (/^\s*stepcade-\d/.test(text)) return refuse(say("open.replay", file.name));
  return { words: openMod(game, text) ? say("open.kept") : "", isOpen: true };
}

function openLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [mod, game] = [link.get("mod"), games.find(({ name }) => name === link.get("game"))];
  if (mod === null) return;
  // A reload must show the draft, and not the link's mod again.
  history.replaceState(null, "", location.search);
  if (game) openMod(game, mod);
  else tell(say("open.cut"));
}

/**
 * The draft that it replaces is kept. Returns whether there was one.
 * @param {import("../types.js").GameInfo} game
 * @param {string} text
 */
function openMod(game, text) {
  if (game !== shop.game) openGame(game);
  const isWorthKeeping = shop.text.trim() !== "" && shop.text !== text && ![...examples.values()].includes(shop.text);
  if (isWorthKeeping) save(shop.text, shop.text);
  replaceText(text);
  showFromTheTop();
  if (isWorthKeeping) tell(say("open.kept"));
  return isWorthKeeping;
}

function showFromTheTop() {
  const table = FIRST_TABS[shop.game.name] ?? shop.schema.tables[0]?.name ?? "numbers";
  const [row] = ownRowsFirst(table);
  Object.assign(shop, { tab: shop.faults.length > 0 ? "text" : table, place: row && { table, row: row.name }, trail: [], emptyStage: undefined });
  announce("opened");
}

/** @type {(text: string, replaced?: string) => void} */
function save(text, replaced) {
  find("#unsaved", HTMLElement).textContent = saveDraft(workshopKey(shop.game.name), text, replaced) ? "" : say("unsaved");
}

function followDraft() {
  replaceText(loadDraft(workshopKey(shop.game.name))?.text ?? shop.text, "another tab");
}

function offerStarts() {
  /** @type {(text: string, className: string, ...words: (Node | string)[]) => HTMLElement} */
  const offer = (text, className, ...words) => {
    const onclick = () => {
      dialog.close();
      openMod(shop.game, text);
    };
    return make("li", {}, make("button", { className, onclick }, ...words));
  };
  const starts = [...(EXAMPLES[shop.game.name] ?? []), "plain"].map((name) =>
    offer(examples.get(name) ?? "", "card", make("b", {}, say(`start.${name}`)), make("small", {}, say(`start.${name}.about`))),
  );
  const earlier = (loadDraft(workshopKey(shop.game.name))?.earlier ?? []).map(({ text, time }) => {
    const when = new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    return offer(text, "link", say("earlier.draft", when, core.keysIn(text).length, newestRowsIn(text).join(", ")));
  });
  find("#starts", HTMLElement).replaceChildren(...starts);
  find("#earlier ul", HTMLElement).replaceChildren(...earlier);
  find("#earlier", HTMLElement).hidden = earlier.length === 0;
  dialog.showModal();
}

/**
 * New rows go to the end of a mod, so these tell a draft from the example that it began as.
 * @param {string} text
 */
function newestRowsIn(text) {
  return [...new Set(core.keysIn(text).map(({ key }) => key.split(".").slice(0, 2).join(" ")))].slice(-3);
}
