"""A race in which moves attack: what waits beside each board, and who is knocked out.

A game says what a move sends, and takes what arrives. The queues and their times are kept here.
"""

from collections.abc import Sequence
from typing import Protocol, TypeVar, cast

from msgspec.structs import replace

from gemrace_core.game import Combat, Game, Move, Played, Settings, Volley
from gemrace_core.race import Race, Result, Side
from gemrace_core.stream import Stream

Each = TypeVar("Each")
Queue = tuple[Volley, ...]
"""What waits beside one board, the oldest first."""


class Fighter(Game, Protocol):
    """A game that attacks, and can be attacked."""

    @property
    def burden(self) -> int:
        """How much of what has landed is still on the board."""

    def attack(self, move: Move) -> int:
        """What a move sends, or raise `Refused`."""

    def fight(self, move: Move, landing: Sequence[Volley]) -> Played:
        """Play a move, at whose end these land."""


class Fight(Race, frozen=True, gc=False, kw_only=True):
    combat: Combat
    gaps: tuple[Stream, Stream]  # for the volleys that each seat is sent
    waiting: tuple[Queue, Queue] = ((), ())
    attack: int = 0  # of the last move
    cancelled: int = 0  # how much of that was spent on the mover's own queue

    @classmethod
    def begin(cls, settings: Settings, combat: Combat, side: Side, seed: str) -> "Fight":
        gaps = Stream("gaps", seed)
        return cls(settings, (side, side), combat=combat, gaps=(gaps, gaps))

    @property
    def incoming(self) -> tuple[int, int]:
        return _total(self.waiting[0]), _total(self.waiting[1])

    def load(self, seat: int) -> int:
        """All that a seat has against it: on its board, and waiting."""
        return _fighter(self.sides[seat]).burden + _total(self.waiting[seat])

    def play(self, seat: int, t: int, move: Move) -> tuple["Fight", Played]:
        self.check_turn(seat, t)
        combat, side, target = self.combat, self.sides[seat], 1 - seat
        game = _fighter(side)
        attack = combat.strength(seat, game.attack(move))
        cancelled, own = _take(self.waiting[seat], attack)
        due = _total([each for each in own if each.t <= t and each.n <= side.moves])
        landing, own = _take(own, min(due, combat.most_landing or due))
        played = game.fight(move, landing)

        theirs, gaps = self.waiting[target], self.gaps[target]
        if sent := attack - _total(cancelled):
            volley, gaps = self._volley(sent, t, self.sides[target].moves, gaps)
            theirs = (*theirs, volley)
        after = replace(
            self,
            sides=_pair(seat, side.after(played, t, self.settings), self.sides[target]),
            waiting=_pair(seat, own, theirs),
            gaps=_pair(seat, self.gaps[seat], gaps),
            t=t,
            last_seat=seat,
            attack=attack,
            cancelled=attack - sent,
        )
        return replace(after, result=after._result_of_move()), played

    def _volley(self, count: int, t: int, moves: int, gaps: Stream) -> tuple[Volley, Stream]:
        combat = self.combat
        if not combat.wait_moves:
            return Volley(count, t=t + combat.wait_ms), gaps
        gap, gaps = gaps.below(self.settings.width)
        return Volley(count, n=moves + combat.wait_moves, gap=gap), gaps

    def _result_of_move(self) -> Result | None:
        seat, t = self.last_seat, self.t
        if 0 < self.settings.target <= self.sides[seat].score:
            return Result("target", seat, t)
        for loser in (1 - seat, seat):  # a move's attack hits before its own board is judged
            if self._is_down(loser):
                return Result("knockout", 1 - loser, t)
        return Result("over", self.leader(), t) if all(side.over for side in self.sides) else None

    def _is_down(self, seat: int) -> bool:
        game, combat = _fighter(self.sides[seat]), self.combat
        return game.over or combat.overwhelms(game.burden, _total(self.waiting[seat]))

    def leader(self) -> int | None:
        first, second = self.load(0), self.load(1)
        return super().leader() if first == second else int(second < first)


def _fighter(side: Side) -> Fighter:
    return cast(Fighter, side.game)


def _total(volleys: Sequence[Volley]) -> int:
    return sum(each.count for each in volleys)


def _take(queue: Queue, count: int) -> tuple[Queue, Queue]:
    """Up to `count` from the front of a queue, and the rest. It may split a volley."""
    for place, volley in enumerate(queue):
        if count < volley.count:
            part = (replace(volley, count=count),) if count else ()
            rest = replace(volley, count=volley.count - count)
            return (*queue[:place], *part), (rest, *queue[place + 1 :])
        count -= volley.count
    return queue, ()


def _pair(seat: int, own: Each, other: Each) -> tuple[Each, Each]:
    return (other, own) if seat else (own, other)
