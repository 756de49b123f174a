"""What a store can do. It knows bytes, and no rules."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence

from msgspec import Struct

FORMAT_VERSION = 1
CLAIM_MS = 2000
OFFER_MS = 3000
CENSUS_MS = 6000
NEAR = 250
"""How far apart in rating two may be paired at once. Each second of waiting adds as much."""
TICKET_LOCK_MS = 3000
TICKET_MS = 2 * 3600 * 1000  # longer than any match


class Unavailable(Exception):
    """The store gave no definite answer. What was asked may or may not have happened."""


class Damaged(Unavailable):
    """Something that was asked for cannot be read or written, though the store itself works.

    Trying again will not help. In a batch, each of the other parts may succeed on its own.
    """


class Index(Struct, frozen=True, array_like=True, gc=False):
    """What the store's lists should say about a room."""

    created: int
    deadline: int | None = None
    listing: bytes | None = None
    ended: int | None = None


class Append(Struct, frozen=True, array_like=True, gc=False):
    """A change to one room, made only if its log has `v` records and ends with `last`.

    Records are unique, so an append that is already there is recognised, and succeeds again.
    With no records and no index, it only checks.
    """

    room: str
    v: int
    last: bytes
    records: Sequence[bytes] = ()
    index: Index | None = None
    claim_turn: bool = False  # if it loses to another node, claim the next turn
    delete: bool = False
    result: bytes | None = None  # is kept until `save` takes it
    progress: bytes | None = None  # a result too, but for `Store.progress`

    @property
    def writes(self) -> bool:
        return bool(self.records or self.index or self.delete)


class Save(Struct, frozen=True, array_like=True):
    """A player's new profile, and their rating on each leaderboard: None takes them off it.

    A `new` that is empty deletes the profile.
    """

    player: str
    old: bytes
    new: bytes
    ranks: Sequence[tuple[str, int | None]] = ()


class Offer(Struct, frozen=True):
    """A player who waits in `room` for a quick match."""

    mode: str
    player: str
    room: str
    since: int
    rating: int = 0


class Logs(ABC):
    """The logs of rooms, and the lists that say which rooms need attention.

    The logs of events are kept in just the same way, so "room" stands for either here.
    """

    wake: Callable[[str], None] = staticmethod(lambda room: None)
    """Called when a followed room may have changed. It is only a hint, and can be lost."""

    deliver: Callable[[str, bytes, list[bytes]], bool] = staticmethod(lambda *news: False)
    """Offered a room, a record, and those that now follow it. If it declines, `wake` is called."""

    hear: Callable[[str, bytes, bytes], None] = staticmethod(lambda room, node, signal: None)
    """Called with each signal that another node gives in a followed room."""

    @abstractmethod
    async def append(self, appends: Sequence[Append]) -> list[bool]:
        """Try each, all or nothing, and say which succeeded."""

    @abstractmethod
    async def rewrite(self, room: str, last: bytes, records: Sequence[bytes]) -> bool:
        """Put these in the place of a log that has as many records and ends with `last`.

        The room loses its listing. Only forgetting a player may do this.
        """

    @abstractmethod
    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[list[bytes]]:
        """For each room and position, counting from 0, up to `limit` records from there on."""

    @abstractmethod
    async def changed(self, ends: Sequence[tuple[str, bytes]]) -> list[str]:
        """Those of these rooms whose logs another process has made end with another record."""

    @abstractmethod
    def follow(self, room: str, following: bool = True) -> None:
        """Start or stop calling `wake` for changes that other nodes make to a room."""

    @abstractmethod
    async def signal(self, signals: Sequence[tuple[str, bytes]]) -> None:
        """Pass bytes to the other nodes that follow each room. Nothing is kept."""

    @abstractmethod
    async def listings(self, limit: int) -> list[bytes]:
        """The listings of the newest public rooms."""

    @abstractmethod
    async def overdue(self, before: int, limit: int) -> list[str]:
        """Rooms whose deadline has passed, the longest overdue first."""

    @abstractmethod
    async def claim(self, rooms: Sequence[str]) -> list[str]:
        """Those of these rooms that no other node has claimed in the last `CLAIM_MS`.

        A claim only spares the others from doing the same work. It keeps nobody from appending.
        """

    @abstractmethod
    async def ended(self, before: int, limit: int) -> list[str]:
        """Rooms whose match had ended by then, the oldest first."""

    @abstractmethod
    async def latest(self, limit: int) -> list[str]:
        """Rooms whose match has ended, the newest first."""

    @abstractmethod
    async def finished(self, after: int, limit: int) -> list[tuple[int, str]]:
        """Rooms whose match has ended, each behind its position, from after that position.

        The append that first gives a room an `ended` also puts it behind all others. A position is
        no less than the time in microseconds, so a store that has lost its tail gives none twice.
        """

    @abstractmethod
    async def enrol(self, since: int, limit: int) -> int | None:
        """Of about `limit` rooms that ended next after `since`, give a position to those with none.

        Returns when the last of them ended, or None if no room ended after `since`.
        """

    @abstractmethod
    def rooms(self) -> AsyncIterator[str]:
        """Each room once. One that is made or deleted meanwhile may be left out."""

    async def read_all(self, room: str) -> list[bytes]:
        records: list[bytes] = []
        while page := (await self.read([(room, len(records))], 1000))[0]:
            records += page
        return records

    async def delete(self, room: str) -> bool:
        """Delete a room, even while it is being played. False means that there is none."""
        while records := await self.read_all(room):
            if (await self.append([Append(room, len(records), records[-1], delete=True)]))[0]:
                return True
        return False


class Queue(ABC):
    """Who is online, who waits for a quick match, and which rated match each player is in."""

    @abstractmethod
    async def pair(self, offer: Offer) -> str:
        """Take the earlier offer nearest in rating, the oldest of equals, and return its room.

        If none is near enough, post or renew this offer for `OFFER_MS`, and return its own room.
        """

    @abstractmethod
    async def withdraw(self, mode: str, player: str) -> None: ...

    @abstractmethod
    async def census(self, here: int) -> int:
        """Note this node's count of players for `CENSUS_MS`, and add up the other nodes'."""

    @abstractmethod
    async def take_ticket(self, player: str) -> str | None:
        """Lock a player's ticket and return it: their last quick-match room, or "".

        None means that someone else has it. The lock lapses after `TICKET_LOCK_MS`.
        """

    @abstractmethod
    async def return_ticket(self, player: str, room: str) -> None: ...


class Profiles(ABC):
    """What is kept of each player, and the results that have yet to be counted."""

    @abstractmethod
    async def results(self, limit: int, room: str | None = None) -> list[bytes]:
        """Some of the results that `save` has not taken, or that of one room."""

    @abstractmethod
    async def profiles(self, players: Sequence[str]) -> list[bytes]:
        """Each player's profile, which is empty until one is saved."""

    @abstractmethod
    async def save(self, saves: Sequence[Save], taking: Sequence[str] = ()) -> bool:
        """Save profiles and take out the results of these rooms, all or nothing.

        It is nothing if a profile is no longer its `old`, or a result has been taken.
        """

    @abstractmethod
    async def ranking(self, mode: str, limit: int) -> list[str]:
        """The players with the highest ratings, from the top."""

    @abstractmethod
    async def standing(self, mode: str, rating: int) -> tuple[int, int]:
        """How many players of a ranking are above this rating, and how many it has in all."""

    @abstractmethod
    async def drop_rankings(self, before: str) -> None:
        """Delete each ranking whose name sorts before this one."""

    @abstractmethod
    def players(self) -> AsyncIterator[str]:
        """Each player who has a profile, once."""


class Store(Logs, Queue, Profiles):
    """All three faces of one store. Every coroutine of each may raise `Unavailable`."""

    events: Logs
    """The logs of events, under keys and in tables that the first release never reads."""
    books: Logs
    """Other logs, each under a name that its user chooses. They are kept apart in the same way."""

    progress: Profiles
    """Stars and daily records, likewise out of its reach. Each day has a ranking, by its date."""

    @abstractmethod
    async def open(self, *, serving: bool, create: bool = True) -> None:
        """Connect and check the format version, or raise `StartError`."""

    async def risks(self) -> list[str]:
        """The ways in which the store is set to lose data, each as a sentence."""
        return []

    async def purge(self, *, patient: bool) -> None:
        """Wipe what was deleted or rewritten from the store's files, as far as a client can.

        Only if it is `patient` may that keep others from writing for long.
        """

    @abstractmethod
    async def check(self) -> None:
        """Raise `Unavailable`, with the cause, if matches cannot be played on it right now."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def time(self) -> int:
        """Unix milliseconds."""
