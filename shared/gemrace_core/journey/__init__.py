"""The journey: levels to play alone, in order, and the stars that each gives."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

from gemrace_core.refusals import Refused


class Level(Struct, frozen=True, omit_defaults=True):
    """`stars` has the most moves that earn two stars, and the most that earn three.

    A level with a `seed` always has the same gems. A `lesson` lists the moves that it teaches.
    Its `settings` have a clock, which counts only when the level is raced.
    """

    id: str
    chapter: str
    difficulty: int  # from 1 to 5, as `gemrace calibrate` was asked for it
    settings: dict[str, Any]
    stars: tuple[int, int]
    seed: str | None = None
    lesson: list[list[int]] | None = None


@cache
def levels() -> dict[str, Level]:
    """By id, in the order in which they are played."""
    data = (files(__package__) / "levels.json").read_bytes()
    return {level.id: level for level in msgspec.json.decode(data, type=list[Level])}


def level_of(name: str) -> Level:
    if name not in levels():
        sentence = f"The journey has no level {name[:40]!r}."
        raise Refused("bad_settings", sentence, None, "bad_value", "journey")
    return levels()[name]
