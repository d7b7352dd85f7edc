// Writes a zip archive. The builder runs this in a browser, and scripts/build in Node.

const VERSION = 20;
const UTF8_NAMES = 0x800;
const DEFLATE = 8;
/** 1 January 2020, in the format of MS-DOS. With a fixed date, the same files give the same archive. */
const DATE = ((2020 - 1980) << 9) | (1 << 5) | 1;

/**
 * @param {Record<string, BlobPart>} files The contents, by path.
 * @returns {Promise<Blob>}
 */
export async function zip(files) {
  const [entries, directory] = /** @type {Blob[][]} */ ([[], []]);
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, plain] = [new Blob([path]), new Blob([content])];
    const gzipped = await gzip(plain);
    // Gzip is ten bytes of header, the deflated data, and then the checksum and length that zip needs too.
    const [deflated, checksum] = [gzipped.slice(10, -8), gzipped.slice(-8, -4)];
    const description = [
      u16(VERSION, UTF8_NAMES, DEFLATE, 0, DATE),
      checksum,
      u32(deflated.size, plain.size),
      u16(name.size, 0),
    ];
    const entry = new Blob([u32(0x04034b50), ...description, name, deflated]);
    entries.push(entry);
    directory.push(new Blob([u32(0x02014b50), u16(VERSION), ...description, u16(0, 0, 0), u32(0, offset), name]));
    offset += entry.size;
  }
  const end = [u32(0x06054b50), u16(0, 0, entries.length, entries.length), u32(new Blob(directory).size, offset), u16(0)];
  return new Blob([...entries, ...directory, ...end], { type: "application/zip" });
}

/** @param {Blob} content */
function gzip(content) {
  return new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** @param {number[]} numbers Each becomes two bytes, the low one first. */
function u16(...numbers) {
  return new Uint8Array(numbers.flatMap((number) => [number, number >>> 8]));
}

/** @param {number[]} numbers Each becomes four bytes, the lowest first. */
function u32(...numbers) {
  return u16(...numbers.flatMap((number) => [number, number >>> 16]));
}
