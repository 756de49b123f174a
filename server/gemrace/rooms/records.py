"""What a room is to the store: a record for each entry, and a line in its indexes."""

from random import randbytes

import msgspec

from gemrace.store import Index
from gemrace_core.room import entries, schedule, views
from gemrace_core.room.entries import Entry
from gemrace_core.room.state import Room

ID_BYTES = 6


def record_of(entry: Entry) -> bytes:
    """The entry behind a random id, which tells it from an equal entry by another writer."""
    return randbytes(ID_BYTES) + entries.pack(entry)


def entry_of(record: bytes) -> Entry:
    return entries.unpack(record[ID_BYTES:])


def index_of(room: Room) -> Index:
    listing, result = views.listing(room), room.race.result
    return Index(
        created=room.created.at,
        deadline=schedule.deadline(room),
        listing=msgspec.msgpack.encode(listing) if listing else None,
        ended=room.starts_at + result.t if result and room.ended else None,
    )
