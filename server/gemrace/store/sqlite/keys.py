"""Listing the keys of a table, past any damage."""

from collections.abc import AsyncIterator
from contextlib import suppress

from gemrace.store.interface import Damaged
from gemrace.store.sqlite.file import SqliteFile


async def keys_of(file: SqliteFile, column: str, source: str, spare: str) -> AsyncIterator[str]:
    """`spare` holds the same keys on other pages, which leads past a damaged one."""
    query = f"SELECT DISTINCT {column} FROM {{}} WHERE {column} > ? ORDER BY 1 LIMIT ?"

    def page_after(key: str, table: str, limit: int) -> list[str]:
        with file.transaction() as db:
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
