"""Measures the Python package and `--agent` beside flappy-bird-gymnasium, as JSON for benches/report/python.js."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

GAMES = {"flappy": "Flappy", "planes": "Planes", "brawler": "Brawler"}
STARTERS = {"python": "bot.py", "java": "Bot.java", "javascript": "bot.js"}
ROUNDS = 5
RUNS_IN_A_VECTOR = 128
SECONDS_A_ROUND = 1.0
# The chance of a flap on each step. It keeps a bird about level, so that it lives until the first pipes.
FLAPS = 1 / 19, 1 / 35


def random_actions(count: int, shape: tuple[int, ...], flaps: float) -> Any:
    chance = np.random.default_rng(1)
    return (chance.random(shape) < flaps).astype(np.int64) if count == 2 else chance.integers(count, size=shape)


def steps_a_second(play_batch: Callable[[], int]) -> float:
    start, steps = time.perf_counter(), 0
    while time.perf_counter() - start < SECONDS_A_ROUND:
        steps += play_batch()
    return steps / (time.perf_counter() - start)


def single(name: str, flaps: float, **options: Any) -> float:
    env = gymnasium.make(name, **options)
    assert isinstance(env.action_space, gymnasium.spaces.Discrete)
    actions = random_actions(int(env.action_space.n), (10_000,), flaps).tolist()
    env.reset(seed=1)

    def play_batch() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return steps_a_second(play_batch)


def vector(name: str) -> float:
    envs = gymnasium.make_vec(name, num_envs=RUNS_IN_A_VECTOR)
    assert isinstance(envs.single_action_space, gymnasium.spaces.Discrete)
    actions = list(random_actions(int(envs.single_action_space.n), (500, RUNS_IN_A_VECTOR), FLAPS[1]))
    envs.reset(seed=1)

    def play_batch() -> int:
        for row in actions:
            envs.step(row)
        return len(actions) * RUNS_IN_A_VECTOR

    return steps_a_second(play_batch)


def environments() -> dict[str, float]:
    """On one core. Each round measures all of them, so that a slow moment of the machine hits all alike."""
    measures = {"peer": partial(single, "flappy_bird_gymnasium:FlappyBird-v0", FLAPS[0], use_lidar=False)}
    for game, title in GAMES.items():
        measures[f"{game}_single"] = partial(single, f"stepcade:stepcade/{title}-v0", FLAPS[1])
        measures[f"{game}_vector"] = partial(vector, f"stepcade/{title}-v0")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    rounds = [{name: measure() for name, measure in measures.items()} for _ in range(ROUNDS)]
    os.sched_setaffinity(0, cores)
    return {name: statistics.median(figures[name] for figures in rounds) for name in measures}


def timed(*words: object) -> tuple[float, str]:
    start = time.perf_counter()
    finished = subprocess.run([sys.executable, *map(str, words)], capture_output=True, text=True, check=True)
    return time.perf_counter() - start, finished.stdout


def agent(game: str, language: str, folder: Path) -> tuple[float, float]:
    """The seconds that a starter takes to start, and its steps a second from then on."""
    file = folder / game / STARTERS[language]
    file.parent.mkdir(exist_ok=True)
    timed("-m", "stepcade", "starter", game, language, "--output", file)
    # These let a starter last.
    gentle = {
        "flappy": ["--preset", "classic", "--set", "pipe_gap=300"],
        "planes": ["--preset", "easy"],
        "brawler": ["--set", "enemies=0"],
    }
    run = ["-m", "stepcade", "run", game, *gentle[game], "--seed", 1, "--agent", file, "--ticks"]
    start = statistics.median(timed(*run, 1)[0] for _ in range(3))
    seconds, state = sorted(timed(*run, 36_000) for _ in range(3))[1]
    return start, json.loads(state)["tick"] / (seconds - start)


def main() -> None:
    figures = environments()
    with tempfile.TemporaryDirectory() as folder:
        for language in STARTERS:
            for game in GAMES:
                figures[f"{language}_start"], figures[f"{game}_{language}"] = agent(game, language, Path(folder))
    figures["training_seconds"], printed = timed(Path(__file__).parent.parent / "examples/train_flappy.py")
    figures["training_pipes"] = float(re.findall(r"([\d.]+) pipes", printed)[-1])
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
