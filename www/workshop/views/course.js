// Flappy's course from the side, with gaps to drag.

import { make, withAttributes } from "../../dom.js";
import { say } from "../../page-text.js";
import { writeRow } from "../add-row.js";
import { edit, editRow } from "../edit.js";
import { freeName, rowNamed, rowsOf } from "../rows.js";
import { choose, shop } from "../shop.js";
import { titleOf } from "../words.js";
import { makeDraggable, snap } from "./drag.js";
import { heading, rowButton } from "./gallery.js";
import { thumbnailOf } from "./thumbnail.js";

/** The course's height on the page, without its ground. */
const HEIGHT = 220;
const MARGIN = 24;
/** The least of a pipe that shows, as in the game. */
const SHORTEST_PIPE = 20;
const SMALLEST_GAP = 30;
const BADGE_SIZE = "22px";

/**
 * A pipe as the game makes it, where its kind of tower and then the tuning fill in for "none".
 * @param {import("../types.js").Row} row
 */
export function pipeOf({ values }) {
  const [{ numbers }, kind] = [shop.reading, rowNamed("tower", values.tower)];
  const ofKind = (/** @type {string} */ field) => Number(kind?.values[field]) || 0;
  const gap = Number(values.gap) || Math.max(numbers.pipe_gap + ofKind("extra_gap"), SMALLEST_GAP);
  const width = Number(values.width) || ofKind("width") || numbers.pipe_width;
  const swing = Number(values.swing) || ofKind("swing");
  const y = keptInField(Number(values.y), gap + 2 * (swing + ofKind("bite")));
  return { y, gap, width, swing, kind, room: ofKind("room") };
}

/**
 * The distance from the pipe before. As in the game, a wide tower needs more, and a tricky one asks for more.
 * @param {import("../types.js").Row} row
 * @param {ReturnType<typeof pipeOf> | undefined} before
 */
function spacingOf(row, before) {
  const { numbers } = shop.reading;
  const usual = numbers.pipe_spacing || numbers.pipe_interval * numbers.pipe_speed;
  const overhang = before?.kind ? before.width - numbers.pipe_width : 0;
  return Number(row.values.spacing) || usual + overhang + Math.max(pipeOf(row).room, before?.room ?? 0);
}

/** @type {(y: number, height: number) => number} */
function keptInField(y, height) {
  return Math.max(Math.min(y, ground() - SHORTEST_PIPE - height / 2), SHORTEST_PIPE + height / 2);
}

function ground() {
  return shop.reading.numbers.game_height - shop.reading.numbers.ground_height;
}

/**
 * @param {import("../types.js").Table} table
 * @returns {HTMLElement[]}
 */
export function showCourse(table) {
  const rows = rowsOf("pipe");
  const top = heading(say(rows.length > 0 ? "course.hint" : "course.none"), "pipe", addPipe);
  if (rows.length === 0) return [top];
  const pipes = rows.map((row, index) => drawPipe(table, row, rows[index - 1]));
  const course = make("div", { className: "course" }, ...pipes, make("span", { className: "finish" }, say("course.finish")));
  Object.assign(course.style, { height: `${HEIGHT}px`, paddingInline: `${MARGIN}px` });
  return [top, make("div", { className: "strip" }, course)];
}

function addPipe() {
  const [row, last] = [freeName("pipe", ""), rowsOf("pipe").at(-1)];
  if (edit((mod) => writeRow(mod, "pipe", row, last, last ? {} : { y: String(Math.round(ground() / 2)) }))) choose({ table: "pipe", row });
}

/**
 * Small pictures of a pipe's kind of tower and its prize.
 * @param {import("../types.js").Row} row
 */
function badgesOf({ values }) {
  const pictures = ["tower", "prize"].flatMap((table) => thumbnailOf(table, rowNamed(table, values[table])) ?? []);
  for (const { style } of pictures) Object.assign(style, { width: BADGE_SIZE, height: BADGE_SIZE, borderRadius: "6px", background: "white" });
  const badges = make("span", {}, ...pictures);
  Object.assign(badges.style, { position: "absolute", left: "50%", top: "50%", translate: "-50% -50%" });
  return badges;
}

/**
 * @param {import("../types.js").Table} table
 * @param {import("../types.js").Row} row
 * @param {import("../types.js").Row | undefined} rowBefore
 */
function drawPipe(table, row, rowBefore) {
  const scale = HEIGHT / ground();
  const before = rowBefore && pipeOf(rowBefore);
  const pipe = { ...pipeOf(row), spacing: spacingOf(row, before) };
  const widthBefore = before?.width ?? 0;
  const [upperLip, lowerLip] = [make("span", { className: "lip upper" }), make("span", { className: "lip lower" })];
  const button = rowButton("pipe", row, pipe.swing > 0 ? "pipe swinging" : "pipe");
  button.append(upperLip, make("span", { className: "gap" }, row.name), lowerLip);
  // The longer half has room for them.
  (pipe.y < ground() / 2 ? lowerLip : upperLip).append(badgesOf(row));
  withAttributes(button, { "aria-label": titleOf({ table: "pipe", row: row.name }) });

  /** @type {Record<string, number>} */
  let changes = {};
  function place() {
    const { y, gap, width, spacing } = { ...pipe, ...changes };
    Object.assign(button.style, {
      marginLeft: `${rowBefore ? Math.max(spacing - widthBefore, 0) * scale : 0}px`,
      width: `${width * scale}px`,
      gridTemplateRows: `${(keptInField(y, gap) - gap / 2) * scale}px ${gap * scale}px 1fr`,
    });
  }
  place();

  makeDraggable(button, (right, down, grabbed) => {
    changes = {};
    if (grabbed === upperLip || grabbed === lowerLip) {
      // The gap's other end stays where it is.
      const side = grabbed === lowerLip ? 1 : -1;
      changes.gap = snap(table, "gap", pipe.gap + (side * down) / scale, 2);
      changes.y = snap(table, "y", pipe.y + (side * (changes.gap - pipe.gap)) / 2, 1);
    } else {
      if (down) changes.y = snap(table, "y", keptInField(pipe.y + down / scale, pipe.gap), 5);
      if (right && rowBefore) changes.spacing = snap(table, "spacing", Math.max(pipe.spacing + right / scale, widthBefore), 2);
    }
    place();
  }, () => {
    editRow("pipe", row, changes);
    choose({ table: "pipe", row: row.name });
  });
  return button;
}
