"""A game being played from Python."""

import os
import re
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._bot_file import Bot, BotError
from ._lab import Lab, default_site, lab_page
from ._setup import SEEDS, Mod, Setup, Tuning, checked_seed, read_start
from ._state import State

TEN_MINUTES = 36_000
# One byte over the limit, which is enough for a file that is too large to be refused.
MOST_REPLAY_BYTES = 4 * 1024 * 1024 + 1

File = str | os.PathLike[str]
AnyBot = File | Callable[[State], Sequence[str]]


class Run:
    """One play of `flappy`, `planes` or `brawler`, from tick 0. Bad input raises ValueError.

    `mod` is the path of a mod or a tuning file, or its text. `tuning`, such as `{"gravity": 0.4}`, overrides it.
    Without a seed, one is picked. Without `rules`, the game has its newest.
    """

    def __init__(
        self,
        game: str,
        seed: int | None = None,
        *,
        preset: str = "arcade",
        rules: int | None = None,
        mod: Mod | None = None,
        tuning: Tuning | None = None,
    ) -> None:
        seed = secrets.randbelow(SEEDS) if seed is None else checked_seed(seed)
        self._run = Setup.read(game, preset, rules, mod, tuning).native().start(seed)

    @staticmethod
    def _around(native: _native.Run) -> "Run":
        run = object.__new__(Run)
        run._run = native
        return run

    @property
    def state(self) -> State:
        """What a bot sees, as a new dict."""
        return self._run.state()

    @property
    def tick(self) -> int:
        return self._run.tick()

    @property
    def score(self) -> int:
        return self._run.score()

    @property
    def over(self) -> bool:
        return self._run.over()

    @property
    def won(self) -> bool:
        return self._run.won()

    @property
    def notes(self) -> dict[int, str]:
        """What was printed and marked, by tick."""
        return dict(self._run.notes())

    def step(self, buttons: Sequence[str] = (), ticks: int = 1) -> "Run":
        """Gives these buttons as the answer for some ticks, or until the run is over. Returns the same run."""
        if isinstance(buttons, str):
            raise TypeError(f'give a list of buttons, such as ["{buttons}"]')
        self._run.step(buttons, ticks)
        return self

    def play(self, bot: AnyBot, ticks: int = TEN_MINUTES) -> "Run":
        """Lets a function, or the one in a `bot.py`, play until the run is over or has lasted `ticks` in all.

        What the bot prints and marks goes into the notes. If it fails, this raises BotError, and the run stays at
        that tick. Returns the same run.
        """
        try:
            player = Bot(bot) if callable(bot) else Bot.from_file(bot)
            while self.tick < ticks and not self.over:
                buttons, printed = player.ask(self.state)
                if printed:
                    self.note(printed)
                self.step(buttons)
        except BotError as error:
            self.note(f"{error.printed}{error}")
            error.run = self
            raise
        return self

    def note(self, text: str) -> None:
        """Attaches words, or marks such as `@point 90 300`, to the present tick. The lab shows them there."""
        self._run.note(text)

    def clone(self) -> "Run":
        """A run that goes on by itself from here, to try moves on."""
        return Run._around(self._run.clone())

    def __copy__(self) -> "Run":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Run":
        return self.clone()

    def built_in_buttons(self) -> list[str]:
        """What the game's own bot would answer now."""
        return self._run.built_in_buttons()

    def observation(self) -> NDArray[np.float32]:
        """The numbers that the game's Gymnasium environment would give now."""
        return self._run.observation()

    def render(self) -> NDArray[np.uint8]:
        """The picture, as rows of pixels of red, green and blue."""
        return self._run.pixels()

    def replay(self, name: str | None = None) -> str:
        """The run so far, as the line of text that the arcade and `stepcade verify` read."""
        return self._run.replay(name)

    def save(self, path: File, name: str | None = None) -> None:
        """Writes the replay to a file, under a player's name."""
        Path(path).write_text(self.replay(name) + "\n", "utf-8")

    def show(self, site: str | None = None, height: int = 640) -> Lab:
        """The run in the lab, for the last line of a notebook's cell. `site` is where the lab comes from."""
        return Lab(lab_page(self.replay(), site or default_site()), height)

    def __repr__(self) -> str:
        return "<Run of {game}, seed {seed}, tick {tick}, score {score}, {phase}>".format_map(self.state)


def play(
    bot: AnyBot,
    game: str,
    seed: int | None = None,
    *,
    ticks: int = TEN_MINUTES,
    preset: str = "arcade",
    rules: int | None = None,
    mod: Mod | None = None,
    tuning: Tuning | None = None,
) -> Run:
    """Lets a bot play a new run. If the bot fails, the BotError's `run` is the run so far."""
    return Run(game, seed, preset=preset, rules=rules, mod=mod, tuning=tuning).play(bot, ticks)


def load_replay(replay: File) -> Run:
    """The run at the end of a replay's file, text or link. Raises ValueError if it does not end as it says."""
    if not (isinstance(replay, str) and re.search(r"stepcade-\d+-\d+-[\w-]{32}", replay)):
        replay = read_start(replay, MOST_REPLAY_BYTES).decode(errors="replace")
    return Run._around(_native.Run(replay, []))
