"""What operators and players see of a whole node while Redis is at fault, and afterwards."""

import asyncio
import re
from signal import SIGCONT, SIGSTOP

import pytest

from tests.playing import all_ready, ended, move, refusal, replay_of, start_match, store_long_match
from tests.processes import eventually, get
from tests.replicas import fail_over, replicate

PAUSE_SECONDS = 3


async def until_readyz(server, status):
    async def answered():
        return (await get(f"{server.url}readyz"))[0] == status

    await eventually(answered)


async def until_not_ready(server, caplog, cause):
    """The cause is logged though nobody plays or asks."""
    await eventually(lambda: re.search(f"store unavailable.*{cause}", caplog.text))
    assert (await get(f"{server.url}readyz"))[0] == 503
    assert (await get(f"{server.url}healthz"))[0] == 200


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", "Redis is full"),
        (
            "CONFIG SET min-replicas-to-write 1",
            "CONFIG SET min-replicas-to-write 0",
            "too few replicas",
        ),
        ("ACL SETUSER game resetchannels", "ACL SETUSER game allchannels", "user the channels"),
    ],
    ids=["full", "too few replicas", "no channels"],
)
async def test_a_node_is_not_ready_while_redis_refuses(
    fault, cure, cause, redis, keys, serve, caplog
):
    await keys.execute_command("ACL", "SETUSER", "game", "on", ">secret", "~*", "&*", "+@all")
    server = await serve(store=f"redis://game:secret@127.0.0.1:{redis.port}")
    await until_readyz(server, 200)
    await keys.execute_command(*fault.split())
    await until_not_ready(server, caplog, cause)
    await keys.execute_command(*cure.split())
    await until_readyz(server, 200)


async def test_a_node_is_not_ready_while_redis_is_silent(redis, serve, caplog):
    server = await serve(store=redis.url)
    redis.signal(SIGSTOP)
    await until_not_ready(server, caplog, "does not answer")
    redis.signal(SIGCONT)
    await until_readyz(server, 200)


async def test_a_node_is_not_ready_while_it_hears_nothing(link, serve, caplog):
    server = await serve(store=f"redis://127.0.0.1:{link.port}")
    link.loses = lambda data: b"\r\nmessage\r\n" in data
    await until_not_ready(server, caplog, "cannot hear the others")
    link.loses = lambda data: False
    await until_readyz(server, 200)


async def test_a_node_is_not_ready_on_a_replica_and_plays_on_at_the_primary(
    redis_with, relay, serve, connect, caplog
):
    old, new = await redis_with(), await redis_with()
    await replicate(old, new)
    name = await relay(old)
    nodes = [await serve(store=f"redis://127.0.0.1:{name.port}") for _ in range(2)]
    ann, bob = [await connect(node) for node in nodes]
    await start_match(ann, bob)
    await fail_over(old, new)
    await until_not_ready(nodes[0], caplog, "read-only replica")
    name.target = new.port
    for node in nodes:
        await until_readyz(node, 200)
    await move(ann)
    await bob.until(lambda room: room["players"][0]["moves"] == 1)


async def test_a_node_that_starts_on_a_full_redis_serves_old_replays(redis, keys, serve, caplog):
    code = await store_long_match(redis.url, 3)
    await keys.config_set("maxmemory", 1)
    server = await serve(store=redis.url)
    await until_not_ready(server, caplog, "Redis is full")
    assert len(await replay_of(server, code)) == 8


async def test_each_way_into_a_room_ends_in_one_after_a_pause(redis, serve, connect):
    here, there = await serve(store=redis.url), await serve(store=redis.url)

    async def finished(player, quick=False):
        rival = await connect(there)
        if quick:
            for each in (player, rival):
                await each.request("queue")
            await all_ready(player, rival)
        else:
            await start_match(player, rival)
        await move(player)
        await rival.request("resign")
        await ended(player)
        return player.room["room"]

    friendly, rated = await connect(here), await connect(here)
    past = await finished(friendly)
    await finished(rated, quick=True)
    waiting = (await (await connect(there)).request("create"))["room"]
    asked = [(friendly, "rematch", {}), (rated, "rematch", {})] + [
        (await connect(here), kind, fields)
        for kind, fields in (
            ("create", {}),
            ("create", {"opponent": "easy"}),
            ("create", {"watch": True}),
            ("create", {"daily": True}),
            ("create", {"ghost": {"room": past}}),
            ("join", {"room": waiting}),
            ("watch", {"room": waiting}),
            ("queue", {}),
            ("queue", {}),
        )
    ]
    before = [client.room.get("room") for client, _, _ in asked]

    redis.signal(SIGSTOP)
    refusals = [refusal(client, kind, **fields) for client, kind, fields in asked]
    *codes, _ = await asyncio.gather(*refusals, asyncio.sleep(PAUSE_SECONDS))
    assert codes == ["unavailable"] * len(asked)
    redis.signal(SIGCONT)

    for (client, kind, fields), old in zip(asked, before, strict=True):
        room = await client.until(lambda room, old=old: room["room"] != old)
        assert (room["seat"] is None) == (kind == "watch" or "watch" in fields)
        assert room["room"] == fields.get("room", room["room"])
    for client, _, _ in asked[-2:]:
        await client.until(lambda room: all(room["players"]))
    assert asked[-1][0].room["room"] == asked[-2][0].room["room"]
