"""The games as Gymnasium environments. docs/gymnasium.md has their observations, actions and rewards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._run import TEN_MINUTES, Run
from ._setup import SEEDS, Mod, Setup, Tuning

Observation = NDArray[np.float32]
Info = dict[str, Any]


def every_pair(moves: list[str], deeds: list[str]) -> list[list[str]]:
    return [f"{move} {deed}".split() for deed in deeds for move in moves]


@dataclass(frozen=True)
class Task:
    name: str
    actions: list[list[str]]
    reward_for_point: float
    reward_for_tick: float = 0.0


EIGHT_WAYS = ["left", "right", "up", "down", "left up", "right up", "left down", "right down"]
TASKS = {
    "flappy": Task("Flappy", [[], ["+primary"]], 1.0, 0.01),
    "planes": Task("Planes", every_pair(["", *EIGHT_WAYS], ["", "primary", "secondary", "+special"]), 0.001),
    "brawler": Task(
        "Brawler", every_pair(["", "left", "right", "down"], ["", "primary", "+secondary", "+special"]), 0.01
    ),
}
# Version 0 of the environments keeps these rules, whichever come later.
RULES = 2
RENDER_MODES = ["rgb_array"]


def register_environments() -> None:
    for game, task in TASKS.items():
        gymnasium.register(
            f"stepcade/{task.name}-v0",
            entry_point="stepcade:ArcadeEnv",
            vector_entry_point="stepcade:ArcadeVectorEnv",
            max_episode_steps=TEN_MINUTES,
            # These two wrappers would take longer than a step does. The environment checks its order by itself.
            order_enforce=False,
            disable_env_checker=True,
            kwargs={"game": game},
        )


class Runs:
    """The runs behind an environment, and all that is needed to make them again after pickling."""

    def __init__(self, setup: Setup, ticks_per_step: int, runs: list[_native.Run]) -> None:
        if ticks_per_step < 1:
            raise ValueError(f"ticks_per_step is {ticks_per_step}, but must be at least 1")
        native = setup.native()
        first = Run._around(native.start(0))
        task = TASKS[first.state["game"]]
        self.setup, self.ticks_per_step, self.actions = setup, ticks_per_step, task.actions
        self.observation_space = gymnasium.spaces.Box(-1.0, 1.0, first.observation().shape, np.float32)
        self.episodes = _native.Episodes(
            native, task.actions, (task.reward_for_point, task.reward_for_tick), ticks_per_step
        )
        self.episodes.restore(runs)

    def __reduce__(self) -> tuple[Any, ...]:
        runs = [self.episodes.run(index) for index in range(len(self.episodes))]
        return Runs, (self.setup, self.ticks_per_step, runs)

    def reset(self, seeds: Sequence[int | None], chance: np.random.Generator) -> Observation:
        if len(self.episodes) == 0:
            seeds = [int(chance.integers(SEEDS)) if seed is None else seed for seed in seeds]
        self.episodes.reset([None if seed is None else seed % SEEDS for seed in seeds])
        return self.episodes.observations()


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'there is no render_mode "{mode}"; choose from {", ".join(RENDER_MODES)}')
    return mode


class ArcadeEnv(gymnasium.Env[Observation, np.int64]):
    """One run of a game. `gymnasium.make` gives this, inside a time limit."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}

    def __init__(
        self,
        game: str,
        preset: str = "arcade",
        rules: int = RULES,
        mod: Mod | None = None,
        tuning: Tuning | None = None,
        ticks_per_step: int = 1,
        render_mode: str | None = None,
    ) -> None:
        self._runs = Runs(Setup.read(game, preset, rules, mod, tuning), ticks_per_step, [])
        self.actions = self._runs.actions
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.observation_space = self._runs.observation_space
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {**self.metadata, "render_fps": max(1, round(60 / ticks_per_step))}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        observations = self._runs.reset([seed], self.np_random)
        return observations[0], {"score": 0, "seed": self._runs.episodes.seeds()[0]}

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, Info]:
        return self._runs.episodes.step_one(action)

    def render(self) -> Any:
        return self.run().render() if self.render_mode else None

    def run(self) -> Run:
        """A clone of the present run: for its state, its replay, or to show it."""
        return Run._around(self._runs.episodes.run(0))


class ArcadeVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many runs of a game, stepped together. `gymnasium.make_vec` gives this."""

    metadata = {**ArcadeEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        max_episode_steps: int = TEN_MINUTES,
        preset: str = "arcade",
        rules: int = RULES,
        mod: Mod | None = None,
        tuning: Tuning | None = None,
        ticks_per_step: int = 1,
        render_mode: str | None = None,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs is {num_envs}, but must be at least 1")
        self._runs = Runs(Setup.read(game, preset, rules, mod, tuning), ticks_per_step, [])
        # As for `gymnasium.make`, -1 means no limit.
        self._most_ticks = max_episode_steps * ticks_per_step if max_episode_steps > 0 else SEEDS
        self._every_run = np.ones(num_envs, np.bool_)
        self.num_envs, self.actions = num_envs, self._runs.actions
        self.single_action_space = gymnasium.spaces.Discrete(len(self.actions))
        self.single_observation_space = self._runs.observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.render_mode = checked_render_mode(render_mode)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """One seed gives the runs that seed, the next, and so on. A list has a seed for each."""
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported: a run begins again by itself, on the step after its end")
        seeds: Sequence[int | None]
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"there are {len(seeds)} seeds for {self.num_envs} runs")
        observations = self._runs.reset(seeds, self.np_random)
        scores, seeds_in_use = np.zeros(self.num_envs, np.int64), np.array(self._runs.episodes.seeds())
        return observations, self._info("score", scores) | self._info("seed", seeds_in_use)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        whole_numbers = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False).ravel()
        observations, rewards, ended, cut_off, scores = self._runs.episodes.step_all(whole_numbers, self._most_ticks)
        return observations, rewards, ended, cut_off, self._info("score", scores)

    def render(self) -> Any:
        return tuple(self.run(index).render() for index in range(self.num_envs)) if self.render_mode else None

    def run(self, index: int) -> Run:
        """A clone of one run. Right after the step on which it ended, that is the whole episode."""
        return Run._around(self._runs.episodes.run(index))

    def _info(self, key: str, values: NDArray[Any]) -> Info:
        """Gymnasium's wrappers expect a mask beside each array, which says that every run has a value."""
        return {key: values, f"_{key}": self._every_run.copy()}
