"""One turn of a log: what is due and what was asked, worked out but not yet stored."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from gemrace.logs.kind import Entry, Kind, Value
from gemrace_core.protocol.messages import Moved, Update
from gemrace_core.refusals import Refused
from gemrace_core.room.commands import Early

Opening = Callable[[int], Sequence[Entry]]
"""Gives a log's first entries, stamped with the time."""


def opening_of(*entries: Entry) -> Opening:
    return lambda now: [replace(entry, at=now) for entry in entries]


def look(value: object, now: int) -> list[Entry]:
    """The command that changes nothing."""
    return []


class Ask(Struct, Generic[Value]):
    """A command that waits for its turn.

    `done` is called once, in order with what the log sends, with its state or the refusal and with
    whether the log changed. Setting it to None withdraws an ask that has not had its turn.
    """

    command: Callable[[Value, int], Sequence[Entry]]
    done: Callable[[Value | Refused, bool], None] | None
    opening: Opening | None = None  # for a log that does not exist yet

    def answer(self, outcome: Value | Refused, changed: bool = False) -> None:
        done, self.done = self.done, None
        if done:
            done(outcome, changed)


class Answer(Struct, Generic[Value], gc=False):
    """How an ask comes out, if its turn is stored."""

    ask: Ask[Value]
    outcome: Value | Refused | Early
    changed: bool = False


class Turn(Generic[Value]):
    """`outbox` is what goes out once the entries are stored: updates, whole states and answers."""

    __slots__ = (
        "_kind",
        "answers",
        "deadline",
        "entries",
        "moves",
        "now",
        "outbox",
        "value",
    )

    def __init__(
        self, kind: Kind[Value], value: Value | None, deadline: int | None, now: int
    ) -> None:
        self.value = value
        self.deadline = deadline
        self.now = (
            value.at if value and value.at > now else now
        )  # a log's time never runs backwards
        self.entries: list[Entry] = []
        self.outbox: list[Update | Value | Answer[Value]] = []
        self.answers: list[Answer[Value]] = []
        self.moves: list[Update] | None = []  # None once it holds anything but accepted moves
        self._kind = kind

    def settle_due(self, until: float) -> bool:
        """Add what is due. False means that the time slice ended with more still due."""
        while self.value and self.deadline is not None and self.deadline <= self.now:
            if self.entries and perf_counter() > until:
                return False
            if not (entries := self._kind.due(self.value, self.now)):
                break
            self._add(entries)
        return True

    def take(self, ask: Ask[Value], until: float) -> bool:
        """Add an ask, and what is due after it. False means what it does for `settle_due`."""
        value, deadline = self.value, self.deadline
        entries, sent, settled = len(self.entries), len(self.outbox), True
        try:
            if self.value is None and ask.opening:
                self._add(ask.opening(self.now))
            if self.value is None:
                raise self._kind.not_found()
            self._add(ask.command(self.value, self.now))
        except (Refused, Early) as outcome:
            self.value, self.deadline = value, deadline
            del self.entries[entries:], self.outbox[sent:]
            answer = Answer(ask, outcome.with_traceback(None))
        else:
            changed = len(self.entries) > entries
            if self.deadline is not None and self.deadline <= self.now:
                # What an ask brings about at once, such as the start, is part of its answer.
                settled = self.settle_due(max(until, perf_counter() + 0.001))
            answer = Answer(ask, self.value, changed)
        if not answer.changed:
            self.moves = None
        self.outbox.append(answer)
        self.answers.append(answer)
        return settled

    def _add(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            before = self.value
            self.value, update = self._kind.apply(before, entry)
            self.entries.append(entry)
            if type(update) is Moved and self.moves is not None:
                self.moves.append(update)
            else:
                self.moves = None
            if update is None and self.outbox and self.outbox[-1] is before:
                self.outbox.pop()  # of several whole states in a row, only the last matters
            self.outbox.append(update or self.value)
        if entries and self.value:
            self.deadline = self._kind.deadline(self.value)
