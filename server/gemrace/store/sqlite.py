"""The store for one node: a SQLite file.

Calls run on the event loop. A batch commits in well under a millisecond, while a worker thread
would have to win the interpreter lock back from a busy loop after every statement. Only
waiting for the disk, at checkpoints, is left to a thread.
"""

import sqlite3
import threading
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gemrace.config import StartError
from gemrace.store.interface import (
    FORMAT_VERSION,
    NEAR,
    OFFER_MS,
    TICKET_LOCK_MS,
    TICKET_MS,
    Append,
    Offer,
    Save,
    Store,
    Unavailable,
)

CHECKPOINT_SECONDS = 1
APPLICATION_ID = int.from_bytes(b"gemr")
SCHEMA = (
    "CREATE TABLE records (room TEXT, v INTEGER, record BLOB NOT NULL, PRIMARY KEY (room, v))"
    " WITHOUT ROWID",
    "CREATE TABLE rooms (room TEXT PRIMARY KEY, created INTEGER NOT NULL, deadline INTEGER,"
    " listing BLOB, ended INTEGER) WITHOUT ROWID",
    "CREATE INDEX deadlines ON rooms (deadline) WHERE deadline IS NOT NULL",
    "CREATE INDEX listed ON rooms (created) WHERE listing IS NOT NULL",
    "CREATE INDEX endings ON rooms (ended) WHERE ended IS NOT NULL",
    "CREATE TABLE tickets (player TEXT PRIMARY KEY, room TEXT NOT NULL, expires INTEGER NOT NULL)"
    " WITHOUT ROWID",
    "CREATE INDEX expiries ON tickets (expires)",
    "CREATE TABLE results (room TEXT PRIMARY KEY, result BLOB NOT NULL) WITHOUT ROWID",
    "CREATE TABLE profiles (player TEXT PRIMARY KEY, profile BLOB NOT NULL)",
    "CREATE TABLE ranks (mode TEXT, player TEXT, rating INTEGER NOT NULL,"
    " PRIMARY KEY (mode, player)) WITHOUT ROWID",
    "CREATE INDEX leaders ON ranks (mode, rating)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
READ = "SELECT record FROM records WHERE room = ? AND v >= ? ORDER BY v LIMIT ?"


class SqliteStore(Store):
    _db: sqlite3.Connection

    def __init__(self, path: str) -> None:
        self._path = Path(path).expanduser()
        self._uri = f"{self._path.resolve().as_uri()}?mode=rw"
        self._opened: list[sqlite3.Connection] = []
        # Leases last seconds and there is one node, so they need not reach the file.
        self._offers: dict[tuple[str, str], tuple[Offer, int]] = {}
        self._locked: dict[str, int] = {}
        self._version = 0
        self._closing = threading.Event()
        self._checkpoints = threading.Thread(target=self._checkpoint, daemon=True)

    async def open(self, *, serving: bool, create: bool = True) -> None:
        try:
            if not (create or self._path.exists()):
                raise StartError("there is no such file")
            if serving:
                self._keep_other_servers_out()
            self._db = self._connect(self._path, wait=0.5 if serving else 10)
            self._prepare()
        except (sqlite3.Error, StartError) as error:
            await self.close()
            raise StartError(f"cannot use the SQLite file {self._path}: {error}") from None
        if serving:
            self._db.execute("PRAGMA wal_autocheckpoint = 10000")  # in case the thread falls behind
            self._checkpoints.start()

    def _checkpoint(self) -> None:
        """Get commits onto the disk, which bounds what a power cut can take."""
        while not self._closing.wait(CHECKPOINT_SECONDS):
            with suppress(sqlite3.Error), closing(sqlite3.connect(self._uri, uri=True)) as db:
                db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _connect(self, path: Path, wait: float) -> sqlite3.Connection:
        self._opened.append(sqlite3.connect(path, timeout=wait, isolation_level=None))
        return self._opened[-1]

    def _keep_other_servers_out(self) -> None:
        """Lock a second file, which leaves the first open to operators' commands."""
        lock = self._connect(Path(f"{self._path.resolve()}.lock"), wait=0)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StartError("another gemrace server is using it") from None
            raise

    def _prepare(self) -> None:
        db = self._db
        with db:
            db.execute("BEGIN IMMEDIATE")
            if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in SCHEMA:
                    db.execute(statement)
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise StartError("it belongs to another program")
        if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
            raise StartError(f"its format is version {version}, which needs a newer gemrace")
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")

    async def close(self) -> None:
        self._closing.set()
        if self._checkpoints.is_alive():
            self._checkpoints.join()
        while self._opened:
            self._opened.pop().close()

    @contextmanager
    def _transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield self._db
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error

    async def time(self) -> int:
        return time.time_ns() // 1_000_000

    async def append(self, appends: Sequence[Append]) -> list[bool]:
        with self._transaction(any(each.records or each.delete for each in appends)) as db:
            return [self._append(db, append) for append in appends]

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
        query = "SELECT record FROM records WHERE room = ? ORDER BY v DESC LIMIT 1"
        with self._transaction() as db:
            before, (self._version,) = self._version, db.execute("PRAGMA data_version").fetchone()
            if self._version == before:  # only this connection has written
                return []
            return [room for room, last in ends if db.execute(query, (room,)).fetchone() != (last,)]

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

    def rooms(self) -> AsyncIterator[str]:
        return self._keys("SELECT room FROM rooms WHERE room > ? ORDER BY room LIMIT 500")

    def players(self) -> AsyncIterator[str]:
        return self._keys("SELECT player FROM profiles WHERE player > ? ORDER BY player LIMIT 500")

    async def _keys(self, page_after: str) -> AsyncIterator[str]:
        key = ""
        while True:
            with self._transaction() as db:
                page = db.execute(page_after, (key,)).fetchall()
            if not page:
                return
            for (key,) in page:
                yield key

    async def results(self, limit: int, room: str | None = None) -> list[bytes]:
        query = "SELECT result FROM results WHERE room = coalesce(?, room) LIMIT ?"
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (room, limit))]

    async def profiles(self, players: Sequence[str]) -> list[bytes]:
        with self._transaction():
            return [self._profile(player) for player in players]

    def _profile(self, player: str) -> bytes:
        query = "SELECT profile FROM profiles WHERE player = ?"
        return next((row[0] for row in self._db.execute(query, (player,)).fetchall()), b"")

    async def save(self, saves: Sequence[Save], taking: Sequence[str] = ()) -> bool:
        with self._transaction(writing=True) as db:
            waiting = "SELECT 1 FROM results WHERE room = ?"
            if not all(db.execute(waiting, (room,)).fetchall() for room in taking):
                return False
            if any(self._profile(save.player) != save.old for save in saves):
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
