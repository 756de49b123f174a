"""What clients may see of an event. Its secret never leaves the log."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from gemrace_core.event import schedule, tables
from gemrace_core.event.entrants import Entrant, places
from gemrace_core.event.state import Event, Table
from gemrace_core.fight import Fight
from gemrace_core.protocol import events
from gemrace_core.room.state import Room
from gemrace_core.room.views import goals_left

LEADERS = 5
SHOWN = 100
"""How many players, and how many tables, a projector is sent."""


class View:
    """What all connections share is worked out once, and each one's message from that."""

    def __init__(self, event: Event, countdown_ms: int) -> None:
        self.event = event
        self._ranked = event.standings()
        self._places = dict(
            zip((e.player for e in self._ranked), places(self._ranked), strict=True)
        )
        self._shared: dict[str, Any] = asdict(summary(event, countdown_ms))
        self._leaders = self._top(LEADERS) if event.matches else []

    def seen_by(self, player: str) -> events.Event:
        event, entrant = self.event, self.event.entrants.get(player)
        room = you = last = None
        if entrant:
            you = self._standing(entrant)
            if entrant.table and entrant.listed and event.tables[entrant.table].called:
                room = entrant.table
            if entrant.last is not None:
                last = _match(event, event.matches[entrant.last])
        return events.Event(**self._shared, room=room, you=you, last=last, leaders=self._leaders)

    @cached_property
    def standings(self) -> events.Standings:
        """In rounds, a table stays on show until the next round, in its place among the others."""
        event = self.event
        shown = [table for table in event.tables.values() if table.called]
        if not event.arena:
            shown = sorted(shown + tables.of_round(event), key=lambda table: table.number)
        matches = [_match(event, table) for table in shown[:SHOWN]]
        return events.Standings(event.code, self._top(SHOWN), matches)

    def rows(self) -> Iterator[events.Standing]:
        """All the standings, each worked out only when it is asked for."""
        return map(self._standing, self._ranked)

    def matches(self) -> Iterator[events.Match]:
        return (_match(self.event, table) for table in self.event.matches)

    def results(self, rows: list[events.Standing], matches: list[events.Match]) -> events.Results:
        return events.Results(**self._shared, standings=rows, matches=matches)

    def _top(self, most: int) -> list[events.Standing]:
        return list(islice(self.rows(), most))

    def _standing(self, entrant: Entrant) -> events.Standing:
        return events.Standing(
            place=self._places.get(entrant.player, 0),
            player=entrant.player,
            name=self.event.name_of(entrant.player),
            points=entrant.points,
            score=entrant.score,
            wins=entrant.outcomes.count("win"),
            draws=entrant.outcomes.count("draw"),
            losses=entrant.outcomes.count("loss"),
            streak=entrant.streak,
            status=_status(entrant),
            declared_bot=entrant.declared or UNSET,
        )


def summary(event: Event, countdown_ms: int) -> events.EventSummary:
    created, stage = event.created, _stage(event)
    return events.EventSummary(
        event=event.code,
        name=created.name,
        host=created.host,
        format=created.format,
        rounds=None if event.arena else created.length,
        minutes=created.length if event.arena else None,
        break_seconds=created.break_seconds,
        settings=created.settings,
        public=created.public,
        **asdict(event.options),
        phase=event.phase,
        stage=stage,
        round=event.round,
        next_at=_next_at(event, stage, countdown_ms),
        players=sum(entrant.listed for entrant in event.entrants.values()),
        again=event.again,
    )


def live_table(room: Room) -> events.LiveTable:
    race = room.race
    loads = (race.load(0), race.load(1)) if isinstance(race, Fight) else None
    starts_at, left = room.starts_at or None, goals_left(room) or None
    return events.LiveTable(room.code, race.scores, race.leader(), loads, starts_at, left)


def _stage(event: Event) -> events.Stage:
    if event.phase != "playing":
        return "lobby" if event.phase == "waiting" else "ended"
    if event.closed:
        return "closing"
    if event.arena:
        return "arena"
    if event.in_round:
        return "final" if event.is_final(event.round) else "round"
    return "break"


def _next_at(event: Event, stage: events.Stage, countdown_ms: int) -> int | None:
    match stage:
        case "lobby":
            return event.created.starts_at
        case "arena":
            return schedule.closes_at(event)
        case "break":
            return None if event.options.paused or event.deserted else schedule.deadline(event)
        case "round" | "final" | "closing":
            length: int = 1000 * event.created.settings["seconds"]
            return event.paired_at + tables.LEAD_MS + countdown_ms + length
    return None


def _status(entrant: Entrant) -> events.Status:
    if entrant.attendance == "present":
        return "playing" if entrant.table else "free"
    return entrant.attendance


def _match(event: Event, table: Table) -> events.Match:
    result, (first, second) = table.result, table.players
    return events.Match(
        room=table.room,
        round=table.round,
        players=table.players,
        names=(event.name_of(first), event.name_of(second)),
        live=result is None,
        winner=result.winner if result else None,
        scores=result.scores if result else None,
        reason=result.reason if result else None,
    )
