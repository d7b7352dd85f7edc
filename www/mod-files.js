// How the site's pages pass a mod around: as a link, as a file, and as the workshop's draft.

export const LARGEST_MOD = 256 * 1024;
/** One byte over is enough for the core to refuse any file that is too large. */
const MOST_BYTES = LARGEST_MOD + 1;
/** A link to such a site opens only on this machine. */
export const IS_SITE_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

/**
 * The end of an address that carries a mod. A server would refuse so long an address, but never sees what follows the
 * `#`. The game comes last, so that a link that was cut short gives an error and not half a mod.
 * @param {string} mod
 * @param {string} game
 */
export function modFragment(mod, game) {
  return `#${new URLSearchParams({ mod, game })}`;
}

/**
 * @param {Blob} file
 * @returns {Promise<string>} Its text. Unlike `file.text()`, this also reads UTF-16, as Notepad can save it.
 */
export function readModFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    // UTF-16 takes two bytes for each that the mod has.
    reader.readAsText(file.slice(0, 2 * MOST_BYTES + 2));
  });
}

/**
 * Where the workshop keeps its draft.
 * @param {string} game
 */
export function workshopKey(game) {
  return `stepcade.workshop.${game}`;
}
