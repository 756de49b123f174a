"""Solving a puzzle: a level in which nothing is left to chance."""

from gemrace.cli.calibrate.trials import is_won
from gemrace_core.game import Game, Move, Settings
from gemrace_core.goals import Quest
from gemrace_core.modes.gems import GemSettings

MOST_POSITIONS = 50_000


class TooManyPositions(Exception):
    """The search gave up, and so proves nothing."""


def is_puzzle(settings: Settings, seed: str | None) -> bool:
    """Its first board is always the same, and no gem is dealt after that."""
    if not isinstance(settings, GemSettings) or settings.refill or settings.deadlock != "end":
        return False
    return seed is not None or "?" not in "".join(settings.level or "?")


def shortest_solution(start: Game) -> list[Move] | None:
    """A breadth-first search of every position. None means that there is no solution."""
    seen = set()
    frontier: list[tuple[Game, list[Move]]] = [(start, [])]
    for game, moves in frontier:
        for move in game.moves():
            after = game.play(move).game
            if is_won(after):
                return [*moves, move]
            assert isinstance(after, Quest)
            position = (after.board, after.ice, *after.wanted.values())
            if position not in seen:
                seen.add(position)
                frontier.append((after, [*moves, move]))
        if len(seen) > MOST_POSITIONS:
            raise TooManyPositions
    return None
