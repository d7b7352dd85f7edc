// Keeps the drafts of the workshop and of code.html in this browser, with those that they replaced. docs/storage.md has the format.

const FORMAT = 1;
/** The letters that one key's earlier drafts may have together. A site gets about five million, for scores too. */
const ROOM_FOR_EARLIER = 600_000;
const MOST_EARLIER = 30;

/** @typedef {{text: string, time: number}} Earlier */
/** @typedef {{format: number, text: string, earlier: Earlier[]}} Draft */

/** @type {Map<string, Draft>} What the browser would not store lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {Draft | undefined}
 */
export function loadDraft(key) {
  try {
    const draft = unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "");
    return typeof draft.text === "string" && Array.isArray(draft.earlier) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @param {string} [replaced] A draft to keep among the earlier ones.
 * @returns {boolean} Whether it will outlast the page. Storage may be forbidden or full.
 */
export function saveDraft(key, text, replaced) {
  const before = loadDraft(key)?.earlier.filter((earlier) => earlier.text !== replaced) ?? [];
  const all = [...(replaced ? [{ text: replaced, time: Date.now() }] : []), ...before];
  let room = ROOM_FOR_EARLIER;
  const earlier = all.filter((draft, index) => index === 0 || (room -= draft.text.length) >= 0).slice(0, MOST_EARLIER);
  const draft = { format: FORMAT, text, earlier };
  try {
    localStorage.setItem(key, JSON.stringify(draft));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, draft);
  }
  return !unsaved.has(key);
}
