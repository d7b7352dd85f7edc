// Collects what a teacher picks or drops, with the paths that the table shows.

/** @typedef {import("./types.js").HandIn} HandIn */

/**
 * @param {Iterable<File>} files
 * @returns {HandIn[]}
 */
export function picked(files) {
  return inOrder([...files].map((file) => ({ path: (file.webkitRelativePath || file.name).split("/"), file })));
}

/**
 * The files of a drop, and those in its folders at any depth.
 * @param {DataTransfer} carried
 * @returns {Promise<HandIn[]>}
 */
export async function dropped(carried) {
  // The items are gone after the first await.
  const found = [...carried.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? walk(entry) : picked(file ? [file] : []);
  });
  return inOrder((await Promise.all(found)).flat());
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<HandIn[]>}
 */
async function walk(entry) {
  const path = entry.fullPath.slice(1).split("/");
  try {
    if (entry.isFile) {
      return [{ path, file: await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail)) }];
    }
    const [reader, found] = [/** @type {FileSystemDirectoryEntry} */ (entry).createReader(), /** @type {Promise<HandIn[]>[]} */ ([])];
    // A reader gives a hundred entries at a time, and then none.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
      if (entries.length === 0) return (await Promise.all(found)).flat();
      found.push(...entries.map(walk));
    }
  } catch (error) {
    return [{ path, file: String(error) }];
  }
}

/**
 * By name within each folder, as the command has them.
 * @param {HandIn[]} handIns
 */
function inOrder(handIns) {
  const key = (/** @type {HandIn} */ { path }) => path.join("\0");
  return handIns.sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
}
