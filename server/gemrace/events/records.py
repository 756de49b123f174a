"""What an event is to the store: a record for each entry, and a line in its indexes."""

import msgspec

from gemrace.logs.kind import Kind
from gemrace.store import Index
from gemrace_core.event import entries, schedule, views
from gemrace_core.event.state import Event, apply

EVENT: Kind[Event] = Kind(
    "event",
    "no_such_event",
    entries.pack,
    entries.unpack,
    lambda event, entry: (apply(event, entry), None),
    schedule.deadline,
    schedule.due,
    schedule.expired,
)


def index_of(event: Event, countdown_ms: int = 0) -> Index:
    listed = event.created.public and event.phase != "ended"
    listing = msgspec.msgpack.encode(views.summary(event, countdown_ms)) if listed else None
    return Index(event.created.at, schedule.next_visit(event), listing, event.ended_at)
