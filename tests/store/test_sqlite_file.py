"""What is committed to a SQLite file reaches the disk, and no checkpoint can lose it."""

import asyncio
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from gemrace.store import Append, Index, Unavailable, store_at
from gemrace.store.sqlite import file
from tests.processes import POSIX, eventually

TRY_TO_WRITE = "import sqlite3, sys; sqlite3.connect(sys.argv[1], 0).execute('BEGIN IMMEDIATE')"
COUNT_SYNCS_WITH_NO_DESCRIPTORS = """
import asyncio, os, resource, sys, threading
from gemrace.store import Append, store_at

async def main():
    store, synced, fsync = store_at(sys.argv[1]), threading.Event(), os.fsync
    await store.open(serving=True)
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, 0))
    for room in range(3000):
        assert await store.append([Append(str(room), 0, b"", [b"a"])]) == [True]
    os.fsync = lambda file: (fsync(file), synced.set())
    assert synced.wait(20)
    await store.check()

asyncio.run(main())
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "store.db"


@pytest.fixture
def opened(path, stack):
    async def start(serving=True):
        store = store_at(str(path))
        await store.open(serving=serving)
        stack.push_async_callback(store.close)
        return store

    return start


async def add_rooms(store, prefix, count):
    for n in range(count):
        assert await store.append([Append(f"{prefix}{n}", 0, b"", [bytes(500)])]) == [True]


@pytest.mark.parametrize("serving", [True, False])
async def test_no_other_process_can_commit_during_a_checkpoint(serving, opened, path, monkeypatch):
    connect, connections, refusals = sqlite3.connect, [], []

    def look(statement):
        if "wal_checkpoint" in statement:
            other = subprocess.run([sys.executable, "-c", TRY_TO_WRITE, path], capture_output=True)
            refusals.append(b"database is locked" in other.stderr)

    def traced(*arguments, **options):
        connections.append(db := connect(*arguments, **options))
        db.set_trace_callback(look)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    await add_rooms(await opened(serving), "A", 3 * file.CHECKPOINT_ROWS + 10)
    assert refusals == [True] * 3
    assert path.stat().st_size > 3 * file.CHECKPOINT_ROWS * 500
    for db in connections[-2:]:
        assert db.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)


async def test_the_log_is_synced_while_a_backup_has_a_read_open(opened, path, monkeypatch):
    store, fsync, synced = await opened(), os.fsync, []
    with closing(sqlite3.connect(path, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM records")
        await add_rooms(store, "A", 2 * file.CHECKPOINT_ROWS)
        monkeypatch.setattr(os, "fsync", lambda log: (fsync(log), synced.append(log.name)))
        await eventually(lambda: f"{path}-wal" in map(str, synced))


@pytest.mark.skipif(not POSIX, reason="it needs POSIX limits")
async def test_commits_and_syncs_need_no_free_descriptor(path):
    command = (sys.executable, "-c", COUNT_SYNCS_WITH_NO_DESCRIPTORS, path)
    child = await asyncio.create_subprocess_exec(*command, stderr=subprocess.PIPE)
    assert ((await child.communicate())[1], child.returncode) == (b"", 0)


async def test_a_disk_that_fails_to_sync_takes_no_more_commits(opened, monkeypatch, caplog):
    def fail(log):
        raise OSError(5, "Input/output error")

    store = await opened()
    monkeypatch.setattr(os, "fsync", fail)
    await eventually(lambda: "Input/output error" in caplog.text)
    for attempt in (store.check(), add_rooms(store, "A", 1)):
        with pytest.raises(Unavailable, match="cannot be synced"):
            await attempt


async def test_time_runs_on_when_the_wall_clock_steps_back_even_across_a_restart(
    opened, monkeypatch, caplog
):
    store, true_ns = await opened(), time.time_ns
    before = await store.time()
    await store.append([Append("A", 0, b"", [b"a"], Index(before, deadline=before + 60_000))])
    monkeypatch.setattr(time, "time_ns", lambda: true_ns() - 600 * 10**9)

    async def moved_on():
        return await store.time() > before + 50

    await eventually(moved_on)
    assert "stepped back" in caplog.text
    await store.close()
    assert await (await opened()).time() >= before
