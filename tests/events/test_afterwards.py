"""The results of an event: as a spreadsheet, in a backup, and deleted."""

import csv
import io
import json

import pytest

from gemrace.backup.importing import Import
from gemrace.events.spreadsheet import csv_of
from gemrace.store import store_at
from gemrace_core.protocol.events import Standing
from tests.events.hosting import open_event, results_of, skip, start_round, until
from tests.playing import refusal
from tests.processes import eventually, gemrace, get


def cells(data, separator=","):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


@pytest.mark.parametrize("separator", ",;")
def test_a_name_stays_text_in_a_spreadsheet(separator):
    plain = ["Бо 🎉", "민준", "小明", 'A, "B"', "Jane 2", "May", "R2-D2"]
    active = ["=1+1", "+1", "-A1", "@x", "\uff1d1", "007", "1/2", "1e5", "May 2", "2 pm", "TRUE"]
    rows = [Standing(1, "id", name, *[0] * 6, "free") for name in [*plain, *active, "a;=1,@b"]]
    names = [row[1] for row in cells(csv_of(rows, separator), separator)[1:]]
    assert names == [*plain, *(f"'{name}" for name in active), "a;'=1,'@b"]


async def finished_event(server, connect):
    host, ann, bob = [await connect(server, name) for name in ("Host", "小明", "=1+1")]
    code = await start_round(server, host, ann, bob)
    await bob.request("resign")
    await until(host, lambda event: event["phase"] == "ended")
    return code, ann.room["room"]


async def test_the_results_download_and_are_kept_for_the_set_days(store, serve, connect):
    server = await serve(store=store, keep_days=1)
    code, room = await finished_event(server, connect)
    waiting = await open_event(host := await connect(server), starts_at=host.now() + 10**9)
    address = f"{server.url}api/events/{code}"
    await skip([server], 23 * 3600 * 1000)
    await server._node._forget_old_matches()
    _, *rows = cells((await get(f"{address}/csv?separator=;"))[1], ";")
    assert [row[:3] for row in rows] == [["1", "小明", "2"], ["2", "'=1+1", "0"]]
    assert (await get(f"{address}/csv?separator=x"))[0] == 400
    await skip([server], 3600 * 1000)

    async def gone():
        return (await get(address))[0] == 404

    await eventually(gone)
    assert (await get(f"{server.url}api/replays/{room}"))[0] == 404
    assert (await results_of(server, waiting))["phase"] == "waiting"


async def test_events_move_to_another_store_and_go_on_there(serve, redis, connect, tmp_path):
    first, second = await serve(), await serve(store=redis.url)
    over, _ = await finished_event(first, connect)
    host, ann, bob = [await connect(first) for _ in range(3)]
    live = await start_round(first, host, ann, bob)
    status, export, _ = await gemrace("export", cwd=tmp_path)
    header, *lines = map(json.loads, export.splitlines())
    assert (status, header["version"]) == (0, 2)
    assert [line["type"] for line in lines[:4]] == ["event", "event", "room", "room"]

    async def nothing_is_lost():
        if await target.events.read_all(live):
            assert await target.read_all(ann.room["room"])

    target = store_at(redis.url)
    await target.open(serving=False)
    append = target.append

    async def checked(appends):
        await nothing_is_lost()
        return await append(appends)

    target.append = checked
    await Import(target).run(export.encode().splitlines())
    await target.close()
    again = await gemrace("import", "--store", redis.url, stdin=export.encode())
    assert again[0] == 0
    assert "Events imported: 0. Already there: 2." in again[1]
    assert await results_of(second, over) == await results_of(first, over)
    for client in (host, bob):
        client.url = second.url
        await client.connect()
    await bob.request("resign")
    ended = await until(host, lambda event: event["phase"] == "ended")
    assert ended["leaders"][0]["player"] == ann.player


async def test_an_event_that_breaks_the_rules_is_left_out_of_an_import(tmp_path):
    lines = [
        {"type": "export", "version": 2},
        {"type": "event", "event": "ABCDEF", "records": ["AAAAAAAAAA=="]},
        {"type": "end", "lines": 2},
    ]
    text = "\n".join(map(json.dumps, lines)).encode()
    status, _, errors = await gemrace("import", stdin=text, cwd=tmp_path)
    assert status == 1
    assert errors.startswith("Left out event ABCDEF: line 2")


async def test_removing_an_event_takes_its_rooms_and_no_others(store, server, connect):
    host, ann, bob = [await connect(server) for _ in range(3)]
    other = (await host.request("create"))["room"]
    code = await start_round(server, host, ann, bob)
    room = ann.room["room"]
    status, said, _ = await gemrace("remove", code.lower(), "--store", store)
    assert (status, said) == (0, f"Removed event {code}. Rooms removed: 1.\n")
    while ann.event or ann.room:
        await ann.receive()
    assert await refusal(ann, "join_event", event=code) == "no_such_event"
    assert await refusal(ann, "join", room=room) == "no_such_room"
    await ann.request("join", room=other)
