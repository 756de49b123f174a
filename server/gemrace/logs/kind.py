"""What a kind of log has to provide in order to be run, and the records that it is stored as."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import randbytes
from typing import Any, Generic, Protocol, TypeVar

from gemrace_core.protocol.messages import Update
from gemrace_core.refusals import Code, Refused

ID_BYTES = 6

Entry = Any
"""Only its own kind looks into an entry."""


class Folded(Protocol):
    """A log's state: how many entries it has, and when the last was made."""

    @property
    def v(self) -> int: ...

    @property
    def at(self) -> int: ...


Value = TypeVar("Value", bound=Folded)
Shown = TypeVar("Shown", bound=Folded, contravariant=True)


@dataclass(frozen=True, slots=True)
class Kind(Generic[Value]):
    """The pure functions of one kind of log, from the core.

    `apply` also gives the update that tells clients of an entry, or None to show them the whole
    state. `deadline` is when `due` next has entries, or the log has `expired` and is deleted.
    """

    noun: str
    missing: Code
    pack: Callable[[Entry], bytes]
    unpack: Callable[[bytes], Entry]
    apply: Callable[[Value | None, Entry], tuple[Value, Update | None]]
    deadline: Callable[[Value], int | None]
    due: Callable[[Value, int], Sequence[Entry]]
    expired: Callable[[Value, int], bool]

    def record_of(self, entry: Entry) -> bytes:
        return new_record(self.pack(entry))

    def entry_of(self, record: bytes) -> Entry:
        return self.unpack(record[ID_BYTES:])

    def fold(self, records: Iterable[bytes]) -> Value | None:
        """All at once, which a running server has no time for."""
        value = None
        for record in records:
            value, _ = self.apply(value, self.entry_of(record))
        return value

    def not_found(self) -> Refused:
        return Refused(self.missing, f"There is no {self.noun} with that code.")


def new_record(packed: bytes) -> bytes:
    """An entry behind a random id, which tells it from an equal entry by another writer."""
    return randbytes(ID_BYTES) + packed


class Listeners(Protocol[Shown]):
    """The connections on this node that follow one log."""

    @property
    def members(self) -> Collection[Any]: ...

    def tell(self, *updates: Update) -> None: ...

    def show(self, value: Shown | None, now: int, only: Any = None) -> None:
        """Send the whole state, to all or to one member. With none, they are sent out."""
