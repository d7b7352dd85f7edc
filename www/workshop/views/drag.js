// Lets a pointer or the arrow keys move an element.

/** A press that moves less than this is a click. */
const LEAST_DRAG = 4;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ARROW_STEP = 8;

/**
 * @param {HTMLElement} element
 * @param {(right: number, down: number, grabbed: Element) => void} show Shows it so many pixels from where it began.
 * @param {() => void} drop Makes the change that was shown last.
 */
export function makeDraggable(element, show, drop) {
  element.onpointerdown = (press) => {
    if (press.button !== 0) return;
    const grabbed = /** @type {Element} */ (press.target);
    let hasMoved = false;
    element.setPointerCapture(press.pointerId);
    element.onpointermove = ({ clientX, clientY }) => {
      const [right, down] = [clientX - press.clientX, clientY - press.clientY];
      hasMoved ||= Math.hypot(right, down) >= LEAST_DRAG;
      // A hand that moves one way shakes a little the other way.
      if (hasMoved) show(Math.abs(right) < 2 * LEAST_DRAG ? 0 : right, Math.abs(down) < LEAST_DRAG ? 0 : down, grabbed);
    };
    element.onpointerup = element.onpointercancel = ({ type }) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      if (type === "pointercancel") show(0, 0, grabbed);
      else if (hasMoved) drop();
    };
  };
  element.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    show(right * ARROW_STEP, down * ARROW_STEP, element);
    drop();
  };
}

/**
 * The nearest value that a field allows, in steps that a person would write.
 * @param {import("../types.js").Table} table
 * @param {string} field
 * @param {number} value
 * @param {number} step
 */
export function snap(table, field, value, step) {
  const column = table.columns.find(({ name }) => name === field)?.form;
  const form = column?.kind === "optional" ? column.of : column;
  const { min, max } = /** @type {import("../types.js").NumberForm} */ (form);
  return Math.min(Math.max(Number((Math.round(value / step) * step).toFixed(2)), min), max);
}
