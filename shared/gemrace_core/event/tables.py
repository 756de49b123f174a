"""The rooms of an event: how one is opened, and how its result is copied into the event."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import takewhile

from msgspec.structs import replace

from gemrace_core.event import entries, schedule
from gemrace_core.event.entrants import BOT, BOT_STRENGTH
from gemrace_core.event.entries import Entry, Scored
from gemrace_core.event.state import Event, Table
from gemrace_core.modes import settings_under, start_game
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room import entries as room_entries
from gemrace_core.room.entries import Fixture, Seated
from gemrace_core.room.state import Room

LEAD_MS = 2000
"""From a pairing to its countdown: time for the rooms to open, and for players to enter."""
RULES = 2
"""The rules version that knows events, so older servers refuse these rooms."""
SEED_TRIES = 20


def seed_of(event: Event, table: Table) -> str:
    """The tables of a round share one. Some levels cannot be dealt with every seed."""
    created = event.created
    settings = settings_under(created.rules, created.settings)
    source = f"{created.secret}/seed/{table.room if event.arena else table.round}"
    for attempt in range(SEED_TRIES):
        seed = sha256(f"{source}/{attempt}".encode()).hexdigest()[:32]
        with suppress(Refused):
            start_game(settings, seed)
            return seed
    return created.spare_seed


def first_entries(event: Event, table: Table, seed: str) -> list[room_entries.Entry]:
    """The entries that open a table's room, with both seats taken and no time yet."""
    created = event.created
    fixture = Fixture(event.code, table.round, table.paired_at + LEAD_MS, sealed=not event.arena)
    room = room_entries.Created(0, table.room, max(created.rules, RULES), created.settings, seed)
    seats = [
        commands.seat_bot(BOT_STRENGTH, seat, 0)
        if player == BOT
        else Seated(
            0,
            seat,
            player,
            event.name_of(player) or event.entrants[player].alias,
            declared=event.entrants[player].declared,
        )
        for seat, player in enumerate(table.players)
    ]
    return [replace(room, fixture=fixture), *seats]


def is_room_of(event: Event, table: Table, room: Room) -> bool:
    """False if the table's code was already that of another room."""
    fixture = room.created.fixture
    here = event.code, table.paired_at + LEAD_MS
    return fixture is not None and (fixture.event, fixture.opens_at) == here


def interruption(event: Event, table: Table) -> commands.Command | None:
    """What cuts a match short, if the host has removed one of its players or ended the event."""
    removed = [
        player != BOT and event.entrants[player].attendance == "removed" for player in table.players
    ]
    if any(removed):
        return partial(commands.forfeit, None if all(removed) else removed.index(False))
    return commands.stop if event.closed and event.closed.early else None


def result_of(room: Room) -> Scored:
    result = room.race.result
    assert result
    missed = [] if result.reason == "stopped" else room.no_shows
    first, second = (seat in missed and seat != result.winner for seat in (0, 1))
    return Scored(0, room.code, result.reason, result.winner, room.race.scores, (first, second))


def call(opened: Iterable[str], taken: Sequence[str], event: Event, now: int) -> list[Entry]:
    """Call the players to the rooms that are open, and find other codes for those `taken`."""
    waiting = {room for room, table in event.tables.items() if not table.called}
    clashes = [room for room in taken if room in waiting]
    recoded = map(partial(entries.Recoded, now), clashes, schedule.new_codes(event))
    called = [room for room in opened if room in waiting]
    return [*recoded, *([entries.Called(now, called)] if called else [])]


def score(results: Iterable[Scored], event: Event, now: int) -> list[Entry]:
    """A result counts only while its table is open, and so only once."""
    return [replace(result, at=now) for result in results if result.room in event.tables]


def end_round(number: int, event: Event, now: int) -> list[Entry]:
    over = event.in_round and event.round == number and not event.tables
    return [entries.RoundEnded(now)] if over else []


def of_round(event: Event) -> list[Table]:
    """The tables of the latest round that have finished."""
    latest = takewhile(lambda table: table.round == event.round, reversed(event.matches))
    return list(latest)[::-1]
