"""One player in an event, what a result does to them, and the order of the standings."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from gemrace_core.event.entries import Attendance, Scored
from gemrace_core.protocol.events import Outcome

BOT_STRENGTH = "easy"
BOT = f"bot-{BOT_STRENGTH}"
"""The id of the bot that an odd player meets."""
POINTS: dict[Outcome, int] = {"win": 2, "draw": 1, "loss": 0, "void": 0}
STREAK = 2
"""In an arena, a win counts double after so many wins in a row."""


class Entrant(Struct, frozen=True, gc=False):
    player: str
    name: str
    alias: str
    attendance: Attendance
    named_by_host: bool
    free_since: int
    table: str | None = None
    opponents: tuple[str, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    points: int = 0
    score: int = 0
    streak: int = 0
    medal: int = 0  # 2 for the winner of a final, and 1 for a finalist who did not win
    last: int | None = None  # where their latest match is among the event's
    changes: int = 0  # how many entries they have brought about by coming and going
    declared: bool = False  # as a bot

    @property
    def listed(self) -> bool:
        """Whoever went before their first match leaves no trace in the standings."""
        gone = self.attendance == "absent" and not self.opponents
        return not gone and self.attendance != "removed"

    @property
    def free(self) -> bool:
        return self.attendance == "present" and self.table is None

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.medal, self.points, self.score


def outcome_of(result: Scored, seat: int) -> Outcome:
    if result.winner is not None:
        return "win" if result.winner == seat else "loss"
    if result.absent[seat]:
        return "loss"
    return "void" if result.reason in (None, "forfeit", "stopped") else "draw"


def after_match(entrant: Entrant, result: Scored, seat: int, *, streaks: bool) -> Entrant:
    outcome = outcome_of(result, seat)
    doubled = streaks and outcome == "win" and entrant.streak >= STREAK
    return replace(
        entrant,
        outcomes=(*entrant.outcomes, outcome),
        points=entrant.points + POINTS[outcome] * (1 + doubled),
        score=entrant.score + result.scores[seat],
        streak={"win": entrant.streak + 1, "void": entrant.streak}.get(outcome, 0),
    )


def after_final(entrant: Entrant, result: Scored, seat: int) -> Entrant:
    """A final settles the first two places, and adds no points."""
    return replace(entrant, medal=1 + (result.winner == seat))


def ranked(entrants: Iterable[Entrant]) -> list[Entrant]:
    """From the top. Equals keep their order."""
    listed = [entrant for entrant in entrants if entrant.listed]
    return sorted(listed, key=lambda entrant: entrant.merit, reverse=True)


def places(standings: list[Entrant]) -> list[int]:
    """Equals share a place, and the next place is left out."""
    first: dict[tuple[int, int, int], int] = {}
    return [first.setdefault(each.merit, place) for place, each in enumerate(standings, 1)]
