"""Trains a Flappy player from nothing, with NumPy alone:  python examples/train_flappy.py

It uses the cross-entropy method. Each round tries many random players near the present one, and moves to the average
of the best few. A player has a weight for each number of the observation, and flaps when the weighted sum is above 0.
"""

import gymnasium
import numpy as np
from numpy.typing import NDArray

import stepcade  # Importing it registers the environments.

PLAYERS = 100
KEPT = 12
COURSES_EACH = 4
ROUNDS = 20
# Training takes its seeds from below this number, and the exam from above it.
FIRST_EXAM_SEED = 1_000_000


def play(weights: NDArray[np.float64], seeds: list[int], steps: int) -> tuple[NDArray[np.float64], list[int]]:
    """Plays one episode for each row of weights, all at once. Gives their rewards, and the pipes that they passed."""
    envs = gymnasium.make_vec("stepcade/Flappy-v0", num_envs=len(seeds), ticks_per_step=2, max_episode_steps=steps)
    assert isinstance(envs, stepcade.ArcadeVectorEnv)
    observations, _ = envs.reset(seed=seeds)
    totals, pipes, is_playing = np.zeros(len(seeds)), [0] * len(seeds), np.ones(len(seeds), bool)
    while is_playing.any():
        flaps = (observations * weights[:, :-1]).sum(axis=1) + weights[:, -1] > 0
        observations, rewards, terminated, truncated, _ = envs.step(flaps)
        totals += rewards * is_playing
        for index in np.flatnonzero(is_playing & (terminated | truncated)).tolist():
            pipes[index], is_playing[index] = envs.run(index).state["player"]["passed"], False
    return totals, pipes


def train(chance: np.random.Generator) -> NDArray[np.float64]:
    # Eleven numbers are observed, and the last weight stands alone.
    mean, spread = np.zeros(12), np.ones(12)
    for number in range(1, ROUNDS + 1):
        players = chance.normal(mean, spread, (PLAYERS, len(mean)))
        seeds = chance.integers(FIRST_EXAM_SEED, size=COURSES_EACH).tolist()
        totals, pipes = play(players.repeat(COURSES_EACH, axis=0), seeds * PLAYERS, steps=5000)
        best = players[totals.reshape(PLAYERS, -1).mean(axis=1).argsort()[-KEPT:]]
        # The extra spread keeps the search from settling too early.
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.3 / number
        print(f"round {number}: a mean of {np.mean(pipes):.1f} pipes")
    return mean


if __name__ == "__main__":
    player = train(np.random.default_rng(1))
    exam_seeds = list(range(FIRST_EXAM_SEED, FIRST_EXAM_SEED + 100))
    _, pipes = play(np.tile(player, (len(exam_seeds), 1)), exam_seeds, steps=18_000)
    print(f"On {len(exam_seeds)} unseen seeds: a mean of {np.mean(pipes):.1f} pipes")
