"""Backups, removal, old matches, metrics and logs."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from gemrace.backup.importing import Import
from gemrace.backup.lines import BackupError
from gemrace.store import store_at
from tests.playing import ended, move, refusal, skip_time, start_match
from tests.processes import eventually, gemrace, get


async def finished_match(server, connect):
    ann, bob = await connect(server, "Änn"), await connect(server)
    code = await start_match(ann, bob)
    await move(ann)
    await bob.request("resign")
    return code


@pytest.fixture
async def backup(serve, connect, tmp_path):
    """An export of two finished matches, taken beside their server."""
    server = await serve()
    for _ in range(2):
        await finished_match(server, connect)
    assert (await gemrace("export", "backup", cwd=tmp_path))[0] == 0
    return tmp_path / "backup"


async def test_sqlite_to_redis_and_back_keeps_replays_and_live_matches(
    serve, redis, connect, tmp_path
):
    first = await serve()
    code = await finished_match(first, connect)
    ann, bob = await connect(first), await connect(first)
    live = await start_match(ann, bob, public=True)
    await move(ann)
    on_sqlite, on_redis = tmp_path / "gemrace.db", (redis.url, "--key-prefix", "[a]*:")
    second = await serve(store=redis.url, key_prefix="[a]*:")
    third = await serve(store=str(tmp_path / "third.db"))
    for source, target in (([on_sqlite], on_redis), (on_redis, [tmp_path / "third.db"])):
        _, exported, _ = await gemrace("export", "--store", *source)
        status, out, _ = await gemrace("import", "--store", *target, stdin=exported.encode())
        assert (status, out) == (0, "Rooms imported: 2. Already there: 0.\n")
    for server in (second, third):
        for path in (f"api/replays/{code}", f"api/replays/{code}/messages", "api/rooms"):
            assert await get(server.url + path) == await get(first.url + path)
        again = await connect(server, token=ann.token)
        await again.request("join", room=live)
        assert (await move(again))["n"] == 1


async def test_importing_extends_a_log_but_never_overwrites_one(serve, store, connect, tmp_path):
    server, other = await serve(), await serve(store=store)
    ann, bob = await connect(server), await connect(server)
    code = await start_match(ann, bob)

    async def copy():
        await gemrace("export", "backup", cwd=tmp_path)
        return await gemrace("import", tmp_path / "backup", "--store", store)

    await copy()
    assert (await copy())[1] == "Rooms imported: 0. Already there: 1.\n"
    await move(ann)
    assert (await copy())[1] == "Rooms imported: 1. Already there: 0.\n"
    there = await connect(other, token=bob.token)
    await there.request("join", room=code)
    await there.request("resign")
    await ann.request("resign")
    status, _, err = await copy()
    assert (status, code in err) == (1, True)
    assert (await there.request("join", room=code))["result"]["winner"] == 0


async def test_a_damaged_export_names_its_line(backup, tmp_path, stack):
    target = store_at(str(tmp_path / "b"))
    await target.open(serving=False)
    stack.push_async_callback(target.close)
    head, one, two, *_, end = backup.read_bytes().splitlines(keepends=True)
    for lines, cause in (
        ([], "line 1: not a file"),
        ([b'{"gemrace":1}'], "line 1: not a file"),
        ([head.replace(b"1", b"9")], "line 1: version 9 needs a newer"),
        ([head, one], "line 2: the file is cut off"),
        ([head, one, two[:50]], "line 3: cut off"),
        ([head, two, end], "line 3: lines were added"),
    ):
        with pytest.raises(BackupError, match=cause):
            await Import(target).run(lines)
    status, _, err = await gemrace("import", "--store", tmp_path / "c", stdin=head + one)
    assert (status, err.count("\n"), "line 2" in err) == (1, 1, True)


async def test_an_export_replaces_only_an_export_and_only_when_whole(backup, tmp_path):
    before = backup.read_bytes()
    status, _, err = await gemrace("export", "gemrace.db", cwd=tmp_path)
    assert (status, "not an export" in err) == (1, True)
    status, _, err = await gemrace("export", backup, "--store", tmp_path / "typo.db")
    assert (status, "no such file" in err) == (1, True)
    assert backup.read_bytes() == before
    assert not [*tmp_path.glob("typo*"), *tmp_path.glob(".backup*")]


async def test_removing_a_room_sends_everyone_out(server, store, connect):
    ann, bob = await connect(server), await connect(server)
    code = await start_match(ann, bob)
    assert (await gemrace("remove", code.lower(), "--store", store))[0] == 0
    for player in (ann, bob):
        await player.receive("left")
    assert (await get(f"{server.url}api/replays/{code}"))[0] == 404
    status, _, err = await gemrace("remove", code, "--store", store)
    assert (status, err) == (1, f"Error: there is no room {code}\n")


async def test_only_matches_older_than_keep_days_are_deleted(serve, store, connect):
    server = await serve(store=store, keep_days=2)
    codes = []
    for _ in range(2):
        codes.append(await finished_match(server, connect))
        await skip_time(server, 25 * 3600 * 1000)

    async def only_the_newer_is_left():
        return [(await get(f"{server.url}api/replays/{code}"))[0] for code in codes] == [404, 200]

    await eventually(only_the_newer_is_left)


async def test_metrics_count_what_happened(server, connect):
    await finished_match(server, connect)
    await refusal(await connect(server), "resign")

    async def measured():
        text = (await get(f"{server.url}metrics"))[1].decode()
        found = {
            (sample.name.removeprefix("gemrace_"), *sample.labels.values()): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }
        return found[("loop_lag_seconds_count",)] and found

    found = await eventually(measured)
    for name, count in {"connections": 3, "rooms": 1, "moves_total": 1}.items():
        assert found[(name,)] == count
    assert found["refusals_total", "not_a_player"] == found[("move_seconds_count",)] == 1
    assert found[("store_seconds_count",)] >= 5


async def test_the_log_has_a_line_for_each_event_and_no_secret(store, spawn, connect):
    node = await spawn(store, "--max-connections", 100)
    ann, bob = await connect(node), await connect(node)
    code = await start_match(ann, bob)
    for path in ("healthz", "readyz", "metrics"):
        await get(node.url + path)
    await ann.request("resign")
    seed = (await ended(bob))["seed"]
    await eventually(lambda: "match ended" in node.output)
    assert [line.partition(" INFO ")[2] for line in node.output.splitlines()[1:]] == [
        f"match started room={code}",
        f"match ended room={code} by=resign winner=1",
    ]
    assert not [secret for secret in (seed, ann.token, bob.token) if secret in node.output]
