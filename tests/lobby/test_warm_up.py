"""Playing a bot while waiting for a quick match."""

import asyncio

from tests.playing import all_ready, ended, move, refusal
from tests.processes import eventually, get


async def warming_up(connect, server, **fields):
    """A player in a warm-up that has started, and the code of the room that waits for them."""
    ann = await connect(server, "Ann")
    waiting = (await ann.request("queue", mode="collapse"))["room"]
    await ann.request("create", warm_up=True, **fields)
    await all_ready(ann)
    return ann, waiting


async def status_of(server, code):
    return (await get(f"{server.url}api/rooms/{code}"))[0]


async def test_being_paired_ends_the_warm_up_uncounted_and_the_match_is_rated(server, connect):
    ann, waiting = await warming_up(connect, server, opponent="easy")
    warm_up = ann.room
    assert (warm_up["warm_up"], warm_up["settings"]["mode"]) == (True, "collapse")
    assert warm_up["players"][1]["player"] == "bot-easy"
    await move(ann)
    bob = await connect(server, "Bob")
    assert (await bob.request("queue", mode="collapse"))["room"] == waiting
    await ann.until(lambda room: room["room"] == waiting)
    assert "left" not in [each["type"] for each in ann.seen]
    await all_ready(ann, bob)
    assert ann.room["rated"]

    async def deleted():
        return await status_of(server, warm_up["room"]) == 404

    await eventually(deleted)
    await bob.request("resign")
    await ended(ann)
    assert [each["room"] for each in (await ann.request("profile"))["recent"]] == [waiting]


async def test_the_place_outlasts_a_finished_warm_up_its_rematch_and_a_reconnect(server, connect):
    ann, waiting = await warming_up(connect, server)
    await ann.request("resign")
    assert (await ann.request("profile"))["recent"] == []
    assert (await ann.request("rematch"))["warm_up"]
    await ann.connect()
    bob = await connect(server, "Bob")
    await bob.request("queue", mode="collapse")
    await asyncio.gather(
        *(each.until(lambda room: room["quick"] and all(room["players"])) for each in (ann, bob))
    )
    assert ann.room["room"] == bob.room["room"] == waiting


async def test_a_warm_up_is_paired_across_nodes(redis, serve, connect):
    one, two = await serve(store=redis.url), await serve(store=redis.url)
    ann, waiting = await warming_up(connect, one)
    await (await connect(two)).request("queue", mode="collapse")
    assert all((await ann.until(lambda room: room["room"] == waiting))["players"])


async def test_queue_leads_back_and_going_elsewhere_gives_up_the_place(serve, connect):
    server = await serve()
    ann, waiting = await warming_up(connect, server)
    assert (await ann.request("queue", mode="collapse"))["room"] == waiting
    fan = await connect(server)
    for way in ("leave", "create"):
        await fan.request("watch", room=(await ann.request("queue", mode="collapse"))["room"])
        await ann.request("create", warm_up=True)
        assert any((await fan.request("watch", room=fan.room["room"]))["players"])
        await ann.request(way)
        await fan.until(lambda room: not any(room["players"]))


async def test_a_player_who_has_lost_the_place_is_sent_out(serve, connect):
    server = await serve()
    ann, _ = await warming_up(connect, server)
    await (await connect(server, token=ann.token)).request("queue", mode="blocks")
    await ann.receive("left")
    assert ann.room == {}


async def test_only_someone_who_waits_alone_can_warm_up(serve, connect):
    server = await serve()
    ann, bob = await connect(server), await connect(server)
    assert await refusal(ann, "create", warm_up=True) == "wrong_phase"
    await ann.request("queue")
    for extra in ({"seed": "x"}, {"settings": {"kinds": 4}}, {"public": True}, {"daily": True}):
        assert await refusal(ann, "create", warm_up=True, **extra) == "bad_settings"
    await bob.request("queue")
    assert await refusal(ann, "create", warm_up=True) == "wrong_phase"
