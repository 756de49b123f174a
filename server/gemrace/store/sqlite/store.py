"""The store's queue, profiles and clock as SQL."""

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
from gemrace.store.sqlite.logs import SqliteLogs
from gemrace.store.sqlite.steady_time import SteadyTime

# The cast gives bytes even where damage has changed the type of a value.
PROFILE = "SELECT CAST(profile AS BLOB) FROM profiles"
LONGEST_LEAD_MS = 24 * 3600 * 1000
"""A noted time that is further ahead than this was wrong, and a restart forgets it."""


class SqliteStore(SqliteLogs, Store):
    def __init__(self, path: str) -> None:
        self._file = SqliteFile(path)
        super().__init__(self._file, "records", "rooms")
        self.events = SqliteLogs(self._file, "event_records", "events")
        self.books = SqliteLogs(self._file, "book_records", "books")
        self._time = SteadyTime()
        self._serving = False
        self._noted = 0  # the time in the `clock` table
        # Leases last seconds and there is one node, so they need not reach the file.
        self._offers: dict[tuple[str, str], tuple[Offer, int]] = {}
        self._locked: dict[str, int] = {}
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
        stored, now = await super().append(appends), self._time.now()
        if self._serving and now > self._noted + 1000 and any(each.writes for each in appends):
            self._note_time(now)
        return stored

    def _note_time(self, now: int) -> None:
        """The next start carries on from here, even if the wall clock has stepped back."""
        self._noted = now
        with suppress(Unavailable), self._transaction(writing=True) as db:
            db.execute("REPLACE INTO clock VALUES (0, ?)", (now,))

    def players(self) -> AsyncIterator[str]:
        return self._keys("player", "profiles", "profiles NOT INDEXED")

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
