"""Stores full of old matches, and damage done to them behind gemrace's back."""

import sqlite3
from contextlib import closing

import msgspec
from redis.asyncio import Redis

from gemrace.players.profiles import MatchReport
from gemrace.rooms.records import index_of, record_of
from gemrace.store import Append
from gemrace_core.codes import CODE_CHARACTERS
from gemrace_core.room.entries import Ended
from tests.core.logs import Log

PAGE_BYTES = 4096
GARBAGE = b"\xc1 garbage"


def code(number):
    """Room codes, which sort as their numbers do."""
    return "AAAA" + "".join(CODE_CHARACTERS[each] for each in divmod(number, len(CODE_CHARACTERS)))


def player(number):
    return f"{number:024x}"


def report(number, winner, loser):
    players, names = [player(winner), player(loser)], [f"P{winner}", f"P{loser}"]
    return MatchReport(code(number), "swap", number, players, names, [0, 0], 0, True, False)


async def add_match(store, number, result):
    """Store a finished match, with a result that waits: a `MatchReport`, or any bytes."""
    log = Log(code(number)).start()
    log.add([Ended(1, "resign", 0, 1)])
    records = [record_of(entry) for entry in log.entries]
    stored = result if isinstance(result, bytes) else msgspec.msgpack.encode(result)
    append = Append(code(number), 0, b"", records, index_of(log.room), result=stored)
    assert await store.append([append]) == [True]


async def set_profile(location, who, data):
    if "://" in location:
        async with Redis.from_url(location) as redis:
            await redis.set(f"gemrace:player:{who}", data)
    else:
        with closing(sqlite3.connect(location)) as db, db:
            db.execute("REPLACE INTO profiles VALUES (?, ?)", (who, data))


async def set_record(location, room, v, data):
    if "://" in location:
        async with Redis.from_url(location) as redis:
            await redis.lset(f"gemrace:log:{room}", v, data)
    else:
        with closing(sqlite3.connect(location)) as db, db:
            db.execute("UPDATE records SET record = ? WHERE room = ? AND v = ?", (data, room, v))


def zero_page(path, tree, leaf=True):
    """Zero the root of a table or an index in a closed file, or a leaf from its middle."""
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [tree]).fetchone()
    data = bytearray(path.read_bytes())

    def number(at, size):
        return int.from_bytes(data[(page - 1) * PAGE_BYTES + at :][:size])

    while leaf and number(0, 1) in (2, 5):  # an interior page, whose cells each start with a child
        page = number(number(12 + 2 * (number(3, 2) // 2), 2), 4)
    data[(page - 1) * PAGE_BYTES : page * PAGE_BYTES] = bytes(PAGE_BYTES)
    path.write_bytes(data)
