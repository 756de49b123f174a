import sqlite3
from contextlib import closing

import pytest
from redis.asyncio import Redis

from gemrace import StartError
from gemrace.store import store_at


async def open_and_close(location):
    store = store_at(str(location))
    await store.open(serving=True)
    await store.close()


async def test_a_newer_sqlite_format_is_refused(tmp_path):
    await open_and_close(tmp_path / "new.db")
    with closing(sqlite3.connect(tmp_path / "new.db")) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(StartError, match="newer gemrace"):
        await open_and_close(tmp_path / "new.db")


async def test_a_newer_redis_format_is_refused(redis):
    async with Redis.from_url(redis.url) as client:
        await client.set("gemrace:format", 2)
    with pytest.raises(StartError, match="newer gemrace"):
        await open_and_close(redis.url)


async def test_another_programs_file_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs.db")) as db:
        db.execute("CREATE TABLE recipes (name)")
    (tmp_path / "notes.txt").write_text("not a database, but long enough to be taken for one")
    for name, cause in (("theirs.db", "another program"), ("notes.txt", "not a database")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StartError, match=cause):
            await open_and_close(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
