"""After a player is forgotten, their names are nowhere, and everybody else keeps what they had."""

import asyncio
import json
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from redis.asyncio import Redis

from gemrace.backup.exporting import export_lines
from gemrace.backup.importing import Import
from gemrace.backup.tally import Tally
from gemrace.govern import actions
from gemrace.govern.forget import tombstones
from gemrace.govern.forget.traces import NAMELESS
from gemrace.govern.register import Register
from gemrace.govern.who import no_pause
from gemrace.limits import caps
from gemrace.store import store_at
from gemrace_core import Refused
from tests.events.hosting import open_event, play_out, results_of, start_round, until
from tests.playing import all_ready, ended, move, refusal, replay_of, start_match
from tests.processes import eventually, gemrace, get

MARK = b"Zelda"  # in each of her names
TOKEN = "an-admin-token-of-enough-length"


@pytest.fixture(autouse=True)
def no_settling(monkeypatch):
    monkeypatch.setattr(tombstones, "SETTLE_MS", 0)


@pytest.fixture
async def opened(stack):
    async def start(location):
        store = store_at(str(location))
        await store.open(serving=False)
        stack.push_async_callback(store.close)
        return store

    return start


async def raw(location):
    """Every byte that the store holds. Another process reads the file, to leave our locks be."""
    if "://" not in str(location):
        files = Path(location).parent.glob(f"{Path(location).name}*")
        child = await asyncio.create_subprocess_exec("cat", *files, stdout=-1)
        return (await child.communicate())[0]
    commands = {b"list": ("LRANGE", 0, -1), b"hash": ("HGETALL",), b"zset": ("ZRANGE", 0, -1)}
    async with Redis.from_url(location) as redis:
        found = []
        for key in await redis.keys():
            name, *rest = commands.get(await redis.type(key), ("GET",))
            found.append((key, await redis.execute_command(name, key, *rest)))
        return repr(found).encode()


async def exported(store):
    return [line async for line in export_lines(store, Tally())]


def unpacked(lines):
    values = [value for line in lines for value in json.loads(line).items()]
    packed = [each for key, value in values if key == "records" for each in value]
    packed += [value for key, value in values if key in ("profile", "progress", "result", "decree")]
    return b"".join(map(b64decode, packed))


async def finish(loser, *others):
    await move(loser)
    await loser.request("resign")
    for each in others:
        await ended(each)
    await loser.request("profile")
    return loser.room["room"]


async def race_ghost(client, room, seat):
    await client.request("create", ghost={"room": room, "seat": seat})
    await all_ready(client)
    return await finish(client)


async def history(server, connect):
    """Zelda leaves a trace of each kind. Returns her, Bob, and the codes of the finished rooms."""
    old, bob = await connect(server, "Old Zelda"), await connect(server, "Bob")
    await start_match(old, bob, public=True)
    rooms = [await finish(old, bob)]
    rooms.append(await race_ghost(bob, rooms[0], 0))
    rooms.append(await race_ghost(bob, rooms[1], 1))
    zelda = await connect(server, "Zelda", token=old.token)
    await zelda.request("create", daily=True, solo=True)
    await zelda.until(lambda room: room["phase"] == "playing")
    rooms.append(await finish(zelda))
    await zelda.request("progress")
    await bob.request("report", player=zelda.player)
    return zelda, bob, rooms


async def done(server, player):
    register = server._node.register
    await eventually(lambda: player in register.forgotten and player not in register.erasing)


async def test_a_player_forgets_herself_everywhere(server, store, connect, opened):
    zelda, bob, rooms = await history(server, connect)
    host = await connect(server, "Host")
    event = await start_round(server, host, zelda, bob)
    rooms.append(zelda.room["room"])
    await asyncio.gather(play_out(zelda), play_out(bob))
    await until(host, lambda event: event["phase"] == "ended")
    hosted = await open_event(zelda, name="Zelda's party", public=True)
    await start_match(zelda, bob, public=True)
    rooms.append(zelda.room["room"])
    await move(zelda)
    await zelda.request("create", public=True)
    waiting, player = zelda.room["room"], zelda.player
    await actions.rename(server._node.store, server._node.register, player, "Imposed Zelda")
    paths = ["recent", "rooms?scores", "daily", "events", f"events/{hosted}", f"events/{event}"]
    paths += [f"events/{event}/csv", *(f"rooms/{code}" for code in rooms)]
    for path in paths:
        assert MARK in (await get(f"{server.url}api/{path}"))[1], path
    assert MARK in await raw(store)

    await zelda.request("forget")
    await done(server, player)

    assert (await ended(bob))["winner"] == 1
    assert bob.room["players"][0]["name"] == NAMELESS
    recent = (await bob.request("profile"))["recent"]
    assert [sorted(each["names"]) for each in recent] == [["Bob", NAMELESS]] * 5
    for code in rooms:
        assert "Zelda" not in str(await replay_of(server, code))
    for path in [*paths, f"rooms/{waiting}"]:
        status, body = await get(f"{server.url}api/{path}")
        assert (status, MARK in body) == (200, False), path
    assert hosted.encode() in (await get(f"{server.url}api/events"))[1]
    assert "Bob" in str(await results_of(server, event))
    assert MARK not in unpacked(await exported(await opened(store)))
    assert MARK not in await raw(store)


async def test_the_command_spares_a_namesake_and_a_ban(server, store, connect):
    first, second, bob = [await connect(server, name) for name in ("Zelda", "Zelda", "Bob")]
    ghosts = []
    for each in (first, second):
        await start_match(each, bob)
        ghosts.append(await race_ghost(bob, await finish(each, bob), 0))
    await actions.ban(server._node.store, server._node.register, first.player, None)
    status, out, _ = await gemrace("forget", first.player, "--store", store)
    assert (status, out) == (0, f"Forgot {first.player}.\n")
    headers = [(await replay_of(server, code))[0] for code in ghosts]
    assert [each["players"][1]["name"] for each in headers] == [NAMELESS, "Zelda"]
    recent = (await bob.request("profile"))["recent"]
    assert ["Zelda" in each["names"] for each in recent] == [True, True, False, False]
    with pytest.raises(Refused, match="banned"):
        await first.connect()


async def test_an_older_backup_brings_no_name_back(serve, store, connect, opened, tmp_path):
    server = await serve(store=store)
    zelda, bob, rooms = await history(server, connect)
    source, token, player = server._node.store, zelda.token, zelda.player
    await actions.rename(source, server._node.register, player, "Imposed Zelda")
    await actions.rename(source, server._node.register, bob.player, "Robert")
    await actions.ban(source, server._node.register, "a" * 24, None)
    older = await exported(source)
    await zelda.request("forget")
    await done(server, player)
    returned = await connect(server, "Anew", token=token)
    assert (await returned.request("profile"))["recent"] == []
    await start_match(returned, bob)
    await finish(returned, bob)
    newer = await exported(source)
    for code in rooms[:2]:
        await source.delete(code)

    first, second = tmp_path / "first.db", tmp_path / "second.db"
    for location, files in {store: [older], first: [older, newer], second: [newer, older]}.items():
        target = await opened(location)
        for file in files:
            await (work := Import(target)).run(file)
            assert (work.conflicts, work.tally.left_out) == ([], [])
        await (register := Register(target.books)).refresh()
        assert (register.names, set(register.bans)) == ({bob.player: "Robert"}, {"a" * 24})
        assert (set(register.forgotten), register.erasing) == ({player}, set())
        assert all([await target.read_all(code) for code in rooms])
        assert b"Anew" in (await target.profiles([player]))[0]
        assert MARK not in await raw(location)


async def test_it_can_be_cut_short_at_any_step(server, connect, opened, tmp_path, monkeypatch):
    monkeypatch.setattr("gemrace.govern.forget.sweep.PAUSE_SECONDS", 0)
    zelda, _, rooms = await history(server, connect)
    await server._node.store.delete(rooms[0])  # so that only her profile knows the older name
    backup, finished = await exported(server._node.store), False
    for steps in range(100):
        store = await opened(path := tmp_path / f"cut-{steps}-.db")
        await Import(store).run(backup)
        await tombstones.begin(store, register := Register(store.books), zelda.player)
        left = iter(range(steps))

        async def die(left=left):
            if next(left, None) is None:
                raise InterruptedError

        with suppress(InterruptedError):
            await tombstones.finish(store, register, die, patient=True)
            finished = True
        await tombstones.finish(store, register, no_pause, patient=True)
        assert MARK not in await raw(path), steps
        if finished:
            break
    assert finished
    assert steps > 5


async def test_an_admin_forgets_someone_who_plays_on_another_node(serve, redis, connect):
    one, other = await serve(store=redis.url, admin_token=TOKEN), await serve(store=redis.url)
    zelda, bob, host = [await connect(other, name) for name in ("Zelda", "Bob", "Host")]
    event, player = await start_round(other, host, zelda, bob, others=[one]), zelda.player
    winner = bob.room["seat"]

    def ask(method, token=TOKEN):
        url = f"{one.url}api/admin/players/{player}/tombstone"
        with urlopen(Request(url, None, {"Authorization": f"Bearer {token}"}, method=method)) as r:
            return json.load(r)

    with pytest.raises(HTTPError, match="401") as refused:
        await asyncio.to_thread(ask, "PUT", "wrong")
    refused.value.close()
    assert await asyncio.to_thread(ask, "GET") == {"at": None, "done": False}
    assert (await asyncio.to_thread(ask, "PUT"))["at"]
    await zelda.receive("forgotten")
    await done(one, player)
    assert (await asyncio.to_thread(ask, "GET"))["done"]
    assert (await ended(bob))["winner"] == winner
    await until(host, lambda event: event["phase"] == "ended")
    assert "Zelda" not in str(await results_of(other, event))
    assert MARK not in await raw(redis.url)


async def test_an_address_can_forget_only_so_many(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "FORGETS_OF_ADDRESS", (1 / 60, 2))
    monkeypatch.setattr(tombstones, "SETTLE_MS", 60_000)
    server = await serve(rate=100)
    *early, late = [await connect(server) for _ in range(3)]
    token = early[0].token
    for each in early:
        await each.request("forget")
    assert await refusal(late, "forget") == "rate_limited"
    with pytest.raises(Refused, match="being forgotten"):
        await connect(server, token=token)
