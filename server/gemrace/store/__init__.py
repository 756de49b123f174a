"""Where rooms are kept: one interface, on SQLite or on Redis."""

from gemrace.config import Config, StartError
from gemrace.store.interface import (
    Append,
    Damaged,
    Index,
    Logs,
    Offer,
    Profiles,
    Queue,
    Save,
    Store,
    Unavailable,
)
from gemrace.store.redis.store import RedisStore
from gemrace.store.redis.url import SCHEMES
from gemrace.store.sqlite.store import SqliteStore

__all__ = [
    "Append",
    "Damaged",
    "Index",
    "Logs",
    "Offer",
    "Profiles",
    "Queue",
    "Save",
    "Store",
    "Unavailable",
    "store_at",
]


def store_at(location: str, key_prefix: str = Config.key_prefix) -> Store:
    """The store that a `--store` value names, not yet opened."""
    if location.startswith(SCHEMES):
        return RedisStore(location, key_prefix)
    if "://" in location or not location:
        raise StartError(
            f"the store must be a SQLite file, or a URL that begins {' or '.join(SCHEMES)}"
        )
    return SqliteStore(location)
