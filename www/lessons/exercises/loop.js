// The student is the game loop, and says how many ticks each frame runs.

/** @param {import("../exercise.js").Exercise} exercise */
export function check(exercise) {
  const { game, section } = exercise;
  const frames = /** @type {NodeListOf<HTMLInputElement>} */ (section.querySelectorAll("[data-elapsed]"));
  const ticks = exercise.answers("ticks").map(Number);
  game.start({ paused: true });
  // Lets a pipe come well into view, to measure by.
  const pipe = game.step(50, []).entities[0];
  const speed = -pipe.vx;

  let elapsed = 0;
  for (const [index, field] of frames.entries()) {
    elapsed += Number(field.dataset.elapsed);
    if (ticks[index] > 0) game.step(ticks[index], []);
    const moved = pipe.x - game.state.entities[0].x;
    const due = elapsed * speed;
    const facts = { frame: index + 1, elapsed, due, moved };
    if (moved > due) return { say: "ahead", ...facts };
    if (moved <= due - speed) return { say: "behind", ...facts };
  }
  return { say: "right", elapsed, moved: pipe.x - game.state.entities[0].x };
}
