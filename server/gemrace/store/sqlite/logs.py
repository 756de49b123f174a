"""Logs and their lists as SQL."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from time import time_ns

from gemrace.store.interface import Append, Logs
from gemrace.store.sqlite.file import SqliteFile
from gemrace.store.sqlite.keys import keys_of


class SqliteLogs(Logs):
    """`records` and `rooms` name the tables of the logs and of their index."""

    def __init__(self, file: SqliteFile, records: str, rooms: str) -> None:
        self._file = file
        self._transaction = file.transaction
        self._records, self._rooms = records, rooms
        self._read = (  # the cast gives bytes even where damage has changed the type of a value
            f"SELECT CAST(record AS BLOB) FROM {records}"
            " WHERE room = ? AND v >= ? ORDER BY v LIMIT ?"
        )
        self._finished = f"finished_{rooms}"
        self._version = 0

    async def append(self, appends: Sequence[Append]) -> list[bool]:
        writing = any(each.writes for each in appends)
        with self._transaction(writing) as db:
            return [self._append(db, append) for append in appends]

    def _append(self, db: sqlite3.Connection, append: Append) -> bool:
        room, v, records = append.room, append.v, append.records
        found = db.execute(self._read, (room, v - 1, 2)).fetchall()
        if v and (not found or found.pop(0)[0] != append.last):
            return False
        if found:
            return bool(records) and found[0][0] == records[0]
        for v, record in enumerate(records, append.v):
            db.execute(f"INSERT INTO {self._records} VALUES (?, ?, ?)", (room, v, record))
        if index := append.index:
            db.execute(
                f"REPLACE INTO {self._rooms} VALUES (?, ?, ?, ?, ?)",
                (room, index.created, index.deadline, index.listing, index.ended),
            )
            if index.ended is not None:
                self._give_position(db, room)
        if append.result:
            db.execute("REPLACE INTO results VALUES (?, ?)", (room, append.result))
        if append.progress:
            db.execute("REPLACE INTO progress_results VALUES (?, ?)", (room, append.progress))
        if append.delete:
            db.execute(f"DELETE FROM {self._records} WHERE room = ?", (room,))
            db.execute(f"DELETE FROM {self._rooms} WHERE room = ?", (room,))
            db.execute(f"DELETE FROM {self._finished} WHERE room = ?", (room,))
            self.wake(room)
        return True

    async def rewrite(self, room: str, last: bytes, records: Sequence[bytes]) -> bool:
        with self._transaction(writing=True) as db:
            if db.execute(self._read, (room, len(records) - 1, 2)).fetchall() != [(last,)]:
                return False
            db.executemany(
                f"UPDATE {self._records} SET record = ? WHERE room = ? AND v = ?",
                [(record, room, v) for v, record in enumerate(records)],
            )
            db.execute(f"UPDATE {self._rooms} SET listing = NULL WHERE room = ?", (room,))
        self.wake(room)
        return True

    def _give_position(self, db: sqlite3.Connection, room: str) -> None:
        db.execute(
            f"INSERT OR IGNORE INTO {self._finished}"
            f" SELECT max(?, coalesce(max(position), 0) + 1), ? FROM {self._finished}",
            (time_ns() // 1000, room),
        )

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[list[bytes]]:
        with self._transaction() as db:
            return [
                [row[0] for row in db.execute(self._read, (*cursor, limit))] for cursor in cursors
            ]

    async def changed(self, ends: Sequence[tuple[str, bytes]]) -> list[str]:
        with self._transaction() as db:
            before, (self._version,) = self._version, db.execute("PRAGMA data_version").fetchone()
            if self._version == before:  # only this connection has written
                return []
            return [room for room, last in ends if not self._ends_with(db, room, last)]

    def follow(self, room: str, following: bool = True) -> None:
        """There are no other nodes."""

    async def signal(self, signals: Sequence[tuple[str, bytes]]) -> None:
        """There are no other nodes."""

    async def listings(self, limit: int) -> list[bytes]:
        query = (
            f"SELECT listing FROM {self._rooms} WHERE listing IS NOT NULL"
            " ORDER BY created DESC LIMIT ?"
        )
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (limit,))]

    async def overdue(self, before: int, limit: int) -> list[str]:
        query = f"SELECT room FROM {self._rooms} WHERE deadline <= ? ORDER BY deadline LIMIT ?"
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (before, limit))]

    async def ended(self, before: int, limit: int) -> list[str]:
        query = f"SELECT room FROM {self._rooms} WHERE ended <= ? ORDER BY ended LIMIT ?"
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (before, limit))]

    async def latest(self, limit: int) -> list[str]:
        query = (
            f"SELECT room FROM {self._rooms} WHERE ended IS NOT NULL ORDER BY ended DESC LIMIT ?"
        )
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (limit,))]

    async def finished(self, after: int, limit: int) -> list[tuple[int, str]]:
        query = f"SELECT * FROM {self._finished} WHERE position > ? ORDER BY position LIMIT ?"
        with self._transaction() as db:
            return db.execute(query, (after, limit)).fetchall()

    async def enrol(self, since: int, limit: int) -> int | None:
        page = f"SELECT ended FROM {self._rooms} WHERE ended > ? ORDER BY ended LIMIT ?"
        lacking = (
            f"SELECT room FROM {self._rooms} WHERE ended > ? AND ended <= ?"
            f" AND room NOT IN (SELECT room FROM {self._finished}) ORDER BY ended"
        )
        with self._transaction() as db:
            (reached,) = db.execute(f"SELECT max(ended) FROM ({page})", (since, limit)).fetchone()
            rooms = db.execute(lacking, (since, reached)).fetchall()
        with self._transaction(writing=bool(rooms)) as db:
            for (room,) in rooms:
                self._give_position(db, room)
        return None if reached is None else int(reached)

    async def claim(self, rooms: Sequence[str]) -> list[str]:
        return list(rooms)

    def rooms(self) -> AsyncIterator[str]:
        return keys_of(self._file, "room", self._rooms, self._records)

    def _ends_with(self, db: sqlite3.Connection, room: str, last: bytes) -> bool:
        """A log that cannot be read counts as changed, so that reading it shows the fault."""
        query = f"SELECT record FROM {self._records} WHERE room = ? ORDER BY v DESC LIMIT 1"
        with suppress(sqlite3.DatabaseError):
            return bool(db.execute(query, (room,)).fetchone() == (last,))
        return False
