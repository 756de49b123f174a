"""Telling play that looks like a program's: very even timing, with very high accuracy."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from gemrace_core.game import Game, Move
from gemrace_core.race import Race
from gemrace_core.replay.analysis import compare

LEAST_MOVES = 15
MOST_JUDGED = 200
LEAST_ACCURACY = 95
MOST_SPREAD = 20


class Regular(NamedTuple):
    seat: int
    moves: int
    accuracy: int
    spread: int


class _Turn(NamedTuple):
    t: int
    waited: int  # since the board came free
    game: Game
    move: Move


def regular_seats(race: Race, moves: Iterable[tuple[int, int, Move]]) -> Iterator[Regular | None]:
    """From the start of a race, and each time, seat and move. None is a chance to pause.

    Judging moves costs far more than playing them, so it is done only where the timing is even.
    """
    turns: tuple[list[_Turn], list[_Turn]] = [], []
    for t, seat, move in moves:
        side = race.sides[seat]
        if side.moves < MOST_JUDGED:
            turns[seat].append(_Turn(t, t - side.ready_t, side.game, move))
        race, _ = race.play(seat, t, move)
        yield None
    for seat, own in enumerate(turns):
        if len(own) < LEAST_MOVES or (spread := _spread(own)) > MOST_SPREAD:
            continue
        accuracies = []
        for turn in own:
            _, accuracy, _ = yield from compare(turn.game, turn.move)
            accuracies.append(accuracy)
        if mean(accuracies) >= LEAST_ACCURACY:
            yield Regular(seat, len(own), round(mean(accuracies)), spread)


def _spread(turns: Sequence[_Turn]) -> int:
    """How much the timing varies, as a percentage of the usual time from one move to the next.

    A program may count from its last move or from a free board, so the steadier of the two is
    taken. With medians, a few long pauses hide nothing.
    """
    gaps = [later.t - earlier.t for earlier, later in pairwise(turns)]
    waits = [turn.waited for turn in turns[1:]]
    return round(100 * min(_deviation(gaps), _deviation(waits)) / max(1, median(gaps)))


def _deviation(times: Sequence[int]) -> float:
    usual = median(times)
    return median(abs(time - usual) for time in times)
