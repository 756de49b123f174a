"""Deleting an event with its rooms, from outside any node."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from gemrace.events.records import EVENT
from gemrace.rooms.records import entry_of
from gemrace.store import Append, Store
from gemrace_core.event.entries import Paired, Recoded
from gemrace_core.room.entries import Created


async def remove_event(store: Store, code: str) -> int | None:
    """How many rooms went with it, or None if there is none. It goes first, to open no more."""
    while records := await store.events.read_all(code):
        deletion = Append(code, len(records), records[-1], delete=True)
        if (await store.events.append([deletion]))[0]:
            own = [room for room in _codes_in(records) if await _is_table(store, room, code)]
            return sum([await store.delete(room) for room in own])
    return None


def _codes_in(records: list[bytes]) -> Iterator[str]:
    """The log is not folded, so that a damaged event can be removed too."""
    for record in records:
        with suppress(msgspec.DecodeError):
            match EVENT.entry_of(record):
                case Paired(tables=tables):
                    yield from (table.room for table in tables)
                case Recoded(code=code):
                    yield code


async def _is_table(store: Store, room: str, event: str) -> bool:
    """A code that an event drew may be that of some other room."""
    for record in (await store.read([(room, 0)], 1))[0]:
        with suppress(msgspec.DecodeError):
            first = entry_of(record)
            if isinstance(first, Created) and first.fixture:
                return first.fixture.event == event
    return False
