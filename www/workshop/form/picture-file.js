// Turns any picture that the browser can show into a PNG that is small enough for a link.

import { make } from "../../dom.js";

/** Twice the size of an ordinary enemy, for sharp screens. */
const LONGEST_SIDE = 128;
/** The size at which the paper around a drawing is cut away. */
const WORKING_SIDE = 512;
/** Sixteen shades each of red, green and blue look the same at this size, and make a much smaller file. */
const SHADE_STEP = 17;
/** How far a colour's red, green and blue may each be from the paper's, and still be paper. */
const PAPER_TOLERANCE = 40;

/**
 * @param {Blob} file
 * @returns {Promise<string>} A `data:` URL.
 */
export async function pictureFromFile(file) {
  const image = make("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const whole = scaled(image, { x: 0, y: 0, width: image.width, height: image.height }, WORKING_SIDE);
  const pixels = whole.getImageData(0, 0, whole.canvas.width, whole.canvas.height);
  cutOutPaper(pixels);
  whole.putImageData(pixels, 0, 0);

  const small = scaled(whole.canvas, drawnPart(pixels), LONGEST_SIDE);
  const shades = small.getImageData(0, 0, small.canvas.width, small.canvas.height);
  shades.data.forEach((shade, index) => (shades.data[index] = Math.round(shade / SHADE_STEP) * SHADE_STEP));
  small.putImageData(shades, 0, 0);
  return small.canvas.toDataURL("image/png");
}

/**
 * A part of a picture on a new canvas.
 * @param {HTMLImageElement | HTMLCanvasElement} picture
 * @param {{x: number, y: number, width: number, height: number}} part
 * @param {number} longestSide
 */
function scaled(picture, { x, y, width, height }, longestSide) {
  const scale = longestSide / Math.max(width, height);
  const canvas = make("canvas", { width: Math.max(Math.round(width * scale), 1), height: Math.max(Math.round(height * scale), 1) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Pixel art stays crisp as it grows, and a vector drawing is drawn at the new size anyway.
  Object.assign(context, { imageSmoothingEnabled: scale < 2, imageSmoothingQuality: "high" });
  context.scale(scale, scale);
  context.drawImage(picture, -x, -y, picture.width, picture.height);
  return context;
}

/**
 * A drawing on white would fly as a white box. If all four corners have one light colour, this makes that colour
 * clear, as far as it reaches from the corners.
 * @param {ImageData} image
 */
function cutOutPaper({ data, width, height }) {
  const paper = data.slice(0, 4);
  const isPaper = (/** @type {number} */ pixel) => paper.every((part, index) => Math.abs(data[4 * pixel + index] - part) <= PAPER_TOLERANCE);
  const waiting = [0, width - 1, width * (height - 1), width * height - 1];
  if (Math.min(...paper) < 200 || !waiting.every(isPaper)) return;
  for (const pixel of waiting) {
    if (!isPaper(pixel)) continue;
    data.fill(0, 4 * pixel, 4 * pixel + 4);
    const x = pixel % width;
    // A pixel above the top or below the bottom is not in `data`, and so is no paper.
    waiting.push(pixel - width, pixel + width, x > 0 ? pixel - 1 : pixel, x < width - 1 ? pixel + 1 : pixel);
  }
}

/**
 * The box around all that is not clear. With an empty margin, an enemy would look smaller than it is.
 * @param {ImageData} image
 */
function drawnPart({ data, width, height }) {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    if (data[4 * pixel + 3] === 0) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  if (right < 0) throw new RangeError("the picture is empty");
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
