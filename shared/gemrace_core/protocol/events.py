"""What the server says of an event: its messages, and the answers of its routes."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from gemrace_core.protocol.requests import Format, Phase, Tagged

Outcome = Literal["win", "draw", "loss", "void"]
Status = Literal["free", "playing", "absent", "resting", "removed"]
Stage = Literal["lobby", "round", "break", "final", "arena", "closing", "ended"]


class Standing(Struct, frozen=True):
    """One line of the standings. `score` is the sum of the player's scores in their games."""

    place: int
    player: str
    name: str
    points: int
    score: int
    wins: int
    draws: int
    losses: int
    streak: int
    status: Status
    declared_bot: bool | UnsetType = UNSET


class Match(Struct, frozen=True):
    """One table. While it is `live`, it has no `scores`. A removed player's name is empty."""

    room: str
    round: int
    players: tuple[str, str]
    names: tuple[str, str]
    live: bool
    winner: int | None
    scores: tuple[int, int] | None
    reason: str | None


class EventSummary(Struct, frozen=True):
    """What an event is, and how far it has come. `next_at` is when its stage ends at the latest."""

    event: str
    name: str
    host: str
    format: Format
    rounds: int | None
    minutes: int | None
    break_seconds: int
    settings: dict[str, Any]
    public: bool
    locked: bool
    made_up: bool
    paused: bool
    final: bool
    phase: Phase
    stage: Stage
    round: int
    next_at: int | None
    players: int
    again: str | None


class Results(EventSummary, frozen=True):
    """All of an event: everyone's standing, and every match that has finished."""

    standings: list[Standing]
    matches: list[Match]


class Event(EventSummary, Tagged, frozen=True):
    """An event as one connection sees it. `room` is where its player should be now.

    `you` is null for someone who does not play. `last` is their latest finished match.
    """

    room: str | None
    you: Standing | None
    last: Match | None
    leaders: list[Standing]


class Standings(Tagged, frozen=True):
    """The top of the standings and the top tables, for the host and for those who watch."""

    event: str
    standings: list[Standing]
    tables: list[Match]


class LiveTable(Struct, frozen=True):
    """How a match stands. In a fight, `loads` is what lies on each board or waits for it."""

    room: str
    scores: tuple[int, int]
    leader: int | None
    loads: tuple[int, int] | None
    starts_at: int | None
    goals_left: tuple[int, int] | None = None


class Scores(Tagged, frozen=True):
    """The live scores of the top tables: a passing signal to the host and to those who watch."""

    event: str
    tables: list[LiveTable]


class LeftEvent(Tagged, frozen=True, tag="left_event"):
    """This connection follows no event any more."""

    event: str | None
