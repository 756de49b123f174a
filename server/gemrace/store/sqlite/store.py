"""The store's operations as SQL."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from gemrace.store.interface import (
    NEAR,
    OFFER_MS,
    TICKET_LOCK_MS,
    TICKET_MS,
    Append,
    Damaged,
    Offer,
    Save,
    Store,
    Unavailable,
)
from gemrace.store.sqlite.file import SqliteFile
from gemrace.store.sqlite.steady_time import SteadyTime

# The casts give bytes even where damage has changed the type of a value.
READ = "SELECT CAST(record AS BLOB) FROM records WHERE room = ? AND v >= ? ORDER BY v LIMIT ?"
PROFILE = "SELECT CAST(profile AS BLOB) FROM profiles"
LONGEST_LEAD_MS = 24 * 3600 * 1000
"""A noted time that is further ahead than this was wrong, and a restart forgets it."""


class SqliteStore(Store):
    def __init__(self, path: str) -> None:
        self._file = SqliteFile(path)
        self._transaction = self._file.transaction
        self._time = SteadyTime()
        self._serving = False
        self._noted = 0  # the time in the `clock` table
        # Leases last seconds and there is one node, so they need not reach the file.
        self._offers: dict[tuple[str, str], tuple[Offer, int]] = {}
        self._locked: dict[str, int] = {}
        self._version = 0
        self._profile_rows: dict[str, int] | None = None  # stands in for a damaged index

    async def open(self, *, serving: bool, create: bool = True) -> None:
        self._file.open(serving=serving, create=create)
        self._serving = serving
        query = "SELECT now FROM clock WHERE EXISTS (SELECT 1 FROM rooms WHERE deadline NOT NULL)"
        with suppress(Unavailable), self._transaction() as db:
            for (noted,) in db.execute(query):
                if noted < self._time.now() + LONGEST_LEAD_MS:
                    self._time.pass_by(noted)

    async def check(self) -> None:
        self._file.check()

    async def close(self) -> None:
        self._file.close()

    async def time(self) -> int:
        return self._time.now()

    async def append(self, appends: Sequence[Append]) -> list[bool]:
        writing = any(each.writes for each in appends)
        with self._transaction(writing) as db:
            stored = [self._append(db, append) for append in appends]
        if writing and self._serving and (now := self._time.now()) > self._noted + 1000:
            self._note_time(now)
        return stored

    def _note_time(self, now: int) -> None:
        """The next start carries on from here, even if the wall clock has stepped back."""
        self._noted = now
        with suppress(Unavailable), self._transaction(writing=True) as db:
            db.execute("REPLACE INTO clock VALUES (0, ?)", (now,))

    def _append(self, db: sqlite3.Connection, append: Append) -> bool:
        room, v, records = append.room, append.v, append.records
        found = db.execute(READ, (room, v - 1, 2)).fetchall()
        if v and (not found or found.pop(0)[0] != append.last):
            return False
        if found:
            return bool(records) and found[0][0] == records[0]
        for v, record in enumerate(records, append.v):
            db.execute("INSERT INTO records VALUES (?, ?, ?)", (room, v, record))
        if index := append.index:
            db.execute(
                "REPLACE INTO rooms VALUES (?, ?, ?, ?, ?)",
                (room, index.created, index.deadline, index.listing, index.ended),
            )
        if append.result:
            db.execute("REPLACE INTO results VALUES (?, ?)", (room, append.result))
        if append.delete:
            db.execute("DELETE FROM records WHERE room = ?", (room,))
            db.execute("DELETE FROM rooms WHERE room = ?", (room,))
            self.wake(room)
        return True

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[list[bytes]]:
        with self._transaction() as db:
            return [[row[0] for row in db.execute(READ, (*cursor, limit))] for cursor in cursors]

    async def changed(self, ends: Sequence[tuple[str, bytes]]) -> list[str]:
        with self._transaction() as db:
            before, (self._version,) = self._version, db.execute("PRAGMA data_version").fetchone()
            if self._version == before:  # only this connection has written
                return []
            return [room for room, last in ends if not _ends_with(db, room, last)]

    def follow(self, room: str, following: bool = True) -> None:
        """There are no other nodes."""

    async def signal(self, signals: Sequence[tuple[str, bytes]]) -> None:
        """There are no other nodes."""

    async def listings(self, limit: int) -> list[bytes]:
        query = "SELECT listing FROM rooms WHERE listing IS NOT NULL ORDER BY created DESC LIMIT ?"
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (limit,))]

    async def overdue(self, before: int, limit: int) -> list[str]:
        query = "SELECT room FROM rooms WHERE deadline <= ? ORDER BY deadline LIMIT ?"
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (before, limit))]

    async def ended(self, before: int, limit: int) -> list[str]:
        query = "SELECT room FROM rooms WHERE ended <= ? ORDER BY ended LIMIT ?"
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (before, limit))]

    async def latest(self, limit: int) -> list[str]:
        query = "SELECT room FROM rooms WHERE ended IS NOT NULL ORDER BY ended DESC LIMIT ?"
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (limit,))]

    async def claim(self, rooms: Sequence[str]) -> list[str]:
        return list(rooms)

    def rooms(self) -> AsyncIterator[str]:
        return self._keys("room", "rooms", "records")

    def players(self) -> AsyncIterator[str]:
        return self._keys("player", "profiles", "profiles NOT INDEXED")

    async def _keys(self, column: str, source: str, spare: str) -> AsyncIterator[str]:
        """`spare` holds the same keys on other pages, which leads past a damaged one."""
        query = f"SELECT DISTINCT {column} FROM {{}} WHERE {column} > ? ORDER BY 1 LIMIT ?"

        def page_after(key: str, table: str, limit: int) -> list[str]:
            with self._transaction() as db:
                return [row[0] for row in db.execute(query.format(table), (key, limit))]

        def next_page(key: str) -> list[str]:
            for table, limit in ((source, 500), (spare, 500), (source, 1)):
                with suppress(Damaged):
                    return page_after(key, table, limit)
            return page_after(key, spare, 1)

        key = ""
        while page := next_page(key):
            for key in page:
                yield key

    async def results(self, limit: int, room: str | None = None) -> list[bytes]:
        query = "SELECT CAST(result AS BLOB) FROM results"
        with self._transaction() as db:
            if room is None:
                return [row[0] for row in db.execute(f"{query} LIMIT ?", (limit,))]
            return [row[0] for row in db.execute(f"{query} WHERE room = ?", (room,))]

    async def profiles(self, players: Sequence[str]) -> list[bytes]:
        with suppress(Damaged), self._transaction() as db:
            return [_profile(db, player) for player in players]
        return [self._profile_past_damage(player) for player in players]

    def _profile_past_damage(self, player: str) -> bytes:
        """Find a profile by its row, if the damage is in the index and the table is whole.

        No write can pass that damage either, so the rows that it hides stay where they are.
        """
        with suppress(Damaged), self._transaction() as db:
            return _profile(db, player)
        if self._profile_rows is None:
            self._profile_rows = {}  # a table that cannot be scanned is not scanned again
            with self._transaction() as db:
                query = "SELECT player, rowid FROM profiles NOT INDEXED"
                self._profile_rows = dict(db.execute(query))
        with self._transaction() as db:
            key = self._profile_rows.get(player), player
            found = db.execute(f"{PROFILE} WHERE rowid = ? AND player = ?", key).fetchall()
            return found[0][0] if found else _profile(db, player)

    async def save(self, saves: Sequence[Save], taking: Sequence[str] = ()) -> bool:
        with self._transaction(writing=True) as db:
            waiting = "SELECT 1 FROM results WHERE room = ?"
            if not all(db.execute(waiting, (room,)).fetchall() for room in taking):
                return False
            if any(_profile(db, save.player) != save.old for save in saves):
                return False
            for save in saves:
                db.execute("REPLACE INTO profiles VALUES (?, ?)", (save.player, save.new))
                for mode, rating in save.ranks:
                    db.execute(
                        "DELETE FROM ranks WHERE mode = ? AND player = ?", (mode, save.player)
                    )
                    if rating is not None:
                        db.execute(
                            "INSERT INTO ranks VALUES (?, ?, ?)", (mode, save.player, rating)
                        )
            db.executemany("DELETE FROM results WHERE room = ?", [(room,) for room in taking])
            return True

    async def ranking(self, mode: str, limit: int) -> list[str]:
        query = "SELECT player FROM ranks WHERE mode = ? ORDER BY rating DESC, player DESC LIMIT ?"
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (mode, limit))]

    async def pair(self, offer: Offer) -> str:
        now = await self.time()
        await self.withdraw(offer.mode, offer.player)
        self._offers = {key: lease for key, lease in self._offers.items() if lease[1] > now}
        earlier = [
            other
            for other, _ in self._offers.values()
            if other.mode == offer.mode
            and other.since <= offer.since
            and abs(other.rating - offer.rating) <= NEAR * (1 + max(0, now - other.since) / 1000)
        ]
        if not earlier:
            self._offers[offer.mode, offer.player] = offer, now + OFFER_MS
            return offer.room
        taken = min(earlier, key=lambda other: (abs(other.rating - offer.rating), other.since))
        await self.withdraw(taken.mode, taken.player)
        return taken.room

    async def withdraw(self, mode: str, player: str) -> None:
        self._offers.pop((mode, player), None)

    async def census(self, here: int) -> int:
        return 0  # there are no other nodes

    async def take_ticket(self, player: str) -> str | None:
        now = await self.time()
        if self._locked.get(player, 0) > now:
            return None
        with self._transaction() as db:
            query = "SELECT room FROM tickets WHERE player = ? AND expires > ?"
            row = db.execute(query, (player, now)).fetchone()
        self._locked[player] = now + TICKET_LOCK_MS
        return str(row[0]) if row else ""

    async def return_ticket(self, player: str, room: str) -> None:
        now = await self.time()
        self._locked.pop(player, None)
        with self._transaction(writing=True) as db:
            db.execute("DELETE FROM tickets WHERE expires <= ?", (now,))
            db.execute("REPLACE INTO tickets VALUES (?, ?, ?)", (player, room, now + TICKET_MS))


def _profile(db: sqlite3.Connection, player: str) -> bytes:
    rows = db.execute(f"{PROFILE} WHERE player = ?", (player,)).fetchall()
    return rows[0][0] if rows else b""


def _ends_with(db: sqlite3.Connection, room: str, last: bytes) -> bool:
    """A log that cannot be read counts as changed, so that reading it shows the fault."""
    query = "SELECT record FROM records WHERE room = ? ORDER BY v DESC LIMIT 1"
    with suppress(sqlite3.DatabaseError):
        return bool(db.execute(query, (room,)).fetchone() == (last,))
    return False
