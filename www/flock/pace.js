// Turns frames into ticks of a flock, at any speed.

import { TICKS_PER_SECOND } from "../ticks.js";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** How much of a frame the ticks may take. What does not fit is dropped, so the page always answers. */
const MOST_WORK_MS = 10;

export class Pace {
  /** The ticks that are due, with the part of one that is left over. */
  due = 0;
  lastFrame = performance.now();

  /**
   * @param {number} now The time of this frame.
   * @param {number} speed 1 is real time.
   * @param {() => void} tick
   */
  advance(now, speed, tick) {
    // After a stall, as in a hidden tab, the lost time is not made up for.
    this.due += (Math.min(Math.max(now - this.lastFrame, 1), 100) / TICK_MS) * speed;
    for (const deadline = performance.now() + MOST_WORK_MS; this.due >= 1 && performance.now() < deadline; this.due -= 1) tick();
    if (this.due >= 1) this.due = 0;
    this.lastFrame = now;
  }
}
