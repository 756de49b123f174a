"""Profiles, their rankings and the results that wait for them, as SQL."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from gemrace.store.interface import Damaged, Profiles, Save
from gemrace.store.sqlite.file import SqliteFile
from gemrace.store.sqlite.keys import keys_of


class SqliteProfiles(Profiles):
    """The names of its three tables begin with `shelf`."""

    def __init__(self, file: SqliteFile, shelf: str) -> None:
        self._file = file
        self._transaction = file.transaction
        self._results, self._profiles = f"{shelf}results", f"{shelf}profiles"
        self._ranks = f"{shelf}ranks"
        # The cast gives bytes even where damage has changed the type of a value.
        self._select = f"SELECT CAST(profile AS BLOB) FROM {self._profiles}"
        self._profile_rows: dict[str, int] | None = None  # stands in for a damaged index

    def players(self) -> AsyncIterator[str]:
        return keys_of(self._file, "player", self._profiles, f"{self._profiles} NOT INDEXED")

    async def results(self, limit: int, room: str | None = None) -> list[bytes]:
        query = f"SELECT CAST(result AS BLOB) FROM {self._results}"
        with self._transaction() as db:
            if room is None:
                return [row[0] for row in db.execute(f"{query} LIMIT ?", (limit,))]
            return [row[0] for row in db.execute(f"{query} WHERE room = ?", (room,))]

    async def profiles(self, players: Sequence[str]) -> list[bytes]:
        with suppress(Damaged), self._transaction() as db:
            return [self._profile(db, player) for player in players]
        return [self._profile_past_damage(player) for player in players]

    def _profile_past_damage(self, player: str) -> bytes:
        """Find a profile by its row, if the damage is in the index and the table is whole.

        No write can pass that damage either, so the rows that it hides stay where they are.
        """
        with suppress(Damaged), self._transaction() as db:
            return self._profile(db, player)
        if self._profile_rows is None:
            self._profile_rows = {}  # a table that cannot be scanned is not scanned again
            with self._transaction() as db:
                query = f"SELECT player, rowid FROM {self._profiles} NOT INDEXED"
                self._profile_rows = dict(db.execute(query))
        with self._transaction() as db:
            key = self._profile_rows.get(player), player
            found = db.execute(f"{self._select} WHERE rowid = ? AND player = ?", key).fetchall()
            return found[0][0] if found else self._profile(db, player)

    async def save(self, saves: Sequence[Save], taking: Sequence[str] = ()) -> bool:
        with self._transaction(writing=True) as db:
            waiting = f"SELECT 1 FROM {self._results} WHERE room = ?"
            if not all(db.execute(waiting, (room,)).fetchall() for room in taking):
                return False
            if any(self._profile(db, save.player) != save.old for save in saves):
                return False
            for save in saves:
                db.execute(f"REPLACE INTO {self._profiles} VALUES (?, ?)", (save.player, save.new))
                if not save.new:
                    db.execute(f"DELETE FROM {self._profiles} WHERE player = ?", (save.player,))
                for mode, rating in save.ranks:
                    db.execute(
                        f"DELETE FROM {self._ranks} WHERE mode = ? AND player = ?",
                        (mode, save.player),
                    )
                    if rating is not None:
                        db.execute(
                            f"INSERT INTO {self._ranks} VALUES (?, ?, ?)",
                            (mode, save.player, rating),
                        )
            db.executemany(
                f"DELETE FROM {self._results} WHERE room = ?", [(room,) for room in taking]
            )
            return True

    async def ranking(self, mode: str, limit: int) -> list[str]:
        query = (
            f"SELECT player FROM {self._ranks} WHERE mode = ?"
            " ORDER BY rating DESC, player DESC LIMIT ?"
        )
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, (mode, limit))]

    async def standing(self, mode: str, rating: int) -> tuple[int, int]:
        query = f"SELECT total(rating > ?), count(*) FROM {self._ranks} WHERE mode = ?"
        with self._transaction() as db:
            above, players = db.execute(query, (rating, mode)).fetchone()
        return int(above), players

    async def drop_rankings(self, before: str) -> None:
        with self._transaction() as db:  # there is seldom anything to take the write lock for
            if not db.execute(f"SELECT 1 FROM {self._ranks} WHERE mode < ?", (before,)).fetchone():
                return
        with self._transaction(writing=True) as db:
            db.execute(f"DELETE FROM {self._ranks} WHERE mode < ?", (before,))

    def _profile(self, db: sqlite3.Connection, player: str) -> bytes:
        rows = db.execute(f"{self._select} WHERE player = ?", (player,)).fetchall()
        return rows[0][0] if rows else b""
