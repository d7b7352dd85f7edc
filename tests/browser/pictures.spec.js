// The pixels that a game of one's own gets from sheets, maps, labels and SVG files.

import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { frames, openWithClock } from "./support/clock.js";
import { fieldOf, noticeOf } from "./support/game.js";
import { expect, ROOT, test } from "./support/index.js";
import { newGame } from "./support/source.js";

const GALLERY = join(ROOT, "tests/cases/gallery");
let folder;

// In one worker, so that it is built once. No pixel of the field is a whole number of the screen's.
test.describe.configure({ mode: "default" });
test.use({ viewport: { width: 333, height: 500 }, deviceScaleFactor: 1.5 });

test.beforeAll(async () => {
  test.setTimeout(1_200_000);
  folder = await mkdtemp(join(tmpdir(), "stepcade-"));
  const { crate, inCrate } = await newGame(folder, "gallery", "--engine", ROOT);
  await cp(GALLERY, join(crate, "src"), { recursive: true });
  await inCrate(["trunk", "build"]);
});
test.afterAll(() => rm(folder, { recursive: true }));
test.beforeEach(({ site }) => void (site.folder = join(folder, "gallery/dist")));

async function show(page, number) {
  const game = await openWithClock(page, `game=gallery&tuning=show=${number}`);
  // The browser decodes a PNG in its own time.
  await expect.poll(async () => (await frames(game, 2), (await colorsIn(game)).join())).not.toBe("255,255,255");
  return game;
}

/** Every colour in a column of the field, between two shares of its width. */
function colorsIn(game, from = 0, to = 1) {
  return fieldOf(game).evaluate((canvas, [from, to]) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width * from, 0, canvas.width * (to - from), canvas.height);
    return [...new Set(Array.from({ length: data.length / 4 }, (_, at) => data.slice(at * 4, at * 4 + 3).join()))].sort();
  }, [from, to]);
}

/** Each frame of the sheet is a chessboard with one red and green, and two blues. */
const redAndGreen = (frame) => `${30 * frame},${200 - 20 * frame}`;
const withoutBlue = (colors) => [...new Set(colors.map((color) => color.replace(/,\d+$/, "")))];

test("a sheet of 4 by 2 is cut row by row, and pixel art has only its own colours", async ({ page }) => {
  const game = await show(page, 0);
  const all = Array.from({ length: 8 }, (_, frame) => [`${redAndGreen(frame)},0`, `${redAndGreen(frame)},200`]);
  expect(await colorsIn(game)).toEqual(all.flat().sort());
  for (const [frame, colors] of all.entries()) expect(await colorsIn(game, (frame + 0.1) / 8, (frame + 0.9) / 8)).toEqual(colors);
});

test("no frame bleeds into another when it is smoothed, and a map has no seams", async ({ page }) => {
  const frames = withoutBlue(await colorsIn(await show(page, 1))).filter((color) => color !== "255,255");
  expect(frames.sort()).toEqual(Array.from({ length: 8 }, (_, frame) => redAndGreen(frame)).sort());
  expect(withoutBlue(await colorsIn(await show(page, 2)))).toEqual([redAndGreen(5)]);
});

test("two sprites of one name keep their own pictures", async ({ page }) => {
  const game = await show(page, 3);
  expect([await colorsIn(game, 0.1, 0.4), await colorsIn(game, 0.6, 0.9)]).toEqual([["255,0,0"], ["0,0,255"]]);
});

test("a label has its values, its lines and its alignment", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (words, x, y, widest) {
      window.written.add([words, this.textAlign, ...[x, y].map((at) => Math.round((at * 128) / this.canvas.width))].join(" "));
      fillText.call(this, words, x, y, widest);
    };
  });
  await show(page, 4);
  expect(await page.evaluate(() => [...window.written])).toEqual([
    "Level 2 left 4 10", "第 2 关 left 4 23", "跳上平台 right 124 60", "再跳下 right 124 73", "来。 right 124 86",
  ]);
});

test("an SVG from Inkscape looks as the browser itself draws it", async ({ page }) => {
  const game = await show(page, 5);
  await expect(noticeOf(game)).toBeHidden();
  const differing = await fieldOf(game).evaluate(async (canvas, svg) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const { width, height } = canvas;
    const own = Object.assign(new OffscreenCanvas(width, height).getContext("2d"), { fillStyle: "white" });
    own.fillRect(0, 0, width, height);
    own.drawImage(image, 0, 0, width, height);
    const [expected, drawn] = [own, canvas.getContext("2d")].map((context) => context.getImageData(0, 0, width, height).data);
    return expected.filter((value, at) => Math.abs(value - drawn[at]) > 16).length / expected.length;
  }, await readFile(join(GALLERY, "inkscape.svg"), "utf8"));
  expect(differing).toBeLessThan(0.002);
});

test("an SVG that cannot be drawn says why, on the page", async ({ page }) => {
  const causes = ["words shows as a plain box: <text> is not supported", 'filter="url(#f)" is not supported', "it refers to #a", "not a well-formed SVG"];
  for (const [index, cause] of causes.entries()) await expect(noticeOf(await show(page, 6 + index))).toContainText(cause);
});
