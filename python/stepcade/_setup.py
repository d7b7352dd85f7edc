"""Reads what a run starts from, as Python's users give it."""

import operator
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from . import _native

SEEDS = 2**32
# One byte over the limit, which is enough for a file that is too large to be refused.
MOST_MOD_BYTES = 256 * 1024 + 1

Mod = str | os.PathLike[str]
Tuning = Mapping[str, float | bool | str]


@dataclass(frozen=True)
class Setup:
    """It holds a mod's text and not its path, so a pickled one also works on another machine."""

    game: str
    preset: str
    rules: int | None
    mod: bytes
    tuning: str

    @staticmethod
    def read(game: str, preset: str, rules: int | None, mod: Mod | None, tuning: Tuning | None) -> "Setup":
        lines = "\n".join(f"{key}={value}" for key, value in (tuning or {}).items())
        return Setup(game, preset, rules, b"" if mod is None else read_mod(mod), lines)

    def native(self) -> _native.Setup:
        return _native.Setup(self.game, self.preset, self.rules, self.mod, self.tuning)


def read_mod(mod: Mod) -> bytes:
    if isinstance(mod, str) and (mod == "" or "=" in mod or "\n" in mod):
        return mod.encode()
    return read_start(mod, MOST_MOD_BYTES)


def read_start(path: str | os.PathLike[str], most_bytes: int) -> bytes:
    with Path(path).open("rb") as file:
        return file.read(most_bytes)


def checked_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) < SEEDS:
        raise ValueError(f"{seed} is not a seed; a seed is a whole number from 0 to {SEEDS - 1}")
    return seed
