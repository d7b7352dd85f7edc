// Keeps each game's draft in this browser, with those that it replaced. docs/storage.md has the format.

const FORMAT = 1;
/** The letters that a game's earlier drafts may have together. A site gets about five million, for scores too. */
const ROOM_FOR_EARLIER = 600_000;
const MOST_EARLIER = 30;

/** @typedef {{text: string, time: number}} Earlier */
/** @typedef {{format: number, text: string, earlier: Earlier[]}} Draft */

/** @param {string} game */
export function keyOf(game) {
  return `stepcade.workshop.${game}`;
}

/** @type {Map<string, Draft>} What the browser would not store lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {string} game
 * @returns {Draft | undefined}
 */
export function loadDraft(game) {
  try {
    const draft = unsaved.get(game) ?? JSON.parse(localStorage.getItem(keyOf(game)) ?? "");
    return typeof draft.text === "string" && Array.isArray(draft.earlier) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} game
 * @param {string} text
 * @param {string} [replaced] A draft to keep among the earlier ones.
 * @returns {boolean} Whether it will outlast the page. Storage may be forbidden or full.
 */
export function saveDraft(game, text, replaced) {
  const before = loadDraft(game)?.earlier.filter((earlier) => earlier.text !== replaced) ?? [];
  const all = [...(replaced ? [{ text: replaced, time: Date.now() }] : []), ...before];
  let room = ROOM_FOR_EARLIER;
  const earlier = all.filter((draft, index) => index === 0 || (room -= draft.text.length) >= 0).slice(0, MOST_EARLIER);
  const draft = { format: FORMAT, text, earlier };
  try {
    localStorage.setItem(keyOf(game), JSON.stringify(draft));
    unsaved.delete(game);
  } catch {
    unsaved.set(game, draft);
  }
  return !unsaved.has(game);
}
