"""The races that have no two scores to compare: for goals, and alone."""

from typing import Self

from msgspec.structs import replace

from gemrace_core.game import Move, Played
from gemrace_core.goals import Quest
from gemrace_core.race import Race, Result, Side
from gemrace_core.refusals import Refused

DAY_MS = 24 * 3600 * 1000


class GoalRace(Race, frozen=True, gc=False):
    """The first to meet the goals wins. One board that is over ends nothing."""

    def play(self, seat: int, t: int, move: Move) -> tuple[Self, Played]:
        race, played = Race.play(self, seat, t, move)
        after = replace(self, sides=race.sides, t=t, last_seat=seat)
        return replace(after, result=after._result_of_move()), played

    def _result_of_move(self) -> Result | None:
        if _has_met_goals(self.sides[self.last_seat]):
            return Result("goal", self.last_seat, self.t)
        return Result("over", self.leader(), self.t) if all(s.over for s in self.sides) else None

    @property
    def goals_left(self) -> tuple[int, int]:
        """For each seat, the sum of what is left of its goals."""
        return _left_to_do(self.sides[0]), _left_to_do(self.sides[1])

    def leader(self) -> int | None:
        first, second = self.goals_left
        return super().leader() if first == second else int(second < first)


class Solo(GoalRace, frozen=True, gc=False):
    """Seat 0 plays alone. It wins by meeting its goals or its target, and nobody wins otherwise."""

    @property
    def length(self) -> int:
        """With no clock, it lasts until a day has passed without a move."""
        return 1000 * self.settings.seconds or self.t + DAY_MS

    def check_open(self, seat: int, t: int) -> None:
        if seat:
            raise Refused("not_a_player", "A solo game has only seat 0.")
        super().check_open(seat, t)

    def _result_of_move(self) -> Result | None:
        side = self.sides[0]
        if _has_met_goals(side):
            return Result("goal", 0, self.t)
        if 0 < self.settings.target <= side.score:
            return Result("target", 0, self.t)
        return Result("over", None, self.t) if side.over else None

    def resignation(self, seat: int, t: int) -> Result:
        return Result("resign", None, max(t, self.t))

    def leader(self) -> None:
        return None


def _has_met_goals(side: Side) -> bool:
    return isinstance(side.game, Quest) and side.game.met


def _left_to_do(side: Side) -> int:
    return sum(side.game.left.values()) if isinstance(side.game, Quest) else 0
