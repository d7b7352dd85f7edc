// What the tests of the lab, of replays and of the replay checker share.

import { readFileSync } from "node:fs";
import { button, stateOf } from "./game.js";

export const tickOf = async (game) => (await stateOf(game)).tick;
export const labButton = (game, name) => button(game.locator(".lab"), name);

/** Has the built-in bot record some ticks on seed 7, and leaves the run paused, in a person's hands. */
export function record(game, ticks) {
  return game.evaluate((element, ticks) => {
    element.start({ seed: 7, paused: true });
    element.bot = true;
    element.step(ticks);
    element.bot = null;
  }, ticks);
}

/** The playfield, once it has been painted. */
export function picture(game) {
  return game.evaluate(async (element) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return element.shadowRoot.querySelector(".field > canvas").toDataURL();
  });
}

/** The colour of the playfield at a point of a field that is `width` wide, as `#rrggbb`. */
export function colourAt(game, { x, y }, width = 400) {
  return game.locator(".field > canvas").evaluate((canvas, [x, y]) => {
    const { data } = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.width, 1, 1);
    return `#${[...data.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  }, [x / width, y / width]);
}

export const middle = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });

/** Drops files and folders from the disk on the middle of something, as the system would. */
export async function drop(locator, files) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await locator.page().context().newCDPSession(locator.page());
  const drag = { x: x + width / 2, y: y + height / 2, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, ...drag });
  }
}

/** The name and the text of the file that a click downloads. */
export async function download(locator) {
  const [file] = await Promise.all([locator.page().waitForEvent("download"), locator.click()]);
  return { name: file.suggestedFilename(), path: await file.path(), text: readFileSync(await file.path(), "utf8") };
}

export const TOOLS = ["timeline", "tuning", "hitboxes", "states", "loop", "bot"];
export const number = (game, name) => game.getByRole("textbox", { name, exact: true });
export const slider = (game, name) => game.getByRole("slider", { name, exact: true });

/** Presses a tool's tab, in any language, and waits for the tool. */
export async function chooseTab(game, tool) {
  await game.locator(`.chips [value=${tool}]`).click();
  await game.locator(`.${tool}[data-tab]`).waitFor();
}

/** Runs in the page and takes the element. Lists what is cut off, too small to read or to hit, or scrolls by itself. */
export function findLabFaults({ shadowRoot }, leastTarget) {
  const lab = shadowRoot.querySelector(".lab");
  const [edges, faults] = [lab.getBoundingClientRect(), []];
  for (const part of lab.querySelectorAll(":not(svg, svg *)")) {
    const [{ left, right, width, height }, style] = [part.getBoundingClientRect(), getComputedStyle(part)];
    if (width === 0) continue;
    const note = (fault) => faults.push(`${fault}: ${part.outerHTML.slice(0, 90)}`);
    const hasWords = [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if ((hasWords || part.matches("figure div")) && parseFloat(style.fontSize) < 14) note("small print");
    if (left < edges.left - 1 || right > edges.right + 1) note("beyond the edge");
    if (part.matches("button, .tools") && part.scrollWidth > part.clientWidth + 1) note("cut off");
    if (part.matches("button, summary, .slider, .switch, [name=number]") && Math.min(width, height) < leastTarget) note("small target");
    if (!part.matches(".tools") && /auto|scroll/.test(style.overflowY)) note("a second scroller");
  }
  return faults;
}
