"""Judging the moves of a finished match by what was on the board, never by the luck of refills."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from heapq import nlargest
from statistics import mean
from typing import Literal

from msgspec import Struct

from gemrace_core.game import Game, Move, Step
from gemrace_core.race import Race
from gemrace_core.replay.reasons import Why, is_combo, why_better

MOST_MISSES = 5
GOOD_ENOUGH = 90
"""A move with this accuracy is no miss."""


class Judgement(Struct, frozen=True):
    """One move beside the best one. `seen` is the points that could be seen coming."""

    seat: int
    n: int
    t: int
    move: Move
    points: int
    seen: int
    best: Move
    best_seen: int
    accuracy: int
    missed: Literal["combo", "special"] | None
    loss: int
    why: Why | None


class Form(Struct, frozen=True):
    """How one player played. `accuracy` is None if they made no move.

    `misses` has the `n` of the moves that lost the most worth, the worst first.
    """

    accuracy: int | None
    moves_per_minute: float
    misses: list[int]


class Analysis(Struct, frozen=True):
    players: list[Form]
    moves: list[Judgement]


def judge_moves(race: Race, moves: Iterable[tuple[int, int, Move]]) -> Iterator[Judgement | None]:
    """Judge each time, seat and move from the start of a race. None is a chance to pause."""
    for t, seat, move in moves:
        side = race.sides[seat]
        race, played = race.play(seat, t, move)
        best, accuracy, loss = yield from compare(side.game, move)
        own, better = side.game.foresee(move), side.game.foresee(best)
        missed: Literal["combo", "special"] | None = None
        if is_combo(better) and not is_combo(own):
            missed = "combo"
        elif _makes_special(better) and not (_makes_special(own) or is_combo(own)):
            missed = "special"
        seen, best_seen = (sum(step.points for step in steps) for steps in (own, better))
        why = why_better(race.settings, side.game, best, move) if loss else None
        verdict = best, best_seen, accuracy, missed, loss, why
        yield Judgement(seat, side.moves, t, move, played.points, seen, *verdict)


def sum_up(race: Race, judged: Iterable[Judgement | None]) -> Analysis:
    """`race` is the one that has ended. A board that was over stops its player's clock."""
    assert race.result
    moves, players = [each for each in judged if each], []
    for seat, side in enumerate(race.sides):
        own = [each for each in moves if each.seat == seat]
        accuracies = [each.accuracy for each in own]
        poor = (each for each in own if each.accuracy < GOOD_ENOUGH)
        misses = [each.n for each in nlargest(MOST_MISSES, poor, key=lambda each: each.loss)]
        stopped = side.over or not race.settings.seconds
        minutes = max(side.moved_t if stopped else race.result.t, 1000) / 60_000
        accuracy = round(mean(accuracies)) if accuracies else None
        players.append(Form(accuracy, round(side.moves / minutes, 1), misses))
    return Analysis(players, moves)


def compare(game: Game, move: Move) -> Generator[None, None, tuple[Move, int, int]]:
    """The best move, the worth of this one as a percentage of it, and how much less that is.

    Where worth can be below zero, as in blocks, the worst move stands for zero.
    """
    best = move
    own = most = game.worth(move)
    floor = min(0, own)
    for other in game.moves():
        worth = game.worth(other)
        floor = min(floor, worth)
        if worth > most:
            best, most = other, worth
        yield
    return best, 100 if own == most else 100 * (own - floor) // (most - floor), most - own


def _makes_special(steps: Sequence[Step]) -> bool:
    return any(step.made for step in steps)
