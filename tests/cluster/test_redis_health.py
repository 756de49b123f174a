"""`check` names what keeps a node from playing on Redis, and passes again once it is mended."""

import asyncio
import shutil
import time
from signal import SIGCONT, SIGSTOP

import pytest
from redis.asyncio import Redis

from gemrace import StartError
from gemrace.store import Append, Offer, Unavailable
from tests.cluster.stores import trouble, until_heard, until_trouble, until_well
from tests.processes import eventually
from tests.replicas import fail_over, replicate


async def calls_of(keys, command):
    return (await keys.info("commandstats")).get(f"cmdstat_{command}", {"calls": 0})["calls"]


async def test_checking_passes_at_once_and_writes_nothing_to_the_disk(redis, opened, keys):
    store = await opened(redis.url)
    size = (await keys.info())["aof_current_size"]

    async def beaten():
        await store.check()
        return await calls_of(keys, "publish") >= 2

    await eventually(beaten)
    assert (await keys.info())["aof_current_size"] == size


async def test_a_redis_that_is_gone_is_named(redis, opened):
    store = await opened(redis.url)
    await redis.stop()
    assert f"127.0.0.1:{redis.port} does not answer" in await trouble(store)
    await redis.start()
    await until_well(store)


@pytest.mark.parametrize("setting", ["maxmemory", "min-replicas-to-write"])
async def test_an_idle_node_knows_that_writes_are_refused(setting, redis, opened, keys):
    store = await opened(redis.url)
    await keys.config_set(setting, 1)
    assert setting in await trouble(store)
    assert await (await opened(redis.url)).read_all("A") == []
    await keys.config_set(setting, 0)
    await store.check()


async def test_an_idle_node_knows_that_redis_cannot_save(redis, opened, keys):
    store = await opened(redis.url)
    await keys.config_set("save", "3600 1")
    (obstacle := redis.log.with_name("dump.rdb")).mkdir()
    await keys.bgsave()
    await until_trouble(store, "cannot save to its disk")
    shutil.rmtree(obstacle)
    await keys.save()
    await store.check()


async def test_nodes_leave_a_primary_that_has_handed_over(redis_with, relay, opened):
    old, new = await redis_with(), await redis_with()
    await replicate(old, new)
    name = await relay(old)
    one, other = [await opened(f"redis://127.0.0.1:{name.port}") for _ in range(2)]
    await until_heard(one, other)
    await fail_over(old, new)
    assert "read-only replica" in await trouble(one)
    with pytest.raises(StartError, match="read-only replica"):
        await opened(old.url)
    name.target = new.port
    await until_well(one, other)
    await until_heard(one, other)


async def test_a_subscription_that_was_left_on_a_replica_moves(redis_with, relay, opened, stack):
    """It hears its own heartbeat there, by replication, and yet misses every wake."""
    old, new = await redis_with(), await redis_with()
    await replicate(old, new)
    name = await relay(old)
    listener = await opened(f"redis://127.0.0.1:{name.port}")
    name.target = new.port
    admin = await stack.enter_async_context(Redis.from_url(old.url))
    await admin.client_kill_filter(_type="normal")
    await fail_over(old, new)
    await until_heard(await opened(new.url), listener)


async def test_a_node_that_hears_nothing_says_so_until_it_does(redis, link, opened):
    store = await opened(f"redis://127.0.0.1:{link.port}")
    link.loses = lambda data: b"\r\nmessage\r\n" in data
    await until_trouble(store, "does not come back")
    link.loses = lambda data: False
    await until_well(store)
    await until_heard(await opened(redis.url), store)


@pytest.mark.parametrize("lack", ["resetchannels", "-publish", "-pubsub", "-subscribe"])
async def test_a_user_without_pub_sub_is_told_and_can_still_append(lack, redis, opened, keys):
    user = ("ACL", "SETUSER", "game")
    await keys.execute_command(*user, "on", ">hunter2", "~*", "&*", "+@all", lack)
    store, other = await opened(f"redis://game:hunter2@{redis.url[8:]}"), await opened(redis.url)
    assert "&gemrace:* +@pubsub" in await trouble(store)
    other.follow("A")
    await eventually(lambda: other.woken)
    assert await store.append([Append("A", 0, b"", [b"a"]), Append("B", 0, b"", [b"b"])]) == [1, 1]
    assert await other.read([("A", 0), ("B", 0)], 9) == [[b"a"], [b"b"]]
    await keys.execute_command(*user, "allchannels", "+@all")
    await until_well(store)
    await until_heard(other, store)


async def test_a_new_subscription_is_no_trouble(redis, opened, keys):
    store = await opened(redis.url)
    store.follow("A")

    async def subscribed():
        await store.check()
        return store.woken

    for _ in range(6):
        await eventually(subscribed)
        store.woken.clear()
        assert await keys.client_kill_filter(_type="pubsub") == 1


async def test_a_busy_loop_is_not_blamed_on_redis(redis, opened):
    store = await opened(redis.url)
    calls = asyncio.gather(store.check(), *(store.take_ticket(f"{n}") for n in range(200)))
    await asyncio.sleep(0)
    time.sleep(2)  # noqa: ASYNC251
    assert await calls == [None] + [""] * 200
    await store.check()


async def test_a_burst_fails_nobody_and_moves_do_not_wait_for_it(link, opened):
    store = await opened(f"redis://127.0.0.1:{link.port}")
    link.delay = 0.015  # so the whole burst takes longer than any one call may

    async def queue(player):
        assert await store.take_ticket(player) == ""
        await store.pair(Offer("swap", player, player, 1))
        await store.return_ticket(player, player)

    burst = [asyncio.create_task(queue(f"{n}")) for n in range(2000)]
    await asyncio.sleep(0)
    assert await store.append([Append("A", 0, b"", [b"a"])]) == [True]
    assert await store.read([("A", 0)], 9) == [[b"a"]]
    assert not any(task.done() for task in burst)
    await asyncio.gather(*burst)


async def test_a_paused_redis_fails_all_who_wait_together(redis, opened):
    store = await opened(redis.url)
    redis.signal(SIGSTOP)
    calls = [asyncio.create_task(store.take_ticket(f"{n}")) for n in range(2000)]
    done, waiting = await asyncio.wait(calls, return_when=asyncio.FIRST_COMPLETED)
    assert not waiting
    assert {type(call.exception()) for call in done} == {Unavailable}
    redis.signal(SIGCONT)
    await until_well(store)


async def test_a_call_that_is_given_up_or_cannot_be_sent_disturbs_no_other(redis, link, opened):
    store = await opened(f"redis://127.0.0.1:{link.port}")
    await store.return_ticket("ann", "A")
    await store.return_ticket("bob", "B")
    await store.take_ticket("cy")
    link.down.clear()
    ann, bad, bob = (asyncio.create_task(store.take_ticket(n)) for n in ("ann", "\ud800", "bob"))
    with pytest.raises(UnicodeError):
        await bad
    ann.cancel()
    link.flow()
    assert await bob == "B"
