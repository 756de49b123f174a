"""Taking players out of a room or an event that is still on, from outside any live log."""

from collections.abc import Collection
from math import inf

from msgspec.msgpack import encode

from gemrace.events import records as event_records
from gemrace.logs.turn import Turn
from gemrace.players.profiles import report_of
from gemrace.rooms.records import index_of, record_of, room_kind
from gemrace.store import Append
from gemrace_core.event import commands as event_commands
from gemrace_core.event.state import Event
from gemrace_core.room import commands
from gemrace_core.room.entries import Entry
from gemrace_core.room.state import Room, apply

ROOM = room_kind(countdown_ms=0)  # no match is started here


def from_room(players: Collection[str], room: Room, last: bytes, now: int) -> Append:
    """A seat is given up, and a match is resigned unless it is over. The index is written anew."""
    turn = Turn(ROOM, room, ROOM.deadline(room), now)
    if room.phase == "playing":
        turn.settle_due(inf)
    assert turn.value
    after, entries = turn.value, turn.entries
    for player in players:
        for entry in _way_out(player, after, turn.now):
            after, _ = apply(after, entry)
            entries.append(entry)
    counts = after.ended and not (room.ended or room.created.warm_up or room.created.solo)
    result = encode(report_of(after)) if counts else None
    records = list(map(record_of, entries))
    return Append(room.code, room.v, last, records, index_of(after), result=result)


def _way_out(player: str, room: Room, now: int) -> list[Entry]:
    seat = room.seat_of(player)
    if seat is None or room.ended:
        return []
    if room.phase == "playing":
        return commands.resign(player, room, now)
    if room.created.fixture:
        return commands.forfeit(1 - seat, room, now)
    return commands.leave(player, room, now)


def from_event(players: Collection[str], event: Event, last: bytes, now: int) -> Append:
    """They are paired no more, and their opponents keep their points."""
    kind = event_records.EVENT
    after, records = event, []
    for player in players:
        for entry in event_commands.leave(player, after, max(now, event.at)):
            after, _ = kind.apply(after, entry)
            records.append(kind.record_of(entry))
    return Append(event.code, event.v, last, records, event_records.index_of(after))
