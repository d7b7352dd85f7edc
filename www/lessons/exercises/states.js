// The student predicts the state after each action.

/** @type {Record<string, (game: import("../exercise.js").Game) => unknown>} */
const ACTIONS = {
  Pause: (game) => game.pause(),
  Resume: (game) => game.resume(),
  // With no flap, the bird is on the ground long before this.
  End: (game) => game.step(600, []),
  Rewind: (game) => game.seek(1),
};

/** @param {string} phase As in the state, such as "over". The source calls that `Over`. */
const named = (phase) => phase[0].toUpperCase() + phase.slice(1);

/** @param {import("../exercise.js").Exercise} exercise */
export function check(exercise) {
  const { game, section } = exercise;
  const guesses = exercise.answers("state");
  const fields = /** @type {NodeListOf<HTMLSelectElement>} */ (section.querySelectorAll("[data-action]"));
  game.start();
  try {
    for (const [index, field] of fields.entries()) {
      const action = field.dataset.action ?? "";
      const from = named(game.state.phase);
      ACTIONS[action](game);
      const to = named(game.state.phase);
      if (to !== guesses[index]) {
        return { say: to === from ? "stayed" : "moved", step: index + 1, from, action, guess: guesses[index] };
      }
    }
    return { say: "right" };
  } finally {
    game.pause();
  }
}
