// Turns any sound that the browser can play into a WAV file that is small enough for a link.

const SAMPLES_PER_SECOND = 11025;
const LONGEST_SECONDS = 1.5;
const FADE_SAMPLES = 200;
/** A whole song would take long to decode, for the sake of its first second. */
const LARGEST_FILE = 16 * 1024 * 1024;
/** About as loud as the game's own sounds. */
const PEAK = 0.6;

/**
 * @param {Blob} file
 * @returns {Promise<string>} A `data:` URL.
 */
export async function soundFromFile(file) {
  if (file.size > LARGEST_FILE) throw new RangeError("the file is too large");
  const decoded = await new OfflineAudioContext(1, 1, SAMPLES_PER_SECOND).decodeAudioData(await file.arrayBuffer());
  const all = decoded.getChannelData(0);
  const peak = all.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0.001);
  // A recording begins and ends with silence.
  const isHeard = (/** @type {number} */ sample) => Math.abs(sample) > peak / 20;
  const start = Math.max(all.findIndex(isHeard), 0);
  const heard = all.slice(start, Math.min(all.findLastIndex(isHeard) + FADE_SAMPLES, start + LONGEST_SECONDS * SAMPLES_PER_SECOND));
  const samples = Uint8Array.from(heard, (sample, index) => {
    const fade = Math.min((heard.length - index) / FADE_SAMPLES, 1);
    return Math.round(128 + 127 * (sample / peak) * PEAK * fade);
  });
  return `data:audio/wav;base64,${btoa(wavHeader(samples.length) + String.fromCharCode(...samples))}`;
}

/**
 * For one channel of 8-bit samples.
 * @param {number} length
 */
function wavHeader(length) {
  /** @type {(size: number, ...numbers: number[]) => string} Each number as so many bytes, the lowest first. */
  const bytes = (size, ...numbers) => numbers.map((n) => String.fromCharCode(n & 255, (n >> 8) & 255, (n >> 16) & 255, n >> 24).slice(0, size)).join("");
  const format = bytes(2, 1, 1) + bytes(4, SAMPLES_PER_SECOND, SAMPLES_PER_SECOND) + bytes(2, 1, 8);
  return `RIFF${bytes(4, 36 + length)}WAVEfmt ${bytes(4, format.length)}${format}data${bytes(4, length)}`;
}
