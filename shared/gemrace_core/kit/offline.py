"""A whole match between two functions, with no server and no real clock."""

from collections.abc import Callable, Mapping
from operator import index
from typing import Any

from gemrace_core.game import Game, Move
from gemrace_core.modes import DEFAULT_MODE, check_seed, parse_settings, start_race, unsighted
from gemrace_core.refusals import Refused
from gemrace_core.replay.check import Outcome
from gemrace_core.room import among_bots

MOVE_MS = 1500
"""Both players take this long over each move, or as long as their board is busy."""

Strategy = Callable[[Game], Move]


def play_race(
    first: Strategy, second: Strategy, seed: str, settings: Mapping[str, Any] | None = None
) -> Outcome:
    """Play a match to its end. Each function is shown only what a live player sees of its board.

    Settings that are left out are those of a quick match among bots. Bad settings or an illegal
    move raise `Refused`.
    """
    rules = parse_settings({**among_bots.settings_of(DEFAULT_MODE), **(settings or {})})
    race = start_race(rules, check_seed(seed))
    while not race.result:
        t, seat = min(
            (max(side.moved_t + MOVE_MS, side.ready_t), seat)
            for seat, side in enumerate(race.sides)
            if not side.over
        )
        if t >= race.length:
            break
        move = (first, second)[seat](unsighted(rules, race.sides[seat].game))
        race, _ = race.play(seat, t, as_move(move))
    result = race.result or race.time_up()
    return Outcome(
        winner=result.winner,
        reason=result.reason,
        scores=list(race.scores),
        boards=[side.game.board for side in race.sides],
        moves=[side.moves for side in race.sides],
    )


def as_move(given: Any) -> Move:
    """Any sequence of whole numbers will do, such as a tuple or an array."""
    try:
        return given if isinstance(given, str) else [index(cell) for cell in given]
    except TypeError:
        sentence = "A move is a list of cell indexes, or in blocks mode a text."
        raise Refused("illegal_move", sentence) from None
