"""Races between nodes, and parts that stop in the middle of a match."""

import asyncio
from signal import SIGCONT, SIGSTOP, SIGTERM

import pytest

from gemrace.client.bot import reconnect
from gemrace_core import Refused
from tests.playing import (
    all_ready,
    assert_all_stored,
    ended,
    move,
    next_move,
    race,
    refusal,
    start_match,
)
from tests.processes import eventually, get


async def test_the_late_close_of_an_old_socket_costs_nothing(nodes, connect, relay):
    wifi = await relay(nodes[0])
    old, bob = await connect(wifi), await connect(nodes[1])
    code = (await old.request("create"))["room"]
    await bob.request("join", room=code)
    wifi.stall()
    for node in nodes:
        ann = await connect(node, token=old.token)
        assert (await ann.request("join", room=code))["seat"] == 0
    await ann.request("ready")
    wifi.cut()
    wifi.flow()

    async def only_the_new_socket_is_left():
        return b"gemrace_connections 1.0" in (await get(f"{nodes[0].url}metrics"))[1]

    await eventually(only_the_new_socket_is_left)
    await all_ready(bob)
    await ann.until(lambda room: room["phase"] == "playing")
    assert (await move(ann))["seat"] == 0


async def test_of_many_who_race_for_the_last_seat_one_wins(nodes, connect):
    ann = await connect(nodes[0])
    code = (await ann.request("create"))["room"]
    crowd = [await connect(nodes[n % 2]) for n in range(20)]
    tries = [each.request("join", room=code) for each in crowd]
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert [each.code for each in answers if isinstance(each, Refused)] == ["room_full"] * 19
    (winner,) = (each for each in crowd if each.room)
    for each in (ann, *crowd):
        room = await each.request("watch", room=code)
        assert [seat["player"] for seat in room["players"]] == [ann.player, winner.player]


async def test_queueing_on_two_nodes_at_once_gives_one_seat_in_one_room(nodes, connect):
    for _ in range(5):
        ann = await connect(nodes[0])
        also_ann = await connect(nodes[1], token=ann.token)
        bob, cy, di = [await connect(nodes[n % 2]) for n in range(3)]
        everyone = (ann, also_ann, bob, cy, di)
        await asyncio.gather(*(each.request("queue") for each in everyone))
        await asyncio.gather(*map(until_playing_or_left, everyone))
        # If one of her connections is moved to an older room, the other is told `left`.
        (seat,) = {(each.room["room"], each.room["seat"]) for each in (ann, also_ann) if each.room}
        others = {(each.room["room"], each.room["seat"]) for each in (bob, cy, di)}
        assert len({seat, *others}) == 4
        assert len({code for code, _ in (seat, *others)}) == 2


async def until_playing_or_left(client):
    while (room := client.room) and room["phase"] == "waiting":
        if all(room["players"]) and not room["players"][room["seat"]]["ready"]:
            await client.send("ready")
        await client.receive()


async def test_a_node_that_was_paused_keeps_to_the_one_log_and_result(nodes, connect):
    ann, bob = [await connect(node) for node in nodes]
    code = await start_match(ann, bob, seconds=3)
    await move(bob)
    nodes[1].signal(SIGSTOP)
    await bob.send("move", **next_move(bob))
    await bob.send("resign")
    for _ in range(5):
        await move(ann)
    result = await ended(ann)
    nodes[1].signal(SIGCONT)
    assert await ended(bob) == result
    assert result["reason"] == "time"
    assert len(await assert_all_stored(nodes[1], code, ann, bob)) == 6


async def test_a_match_outlives_a_restart_of_redis(redis, nodes, connect):
    ann, bob, fan = await connect(nodes[0]), await connect(nodes[0]), await connect(nodes[1])
    code = await start_match(ann, bob)
    await fan.request("watch", room=code)
    await move(ann)
    await redis.stop()
    assert await refusal(ann, "move", **next_move(ann)) == "unavailable"
    for node in nodes:
        assert (await get(f"{node.url}readyz"))[0] == 503
        assert (await get(f"{node.url}healthz"))[0] == 200
    await redis.start()

    async def ready():
        return [(await get(f"{node.url}readyz"))[0] for node in nodes] == [200, 200]

    await eventually(ready)
    await ann.receive("room")
    for player in (ann, bob, ann):
        await move(player)
    await bob.request("resign")
    stored = await assert_all_stored(nodes[1], code, ann, bob, fan)
    kinds = [each["type"] for each in fan.seen]
    assert (kinds.count("room"), kinds.count("moved")) == (1, len(stored))


@pytest.mark.parametrize("moment", ["before", "at", "after"])
async def test_the_winners_socket_drops_around_the_winning_move(moment, nodes, connect, relay):
    wifi = await relay(nodes[0])
    ann, bob = await connect(wifi), await connect(nodes[1])
    code = await start_match(ann, bob, target=10)
    winning = next_move(ann)
    {"before": wifi.stall, "at": wifi.down.clear, "after": wifi.flow}[moment]()
    await ann.send("move", **winning)
    if moment != "before":
        await ended(ann if moment == "after" else bob)
    wifi.cut()
    wifi.flow()
    ann.url = nodes[1].url
    await ann.connect()
    if moment == "before":
        await ann.request("move", **winning)
    assert await refusal(ann, "move", **winning) == "wrong_phase"
    assert await ended(ann) == await ended(bob)
    assert ann.room["result"]["winner"] == 0
    assert len(await assert_all_stored(nodes[0], code, ann, bob)) == 1


async def test_sigterm_sees_clients_off_though_one_is_not_reading(redis, spawn, connect, stalled):
    node = await spawn(redis.url)
    ann, bob = await connect(node), await connect(node)
    await stalled(node, await start_match(ann, bob))
    _, silent = await asyncio.open_connection("127.0.0.1", node.port)
    node.signal(SIGTERM)
    with pytest.raises(ConnectionError, match="1012"):
        await ann.receive("moved")
    try:
        assert (await get(f"{node.url}readyz"))[0] == 503
    except OSError:  # it has already closed its port
        assert "shutting down" in node.output
    async with asyncio.timeout(5):
        assert await node.child.wait() == 0
    silent.close()


async def test_a_rolling_restart_loses_nothing(nodes, connect):
    ann, bob = [await connect(node) for node in nodes]
    code = await start_match(ann, bob)

    async def play_on(player):
        while player.room["phase"] == "playing":
            await race(player, pause=0.01)
            player.url = next(node.url for node in nodes if node.url != player.url)
            await reconnect(player)

    playing = asyncio.gather(play_on(ann), play_on(bob))
    for node in nodes:
        assert await node.stop(SIGTERM) == 0
        await node.start()
        before = [each["moves"] for each in ann.room["players"]]
        for seat in (0, 1):
            await eventually(lambda: ann.room["players"][seat]["moves"] > before[seat])  # noqa: B023
    also_ann = await connect(nodes[0], token=ann.token)
    await also_ann.request("join", room=code)
    await also_ann.request("resign")
    await playing
    await assert_all_stored(nodes[0], code, ann, bob)
