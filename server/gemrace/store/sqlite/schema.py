"""The tables of a SQLite file, and the marks that say whose file it is."""

import sqlite3

from gemrace.config import StartError
from gemrace.store.interface import FORMAT_VERSION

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


def _tables_of_logs(kind: str) -> tuple[str, ...]:
    """Like `records` and `rooms`, for another kind of log."""
    index = "CREATE INDEX IF NOT EXISTS"
    return (
        f"CREATE TABLE IF NOT EXISTS {kind}_records (room TEXT, v INTEGER, record BLOB NOT NULL,"
        " PRIMARY KEY (room, v)) WITHOUT ROWID",
        f"CREATE TABLE IF NOT EXISTS {kind}s (room TEXT PRIMARY KEY, created INTEGER NOT NULL,"
        " deadline INTEGER, listing BLOB, ended INTEGER) WITHOUT ROWID",
        f"{index} {kind}_deadlines ON {kind}s (deadline) WHERE deadline IS NOT NULL",
        f"{index} {kind}s_listed ON {kind}s (created) WHERE listing IS NOT NULL",
        f"{index} {kind}_endings ON {kind}s (ended) WHERE ended IS NOT NULL",
    )


ADDED = (
    "CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY, now INTEGER NOT NULL)",
    *_tables_of_logs("event"),
    *_tables_of_logs("book"),
    *(
        f"CREATE TABLE IF NOT EXISTS finished_{rooms}"
        " (position INTEGER PRIMARY KEY, room TEXT NOT NULL UNIQUE)"
        for rooms in ("rooms", "events", "books")
    ),
    "CREATE TABLE IF NOT EXISTS progress_results (room TEXT PRIMARY KEY, result BLOB NOT NULL)"
    " WITHOUT ROWID",
    "CREATE TABLE IF NOT EXISTS progress_profiles (player TEXT PRIMARY KEY, profile BLOB NOT NULL)",
    "CREATE TABLE IF NOT EXISTS progress_ranks (mode TEXT, player TEXT, rating INTEGER NOT NULL,"
    " PRIMARY KEY (mode, player)) WITHOUT ROWID",
    "CREATE INDEX IF NOT EXISTS progress_leaders ON progress_ranks (mode, rating)",
)
"""Tables that a file of this format may lack. A release that does not know one leaves it alone."""


def prepare(db: sqlite3.Connection) -> None:
    """Give a file the tables that it lacks, or raise `StartError` if it is not ours to use."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            for statement in SCHEMA:
                db.execute(statement)
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise StartError("it belongs to another program")
        if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
            raise StartError(f"its format is version {version}, which needs a newer gemrace")
        for statement in ADDED:
            db.execute(statement)
