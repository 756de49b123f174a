"""This node's copy of one log: what it has folded, and what it has yet to fold or read."""

from typing import Generic

from gemrace.logs.kind import Kind, Value
from gemrace_core.protocol.messages import Update

PAGE = 256


class LogCopy(Generic[Value]):
    __slots__ = ("cut_short", "last", "reading", "stale", "unfolded", "value")

    def __init__(self) -> None:
        self.value: Value | None = None
        self.last = b""  # the record that was folded last
        self.unfolded: list[bytes] = []  # read but not folded, the newest first
        self.stale = True  # the store may hold records that were not read
        self.reading = False  # a read has been sent, and its page has not come
        self.cut_short = True  # it certainly holds more, or nothing has been read yet

    def cursor(self) -> int:
        """Where to read: from the last record folded, to see that it still stands."""
        self.stale, self.reading = False, True
        return self.value.v - 1 if self.value else 0

    def receive(self, page: list[bytes]) -> bool:
        """False if the log no longer holds what was folded, and so must be read from its start.

        That is so after the log was deleted, or the store lost its newest records in a failover.
        """
        self.reading = False
        if self.value and page[:1] != [self.last]:
            self.value, self.last, self.stale, self.cut_short = None, b"", True, True
            return False
        self.unfolded = page[:0:-1] if self.value else page[::-1]
        self.cut_short = len(page) == PAGE
        self.stale |= self.cut_short
        return True

    def extend(self, last: bytes, records: list[bytes]) -> bool:
        """Take records without a read, if they follow on from all that is known."""
        if self.reading or self.stale or last != (self.unfolded[0] if self.unfolded else self.last):
            return False
        self.unfolded[:0] = records[::-1]
        return True

    def fold_one(self, kind: Kind[Value]) -> Update | None:
        record = self.unfolded.pop()
        self.value, update = kind.apply(self.value, kind.entry_of(record))
        self.last = record
        return update
