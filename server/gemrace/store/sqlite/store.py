"""The store's queue and clock as SQL."""

from collections.abc import Sequence
from contextlib import suppress

from gemrace.store.interface import (
    NEAR,
    OFFER_MS,
    TICKET_LOCK_MS,
    TICKET_MS,
    Append,
    Offer,
    Store,
    Unavailable,
)
from gemrace.store.sqlite.file import SqliteFile
from gemrace.store.sqlite.logs import SqliteLogs
from gemrace.store.sqlite.profiles import SqliteProfiles
from gemrace.store.sqlite.steady_time import SteadyTime

LONGEST_LEAD_MS = 24 * 3600 * 1000
"""A noted time that is further ahead than this was wrong, and a restart forgets it."""


class SqliteStore(SqliteLogs, SqliteProfiles, Store):
    def __init__(self, path: str) -> None:
        SqliteLogs.__init__(self, SqliteFile(path), "records", "rooms")
        SqliteProfiles.__init__(self, self._file, "")
        self.progress = SqliteProfiles(self._file, "progress_")
        self.events = SqliteLogs(self._file, "event_records", "events")
        self.books = SqliteLogs(self._file, "book_records", "books")
        self._time = SteadyTime()
        self._serving = False
        self._noted = 0  # the time in the `clock` table
        # Leases last seconds and there is one node, so they need not reach the file.
        self._offers: dict[tuple[str, str], tuple[Offer, int]] = {}
        self._locked: dict[str, int] = {}

    async def open(self, *, serving: bool, create: bool = True) -> None:
        self._file.open(serving=serving, create=create)
        self._serving = serving
        query = "SELECT now FROM clock WHERE EXISTS (SELECT 1 FROM rooms WHERE deadline NOT NULL)"
        with suppress(Unavailable), self._transaction() as db:
            for (noted,) in db.execute(query):
                if noted < self._time.now() + LONGEST_LEAD_MS:
                    self._time.pass_by(noted)

    async def purge(self, *, patient: bool) -> None:
        self._file.purge(patient)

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
