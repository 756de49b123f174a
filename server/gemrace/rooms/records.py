"""What a room is to the store: a record for each entry, and a line in its indexes."""

from functools import partial

import msgspec

from gemrace.logs.kind import ID_BYTES, Kind, new_record
from gemrace.store import Index
from gemrace_core.room import entries, schedule, views
from gemrace_core.room.entries import Entry
from gemrace_core.room.state import Room, apply


def room_kind(countdown_ms: int) -> Kind[Room]:
    return Kind(
        "room",
        "no_such_room",
        entries.pack,
        entries.unpack,
        apply,
        schedule.deadline,
        partial(schedule.due, countdown_ms=countdown_ms),
        schedule.expired,
    )


def record_of(entry: Entry) -> bytes:
    return new_record(entries.pack(entry))


def entry_of(record: bytes) -> Entry:
    return entries.unpack(record[ID_BYTES:])


def index_of(room: Room, listed_until: int | None = None) -> Index:
    """A public room is listed only if somebody hosts it, who gives it a lease on the list.

    A waiting room could outlast its node by a day, so the end of the lease is its deadline, and
    whichever node then looks at it takes it off. A match ends soon enough by itself.
    With no word of a host, a match is listed and a waiting room is not.
    """
    waiting, result = room.phase == "waiting", room.race.result
    hosted = not waiting if listed_until is None else listed_until > 0
    listing, deadline = views.listing(room) if hosted else None, schedule.next_visit(room)
    if listing and waiting and deadline and listed_until:
        deadline = min(deadline, listed_until)
    return Index(
        created=room.created.at,
        deadline=deadline,
        listing=msgspec.msgpack.encode(listing) if listing else None,
        ended=room.starts_at + result.t if result and room.ended else None,
    )
