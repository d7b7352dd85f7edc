"""The type of the state that a bot gets. docs/state.md explains every field."""

from typing import Any, TypedDict

Thing = dict[str, Any]
"""The player or an entity: `x`, `y`, `w`, `h`, `vx`, `vy`, and the numbers of its game. An entity has a `kind`."""


class State(TypedDict):
    game: str
    preset: str
    seed: int
    tick: int
    phase: str
    score: int
    won: bool
    checksum: str
    player: Thing
    entities: list[Thing]
