"""One turn of a room: what is due and what was asked, worked out but not yet stored."""

from collections.abc import Callable, Sequence
from time import perf_counter

from msgspec import Struct

from gemrace_core.protocol.messages import Event
from gemrace_core.refusals import Refused
from gemrace_core.room import schedule
from gemrace_core.room.commands import Command, Early
from gemrace_core.room.entries import Entry
from gemrace_core.room.state import Room, apply

Opening = Callable[[int], Sequence[Entry]]
"""Gives a room's first entries, stamped with the time."""


class Ask(Struct):
    """A command that waits for its turn."""

    command: Command
    finish: Callable[[Refused | None], None] | None  # None once it has been called
    # Called with the room and whether it changed, in order with what the room sends. If the
    # store was slow, that can be after `finish` has said `unavailable`.
    stored: Callable[[Room, bool], None] | None = None
    opening: Opening | None = None  # for a room that does not exist yet

    def answer(self, refusal: Refused | None) -> None:
        finish, self.finish = self.finish, None
        if finish:
            finish(refusal)


class Verdict(Struct, gc=False):
    """How an ask came out, if its turn is stored."""

    ask: Ask
    outcome: Room | Refused | Early
    changed: bool = False


class Turn:
    """`script` is what to do once the entries are stored: events, whole rooms and answers."""

    __slots__ = ("_countdown_ms", "_now", "_until", "asks", "entries", "room", "script")

    def __init__(self, room: Room | None, now: int, countdown_ms: int, until: float) -> None:
        self.room = room
        self.entries: list[Entry] = []
        self.script: list[Event | Room | Verdict] = []
        self.asks: list[Ask] = []
        self._now = max(now, room.at) if room else now  # a log's time never runs backwards
        self._countdown_ms = countdown_ms
        self._until = until

    def settle_due(self) -> bool:
        """Add what is due. False means that the time slice ran out first."""
        while self.room and (entries := schedule.due(self.room, self._now, self._countdown_ms)):
            self._add(entries)
            if perf_counter() > self._until:
                return False
        return True

    def take(self, ask: Ask) -> bool:
        """Add an ask, and what is due after it. False means that the time slice has run out."""
        self.asks.append(ask)
        before = self.room, len(self.entries), len(self.script)
        try:
            if self.room is None and ask.opening:
                self._add(ask.opening(self._now))
            if self.room is None:
                raise Refused("no_such_room", "There is no room with that code.")
            self._add(ask.command(self.room, self._now))
        except (Refused, Early) as outcome:
            self.room = before[0]
            del self.entries[before[1] :], self.script[before[2] :]
            self.script.append(Verdict(ask, outcome.with_traceback(None)))
            return perf_counter() <= self._until
        changed = len(self.entries) > before[1]
        settled = self.settle_due()
        self.script.append(Verdict(ask, self.room, changed))
        return settled and perf_counter() <= self._until

    def _add(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self.room, event = apply(self.room, entry)
            self.entries.append(entry)
            if event is None and self.script and isinstance(self.script[-1], Room):
                self.script.pop()  # of several whole rooms in a row, only the last matters
            self.script.append(event or self.room)
