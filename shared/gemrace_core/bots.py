"""Bots: which move each strength picks, and how long it takes over it."""

from random import Random

from msgspec import Struct

from gemrace_core.game import Game, Move

MOST_WEIGHED = 36
"""A level full of specials has hundreds of moves, and weighing all would hold up other rooms."""


class Bot(Struct, frozen=True):
    """A way of playing. `seed` is any text: the same seed gives the same decision on any node."""

    name: str
    interval_ms: int  # the average time from one move to the next
    care: float  # the share of the legal moves that it weighs

    def choose(self, game: Game, seed: str) -> Move:
        """A bot that knocked itself out would lose to a player who did nothing."""
        moves, care = game.moves(), 1 if game.precarious else self.care
        noticed = Random(seed).sample(moves, min(MOST_WEIGHED, max(1, round(care * len(moves)))))
        return max(noticed, key=game.worth)

    def __call__(self, game: Game) -> Move:
        """As a plain function of the game, for an offline race."""
        return self.choose(game, game.board)

    def pause(self, seed: str) -> int:
        return round(self.interval_ms * Random(seed).uniform(0.7, 1.3))


BOTS = {
    "easy": Bot("Easy bot", 4000, 0.2),
    "medium": Bot("Medium bot", 2500, 0.5),
    "hard": Bot("Hard bot", 1500, 1.0),
}


def best_move(game: Game) -> Move:
    """The move that looks best, as a hint shows it."""
    return BOTS["hard"].choose(game, "hint")
