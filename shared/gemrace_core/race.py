"""Two boards against the clock: pace, scores, and who wins."""

from typing import Literal

from msgspec import Struct

from gemrace_core.game import Game, Move, Played, Settings
from gemrace_core.refusals import Refused

Reason = Literal["target", "over", "resign", "time", "knockout", "forfeit", "stopped", "goal"]


class Side(Struct, frozen=True, gc=False):
    """One player's part of a race."""

    game: Game
    score: int = 0
    moves: int = 0
    moved_t: int = 0
    ready_t: int = 0
    over: bool = False

    def after(self, played: Played, t: int, settings: Settings) -> "Side":
        return Side(
            played.game,
            self.score + played.points,
            self.moves + 1,
            t,
            t + settings.pace_ms * len(played.steps),
            played.game.over or self.moves + 1 == settings.moves,
        )


class Result(Struct, frozen=True, gc=False):
    reason: Reason
    winner: int | None
    t: int


class Race(Struct, frozen=True, gc=False):
    """Both sides at some moment. Times are milliseconds since the start."""

    settings: Settings
    sides: tuple[Side, Side]
    t: int = 0  # of the last move
    last_seat: int = 0
    result: Result | None = None

    @classmethod
    def start(cls, settings: Settings, seed: str) -> "Race":
        side = Side(settings.start(seed))
        return cls(settings, (side, side))

    @property
    def length(self) -> int:
        return 1000 * self.settings.seconds

    @property
    def scores(self) -> tuple[int, int]:
        return self.sides[0].score, self.sides[1].score

    def check_open(self, seat: int, t: int) -> None:
        """Refuse if that seat will never move again."""
        if self.result is not None or t >= self.length:
            raise Refused("wrong_phase", "The match has ended.")
        if self.sides[seat].over:
            raise Refused("wrong_phase", "The board is over.")

    def check_turn(self, seat: int, t: int) -> None:
        """Refuse if that seat cannot move at that time."""
        self.check_open(seat, t)
        if t < self.t:
            raise Refused("too_fast", f"Time cannot go back from {self.t} ms to {t} ms.")
        if t < (ready_t := self.sides[seat].ready_t):
            raise Refused("too_fast", f"The board is busy until {ready_t} ms.")

    def play(self, seat: int, t: int, move: Move) -> tuple["Race", Played]:
        """Accept a move, or raise `Refused`."""
        self.check_turn(seat, t)
        settings, side, other = self.settings, self.sides[seat], self.sides[1 - seat]
        played = side.game.play(move)
        side = side.after(played, t, settings)
        sides = (other, side) if seat else (side, other)
        result = None
        if 0 < settings.target <= side.score:
            result = Result("target", seat, t)
        elif _cannot_catch_up(side, other) or _cannot_catch_up(other, side):
            result = Result("over", _leader(sides, seat), t)
        return Race(settings, sides, t, seat, result), played

    def resignation(self, seat: int, t: int) -> Result:
        return Result("resign", 1 - seat, max(t, self.t))

    def time_up(self) -> Result:
        return Result("time", self.leader(), self.length)

    def leader(self) -> int | None:
        """Who would win if it ended now."""
        return _leader(self.sides, self.last_seat)


def _cannot_catch_up(side: Side, other: Side) -> bool:
    return side.over and (other.over or other.score > side.score)


def _leader(sides: tuple[Side, Side], last_seat: int) -> int | None:
    if sides[0].score != sides[1].score:
        return int(sides[1].score > sides[0].score)
    # Every move scores, so on equal points whoever moved last reached them second.
    return 1 - last_seat if sides[0].score else None
