"""The SQLite file: opening it, its transactions, and getting its commits onto the disk.

Calls run on the event loop. A batch commits in well under a millisecond, while a worker thread
would have to win the interpreter lock back from a busy loop after every statement.

A commit only appends to the write-ahead log. A thread syncs that log once a second, through a
descriptor that stays open, so neither a backup's read nor a lack of descriptors can prevent it.

A checkpoint copies the log into the main file. Before SQLite 3.51.3, a checkpoint that starts just
as another connection commits can make a later one skip pages. So no connection of ours checkpoints
by itself, and `_checkpoint` holds the write lock, which keeps out the commits of every process.
"""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from gemrace.alarm import Alarm
from gemrace.config import StartError
from gemrace.store.interface import Damaged, Unavailable
from gemrace.store.sqlite import schema

SYNC_SECONDS = 1
CHECKPOINT_ROWS = 1000
"""Commits wait during a checkpoint, so one is made before the log has grown long."""
KEPT_LOG_BYTES = 16 * 1024 * 1024
QUICKLY_REBUILT_BYTES = 4 * 1024 * 1024


class SqliteFile:
    _db: sqlite3.Connection
    _guard: sqlite3.Connection  # holds the write lock during a checkpoint

    def __init__(self, path: str) -> None:
        self._path = Path(path).expanduser().resolve()
        self._log_path = Path(f"{self._path}-wal")
        self._opened = ExitStack()
        self._identities: dict[Path, os.stat_result] = {}
        self._checkpointed = 0  # how many rows had been changed at the last checkpoint
        self._loss: str | None = None  # why a commit would not outlast the process
        self._unsynced = Alarm("commits do not reach the disk", "commits reach the disk again")
        self._no_checkpoint = Alarm("checkpoints fail", "checkpoints work again")
        self._read_only = Alarm("the next start will fail", "the SQLite file is writable again")

    def open(self, *, serving: bool, create: bool) -> None:
        try:
            if not (create or self._path.exists()):
                raise StartError("there is no such file")
            if serving:
                self._keep_other_servers_out()
            self._db = self._connect(self._path, wait=0.5 if serving else 10)
            schema.prepare(self._db)
            self._guard = self._connect(self._path, wait=0 if serving else 10)
            for db in (self._db, self._guard):
                db.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                    "PRAGMA secure_delete = ON;"
                    f"PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {KEPT_LOG_BYTES};"
                    "SELECT 1 FROM sqlite_master"  # which opens the log while there are descriptors
                )
            self._identities = {path: path.stat() for path in (self._path, self._log_path)}
            self._start_syncing()
        except (sqlite3.Error, OSError, StartError) as error:
            self.close()
            raise StartError(f"cannot use the SQLite file {self._path}: {error}") from None

    def close(self) -> None:
        self._opened.close()

    def _connect(self, path: Path, wait: float) -> sqlite3.Connection:
        db = sqlite3.connect(path, timeout=wait, isolation_level=None)
        return self._opened.enter_context(closing(db))

    def _keep_other_servers_out(self) -> None:
        """Lock a second file, which leaves the first open to operators' commands."""
        lock = self._connect(Path(f"{self._path}.lock"), wait=0)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StartError("another gemrace server is using it") from None
            raise

    def _start_syncing(self) -> None:
        # SQLite holds no lock on the log, so unlike its other files this one may be opened by hand.
        log = self._opened.enter_context(self._log_path.open("r+b", buffering=0))
        stopping = threading.Event()

        def sync_until_stopped() -> None:
            stopped = False
            while not stopped:
                stopped = stopping.wait(SYNC_SECONDS)
                try:
                    os.fsync(log)
                except OSError as error:
                    self._unsynced.set(f"{self._log_path} cannot be synced: {error.strerror}")
                else:
                    self._unsynced.clear()

        thread = threading.Thread(target=sync_until_stopped, daemon=True)
        thread.start()
        self._opened.callback(thread.join)
        self._opened.callback(stopping.set)

    @contextmanager
    def transaction(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        db = self._db
        if writing and self._loss:
            raise Unavailable(self._loss)
        try:
            with db:
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield db
        except sqlite3.Error as error:
            damaged = getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
            raise (Damaged if damaged else Unavailable)(str(error)) from error
        if db.total_changes > self._checkpointed + CHECKPOINT_ROWS:
            self._checkpoint()

    def _checkpoint(self) -> None:
        try:
            with self._guard:
                self._guard.execute("BEGIN IMMEDIATE")
                self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                return  # another process is writing, so the next transaction tries again
            self._no_checkpoint.set(error)
        else:
            self._no_checkpoint.clear()
        self._checkpointed = self._db.total_changes

    def purge(self, patient: bool) -> None:
        """What is deleted is zeroed, but only a rebuild clears the gaps that moved rows leave."""
        try:
            (pages,), (size,) = (
                self._db.execute(f"PRAGMA {each}").fetchone()
                for each in ("page_count", "page_size")
            )
            if patient or pages * size <= QUICKLY_REBUILT_BYTES:
                self._db.execute("VACUUM")
            self._checkpoint()
            busy, _, _ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error
        if busy:
            raise Unavailable(f"another program is reading {self._path}, so its log is not emptied")

    def check(self) -> None:
        """Raise `Unavailable` unless what is committed now will be there at the next start."""
        self._loss = self._unsynced.cause or self._missing_file()
        if self._loss:
            raise Unavailable(self._loss)
        locked = [path for path in self._identities if not _is_writable(path)]
        if not locked:
            self._read_only.clear()
            return
        self._read_only.set(f"{locked[0]} is read-only")
        with self.transaction(writing=True) as db:  # an open file may well take writes still
            db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")

    def _missing_file(self) -> str | None:
        for path, opened in self._identities.items():
            try:
                if not os.path.samestat(path.stat(), opened):
                    return f"{path} was replaced under the server"
            except FileNotFoundError:
                return f"{path} was deleted or moved under the server"
            except OSError as error:
                return f"{path} cannot be reached: {error.strerror}"
        return None


def _is_writable(path: Path) -> bool:
    """The mode is looked at too, since root may write whatever it says."""
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)
