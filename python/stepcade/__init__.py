"""Arcade games for programs to play. Importing this registers their Gymnasium environments.

>>> import stepcade
>>> run = stepcade.Run("flappy", seed=7)
>>> run.step(["primary"]).tick
1
"""

from ._bot_file import BotError, mark_box, mark_line, mark_point
from ._environments import ArcadeEnv, ArcadeVectorEnv, register_environments
from ._run import Run, load_replay, play
from ._state import State, Thing

__all__ = [
    "ArcadeEnv",
    "ArcadeVectorEnv",
    "BotError",
    "Run",
    "State",
    "Thing",
    "load_replay",
    "mark_box",
    "mark_line",
    "mark_point",
    "play",
]

register_environments()
