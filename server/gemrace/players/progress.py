"""A player's stars and daily record, and what a game adds to them. Nothing here touches the store.

What a game adds is itself a `Progress`, and two are joined by keeping the better or the earlier of
each part. So results may be counted in any order, and one that an import brings back adds nothing.

All of these are stored as MessagePack arrays: add a field only at the end.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta, Struct

from gemrace.players.days import last_start
from gemrace_core.room.state import Room

KEPT_DAYS = 30
KEPT_STREAKS = 8
"""Earlier streaks are kept too, since a result that is counted late can join two."""
MOST_HANDED_DAYS, MOST_HANDED_SCORE = 365, 100_000

Streak = tuple[date, date]
"""Its first day and its last."""


class Try(Struct, frozen=True, array_like=True, order=True):
    started: int
    room: str
    score: int


class Day(Struct, frozen=True, array_like=True):
    best: int = 0
    first: Try | None = None  # None if every game began too late to be ranked

    def joined(self, other: "Day") -> "Day":
        tries = filter(None, (self.first, other.first))
        return Day(max(self.best, other.best), min(tries, default=None))


class Name(Struct, frozen=True, array_like=True, order=True):
    since: int = 0
    text: str = ""


class Progress(Struct, frozen=True, array_like=True):
    stars: dict[str, Annotated[int, Meta(ge=1, le=3)]] = {}
    days: dict[date, Day] = {}  # the latest on which they played the daily board
    streaks: list[Streak] = []  # the latest comes last
    best: int = 0
    name: Name = Name()  # in the latest daily game
    unlisted: bool = False
    handed_over: bool = False

    def joined(self, other: "Progress") -> "Progress":
        levels = sorted(self.stars.keys() | other.stars.keys())
        days = sorted(self.days.keys() | other.days.keys())[-KEPT_DAYS:]
        return Progress(
            {each: max(self.stars.get(each, 0), other.stars.get(each, 0)) for each in levels},
            {day: self.days.get(day, Day()).joined(other.days.get(day, Day())) for day in days},
            _linked([*self.streaks, *other.streaks])[-KEPT_STREAKS:],
            max(self.best, other.best),
            max(self.name, other.name),
            self.unlisted or other.unlisted,
            self.handed_over or other.handed_over,
        )

    def streak(self, today: date) -> int:
        """A streak lasts until a whole day has been missed."""
        if not self.streaks:
            return 0
        first, last = self.streaks[-1]
        return (last - first).days + 1 if (today - last).days <= 1 else 0

    def ranks(self) -> dict[str, int | None]:
        """For each day, the score that its ranking should show, or None."""
        return {
            str(day): None if self.unlisted else played.first.score
            for day, played in self.days.items()
            if played.first
        }


class Gain(Struct, frozen=True, array_like=True):
    """What a finished game adds to a player's progress, as it waits to be counted."""

    room: str
    player: str
    progress: Progress


def gain_of(room: Room) -> Gain | None:
    """Nothing comes of a level that was failed, or of a daily game without a move or by a bot."""
    created, seat, side = room.created, room.seats[0], room.race.sides[0]
    if seat is None:
        return None
    if created.journey and room.stars:
        return Gain(room.code, seat.player, Progress({created.journey.level: room.stars}))
    if not (created.daily and side.moves) or seat.declared:
        return None
    day, started = date.fromisoformat(created.daily), room.starts_at
    first = Try(started, room.code, side.score) if started < last_start(day) else None
    days = {day: Day(side.score, first)}
    progress = Progress({}, days, [(day, day)], side.score, Name(started, seat.name))
    return Gain(room.code, seat.player, progress)


def handed_over(streak: int, last: date | None, best: int, today: date) -> Progress:
    """What a browser claims. Nobody else sees it, so it is only kept within bounds."""
    streaks = []
    if last and (days := min(streak, MOST_HANDED_DAYS - (today - last).days)) > 0:
        streaks.append((last - timedelta(days - 1), last))
    return Progress(streaks=streaks, best=min(best, MOST_HANDED_SCORE), handed_over=True)


def _linked(streaks: Iterable[Streak]) -> list[Streak]:
    """In order, with those that touch or overlap made into one."""
    linked: list[Streak] = []
    for first, last in sorted(streaks):
        if linked and (first - linked[-1][1]).days <= 1:
            linked[-1] = linked[-1][0], max(linked[-1][1], last)
        else:
            linked.append((first, last))
    return linked
