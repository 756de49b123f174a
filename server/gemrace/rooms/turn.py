"""One turn of a room: what is due and what was asked, worked out but not yet stored."""

from collections.abc import Callable, Sequence
from time import perf_counter

from msgspec import Struct

from gemrace_core.protocol.messages import Event, Moved
from gemrace_core.refusals import Refused
from gemrace_core.room import schedule
from gemrace_core.room.commands import Command, Early
from gemrace_core.room.entries import Entry
from gemrace_core.room.state import Room, apply

Opening = Callable[[int], Sequence[Entry]]
"""Gives a room's first entries, stamped with the time."""


class Ask(Struct):
    """A command that waits for its turn.

    `done` is called once, in order with what the room sends, with the room or the refusal and with
    whether the room changed. Setting it to None withdraws an ask that has not had its turn.
    """

    command: Command
    done: Callable[[Room | Refused, bool], None] | None
    opening: Opening | None = None  # for a room that does not exist yet

    def answer(self, outcome: Room | Refused, changed: bool = False) -> None:
        done, self.done = self.done, None
        if done:
            done(outcome, changed)


class Answer(Struct, gc=False):
    """How an ask comes out, if its turn is stored."""

    ask: Ask
    outcome: Room | Refused | Early
    changed: bool = False


class Turn:
    """`outbox` is what goes out once the entries are stored: events, whole rooms and answers."""

    __slots__ = (
        "_countdown_ms",
        "answers",
        "deadline",
        "entries",
        "moves",
        "now",
        "outbox",
        "room",
    )

    def __init__(
        self, room: Room | None, deadline: int | None, now: int, countdown_ms: int
    ) -> None:
        self.room = room
        self.deadline = deadline
        self.now = room.at if room and room.at > now else now  # a log's time never runs backwards
        self.entries: list[Entry] = []
        self.outbox: list[Event | Room | Answer] = []
        self.answers: list[Answer] = []
        self.moves: list[Event] | None = []  # None once it holds anything but accepted moves
        self._countdown_ms = countdown_ms

    def settle_due(self, until: float) -> bool:
        """Add what is due. False means that the time slice ended with more still due."""
        while self.room and self.deadline is not None and self.deadline <= self.now:
            if self.entries and perf_counter() > until:
                return False
            if not (entries := schedule.due(self.room, self.now, self._countdown_ms)):
                break
            self._add(entries)
        return True

    def take(self, ask: Ask, until: float) -> bool:
        """Add an ask, and what is due after it. False means what it does for `settle_due`."""
        room, deadline = self.room, self.deadline
        entries, sent, settled = len(self.entries), len(self.outbox), True
        try:
            if self.room is None and ask.opening:
                self._add(ask.opening(self.now))
            if self.room is None:
                raise Refused("no_such_room", "There is no room with that code.")
            self._add(ask.command(self.room, self.now))
        except (Refused, Early) as outcome:
            self.room, self.deadline = room, deadline
            del self.entries[entries:], self.outbox[sent:]
            answer = Answer(ask, outcome.with_traceback(None))
        else:
            changed = len(self.entries) > entries
            if self.deadline is not None and self.deadline <= self.now:
                # What an ask brings about at once, such as the start, is part of its answer.
                settled = self.settle_due(max(until, perf_counter() + 0.001))
            answer = Answer(ask, self.room, changed)
        if not answer.changed:
            self.moves = None
        self.outbox.append(answer)
        self.answers.append(answer)
        return settled

    def _add(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self.room, event = apply(self.room, entry)
            self.entries.append(entry)
            if type(event) is Moved and self.moves is not None:
                self.moves.append(event)
            else:
                self.moves = None
            if event is None and self.outbox and isinstance(self.outbox[-1], Room):
                self.outbox.pop()  # of several whole rooms in a row, only the last matters
            self.outbox.append(event or self.room)
        if entries and self.room:
            self.deadline = schedule.deadline(self.room)
