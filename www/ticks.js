// A run's time, for the pages other than the arcade.

export const TICKS_PER_SECOND = 60;

/**
 * Such as "1:05".
 * @param {number} ticks
 */
export function asClock(ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
