"""How many play, how fast, and for how long."""

from dataclasses import dataclass
from math import ceil

MAX_MOVES = 4999
"""One fewer than a match allows, so that none ends while it is measured."""

TOP_SPEED = 40_000
"""The moves a second that are planned for when playing flat out."""


@dataclass(frozen=True, kw_only=True)
class Load:
    rooms: int
    spectators: int = 0  # in each room
    rate: float = 0  # moves a second for each player; 0 is the next as soon as one is answered
    seconds: float = 10  # of measuring, unless `moves` is given
    moves: int | None = None  # measured, for each player
    warmup: float = 0  # moves for each player before measuring begins

    @property
    def players(self) -> int:
        return 2 * self.rooms

    @property
    def length(self) -> int:
        """The most moves that one player makes."""
        measured = self.moves or self.seconds * (self.rate or TOP_SPEED / self.players)
        return min(ceil(self.warmup + measured), MAX_MOVES)
