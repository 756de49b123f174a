"""Matches played ahead from chosen seeds, so that no rule runs while a server is measured."""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from gemrace.client.bench.load import Load
from gemrace_core import Move, Played, new_game

SETTINGS = {"mode": "swap", "target": 0, "pace_ms": 0, "seconds": 3600, "moves": 5000}
PLANNED_MOVES = 20_000
"""About how many moves are planned in all. Rooms beyond that repeat the matches of others."""


class Plan(NamedTuple):
    """One player's moves, and the score after each."""

    moves: list[Move]
    scores: list[int]


def seed_of(match: int) -> str:
    return f"load-{match}"


def distinct_matches(load: Load) -> int:
    """Room `r` plays match `r` modulo this number."""
    return min(load.rooms, PLANNED_MOVES // (2 * load.length))


def play_out(match: int, seat: int) -> Iterator[tuple[Move, Played]]:
    """Move `n` is entry 7n + 3 seat + match of the legal swaps, each taken one way round."""
    game = new_game(seed_of(match), SETTINGS)
    for n in count():
        legal = [move for move in game.moves() if int(move[0]) < int(move[1])]
        move = legal[(7 * n + 3 * seat + match) % len(legal)]
        played = game.play(move)
        game = played.game
        yield move, played


@cache
def plan(match: int, seat: int, length: int) -> Plan:
    made, score = Plan([], []), 0
    for move, played in islice(play_out(match, seat), length):
        score += played.points
        made.moves.append(move)
        made.scores.append(score)
    return made
