"""Searching for ways to empty a board that does not refill."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from math import inf

from msgspec.structs import replace

from gemrace_core.cells import EMPTY, HOLE, PLAIN
from gemrace_core.game import Game, Settings

MOST_EFFORT = 13_000
"""What one search may spend. It is counted, not timed, so that every node decides alike."""
TAP_EFFORT, SWAP_EFFORT, OBSTACLE_EFFORT = 55, 100, 100
"""What one step costs to try, besides 1 for each filled cell."""


def ways_to_empty(settings: Settings, board: str, moves: int) -> Mapping[str, float]:
    """For the boards that the next move can give, in how many more moves each can be emptied.

    It is `inf` where there is no way within `moves`, and missing where the search gave up. A
    shuffle is luck, so a way that needs one does not count.
    """
    return _search(replace(settings, goals=None, deadlock="end"), board, moves)


def filled(board: str) -> int:
    return len(board) - board.count(chr(EMPTY)) - board.count(chr(HOLE))


def _strands_a_colour(game: Game) -> bool:
    return any(0 < game.board.count(gem) < 3 for gem in PLAIN.decode())


@lru_cache(maxsize=64)  # each move of a position asks
def _search(settings: Settings, board: str, moves: int) -> Mapping[str, float]:
    search, ways = Search(settings), dict[str, float]()
    with suppress(GaveUp):
        for after in search.following(settings.position(board)):
            ways[after.board] = search.moves_to_empty(after, moves - 1)
    return ways


class GaveUp(Exception):
    """A search has spent all its effort."""


class Search:
    """Depth first and in a fixed order, so a way that is found is found again a move later."""

    def __init__(self, settings: Settings) -> None:
        self._taps = not settings.has_blasts
        self._step_effort = TAP_EFFORT if self._taps else SWAP_EFFORT
        self._step_effort += OBSTACLE_EFFORT if settings.board_since > 1 else 0
        self._effort = 0
        self._known: dict[tuple[str, int], float] = {}

    def moves_to_empty(self, game: Game, most: int) -> float:
        left = filled(game.board)
        if not left:
            return 0
        if most <= 0 or game.over:
            return inf
        key = game.board, min(most, left // 2)
        if key not in self._known:
            following = [] if self._taps and _strands_a_colour(game) else self.following(game)
            ways = (self.moves_to_empty(after, most - 1) for after in following)
            self._known[key] = 1 + next((way for way in ways if way < inf), inf)
        return self._known[key]

    def following(self, game: Game) -> list[Game]:
        """Small clears come first, since they strand the fewest gems."""
        games = []
        for move in game.moves():
            if self._effort > MOST_EFFORT:
                raise GaveUp
            played = game.play(move)
            self._effort += len(played.steps) * (self._step_effort + filled(game.board))
            games.append(played.game)
        return sorted(games, key=lambda each: -filled(each.board))
