"""A room that cannot be read, or whose code raises, fails alone and is named in the log."""

import sqlite3
from contextlib import closing

import pytest

from gemrace.rooms.live_room import LiveRoom
from tests.damage import zero_page
from tests.playing import move, next_move, refusal, start_match, store_long_match
from tests.processes import get


def zero_a_page_of_moves(path):
    zero_page(path, "records")


def garble_a_record(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE records SET record = ? WHERE v = 100", (b"\xc1 garbage",))


@pytest.mark.parametrize("damage", [zero_a_page_of_moves, garble_a_record])
async def test_a_damaged_match_fails_alone(damage, tmp_path, spawn, connect):
    path = tmp_path / "store.db"
    code = await store_long_match(str(path), 1000)
    damage(path)
    server = await spawn(str(path))
    ann, bob, cy = [await connect(server) for _ in range(3)]
    await start_match(ann, bob)
    for route in ("", "/messages", "/analysis"):
        answer = await get(f"{server.url}api/replays/{code}{route}")
        assert answer == (503, b"This room cannot be read.\n")
    assert await refusal(cy, "watch", room=code) == "unreadable"
    assert await refusal(cy, "create", ghost={"room": code}) == "unreadable"
    await move(ann)
    await start_match(cy, bob)
    assert (await get(f"{server.url}readyz"))[0] == 200
    assert server.output.count(f"room dropped room={code} cause=") == 1


@pytest.mark.parametrize("method", ["prepare", "conclude"])
async def test_an_exception_in_one_room_leaves_the_others_playing(
    method, server, connect, monkeypatch, caplog
):
    ann, bob, cy, di = [await connect(server) for _ in range(4)]
    code = await start_match(ann, bob)
    await start_match(cy, di)
    sound = getattr(LiveRoom, method)

    def faulty(live, *arguments):
        if live.code == code:
            raise ZeroDivisionError
        return sound(live, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(LiveRoom, method, faulty)
        assert await refusal(ann, "move", **next_move(ann)) == "unreadable"
        await bob.receive("left")
        await move(cy)
    assert f"room dropped room={code} cause=ZeroDivisionError()" in caplog.text
    caplog.clear()
    await bob.request("join", room=code)
    await move(bob)
