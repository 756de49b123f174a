"""Finding the primary through real sentinels, and following it."""

import asyncio
from contextlib import suppress
from itertools import count
from signal import SIGSTOP

import pytest
from redis import ResponseError
from redis.asyncio import Redis

from gemrace import StartError
from gemrace.store import Append
from tests.cluster.stores import until_heard, until_well
from tests.playing import assert_all_stored, move, start_match
from tests.processes import eventually, free_port, get
from tests.replicas import SentinelProcess, replicate


@pytest.fixture
async def sentinel(tmp_path, stack):
    numbers = count()

    async def start(primary_port, *lines):
        process = SentinelProcess(tmp_path / f"sentinel{next(numbers)}", primary_port, *lines)
        stack.push_async_callback(process.stop)
        return await process.start()

    return start


@pytest.fixture
async def watched(redis_with, sentinel):
    """A primary, its replica, and three sentinels that know them and each other."""
    old, new = await redis_with(), await redis_with()
    await replicate(old, new)
    sentinels = [await sentinel(old.port) for _ in range(3)]
    for each in sentinels:
        await eventually(lambda log=each: log.output.count("+sentinel ") >= 2)
        await eventually(lambda log=each: "+slave " in log.output)
    return old, new, sentinels


def places(*sentinels):
    return ",".join(f"127.0.0.1:{each.port}" for each in sentinels)


async def test_a_match_on_two_nodes_outlives_its_primary(watched, spawn, connect):
    old, new, sentinels = watched
    url = f"redis+sentinel://{places(*sentinels)}/game"
    nodes = await asyncio.gather(spawn(url), spawn(url))
    ann, bob = [await connect(node) for node in nodes]
    code = await start_match(ann, bob)
    for player in (ann, bob):
        await move(player)
    async with Redis.from_url(old.url) as one, Redis.from_url(new.url) as other:
        length = await one.llen(key := f"gemrace:log:{code}")

        async def copied():
            return await other.llen(key) == length

        await eventually(copied)
    await old.stop()

    async def ready():
        return [(await get(f"{node.url}readyz"))[0] for node in nodes] == [200, 200]

    await eventually(lambda: any("+switch-master" in each.output for each in sentinels))
    await eventually(ready)
    for player in (ann, bob):
        await move(player)
    await bob.request("resign")
    assert len(await assert_all_stored(nodes[0], code, ann, bob)) == 4


async def test_nodes_leave_a_replaced_primary_that_still_takes_writes(
    redis_with, sentinel, opened, stack
):
    old, new = await redis_with("--rename-command", "SLAVEOF", ""), await redis_with()
    await replicate(old, new)
    stale, knowing = await sentinel(old.port), await sentinel(old.port)
    url = f"redis+sentinel://{places(stale, knowing)}/game"
    one, other = await opened(url), await opened(url)
    await eventually(lambda: "+slave " in knowing.output)
    admin, demoted, promoted = [
        await stack.enter_async_context(Redis(host="127.0.0.1", port=each.port))
        for each in (knowing, old, new)
    ]

    async def forced():
        with suppress(ResponseError):  # until it has heard from the replica itself
            return await admin.sentinel_failover("game")

    async def both_moved():
        return len(await promoted.pubsub_channels("gemrace:node:*")) == 2

    await eventually(forced)
    await eventually(both_moved)
    await until_well(one, other)
    await until_heard(one, other)
    assert (len(await promoted.keys("*log:*")), await demoted.keys("*log:*")) == (1, [])


async def test_one_sentinel_is_enough_to_start_and_none_to_go_on(redis, sentinel, opened):
    hung, dead, alive = [await sentinel(redis.port) for _ in range(3)]
    hung.signal(SIGSTOP)
    await dead.stop()
    url = f"redis+sentinel://{places(hung, dead, alive)}/game"
    one, other = await opened(url), await opened(url)
    await alive.stop()
    with pytest.raises(StartError, match=f"no sentinel names a primary.*{hung.port}: no answer"):
        await opened(url)
    await until_heard(one, other)


async def test_tls_a_database_and_both_passwords(redis_with, sentinel, opened, certificate):
    redis_port, port = free_port(), free_port()
    tls = {
        "tls-cert-file": certificate,
        "tls-key-file": certificate.with_name("key.pem"),
        "tls-ca-cert-file": certificate,
        "tls-auth-clients": "no",
    }
    flags = [word for name, value in tls.items() for word in (f"--{name}", value)]
    redis = await redis_with("--tls-port", redis_port, *flags, "--requirepass", "hunter/1")
    await sentinel(
        redis_port,
        *(f'{name} "{value}"' for name, value in tls.items()),
        *(f"tls-port {port}", "tls-replication yes"),
        *("requirepass hunter&2", "sentinel auth-pass game hunter/1"),
    )
    url = (
        f"rediss+sentinel://:hunter%2F1@127.0.0.1:{port}/game/3"
        f"?sentinel_password=hunter%262&ssl_ca_certs={certificate}"
    )
    await (await opened(url)).append([Append("A", 0, b"", [b"a"])])
    async with Redis(host="127.0.0.1", port=redis.port, password="hunter/1", db=3) as keys:
        assert await keys.exists("gemrace:log:A")
    for right, wrong, problem in (
        ("%2F1", "3", "refuses the login"),
        ("%262", "3", "invalid username-password"),
        ("/game/", "/other/", "No such master"),
    ):
        with pytest.raises(StartError, match=problem) as error:
            await opened(url.replace(right, wrong))
        assert "hunter" not in str(error.value)


async def test_a_sentinel_and_a_redis_that_are_mixed_up_are_named(redis, sentinel, opened):
    with pytest.raises(StartError, match=r"needs a redis\+sentinel://"):
        await opened(f"redis://{places(await sentinel(redis.port))}")
    with pytest.raises(StartError, match="no sentinel names a primary"):
        await opened(f"redis+sentinel://{places(redis)}/game")
