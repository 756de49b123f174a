"""Each fault in the table of docs/architecture.md, on real processes."""

import asyncio
import json
import sys

from gemrace import Client
from gemrace.rooms.records import entry_of, record_of
from tests.playing import (
    all_ready,
    assert_all_stored,
    ended,
    move,
    next_move,
    race,
    refusal,
    replay_of,
    start_match,
    store_long_match,
)
from tests.processes import eventually, get

AN_HOUR_AHEAD = """
import time
true_ns = time.time_ns
time.time_ns = lambda: true_ns() + 3600 * 10**9
time.time = lambda: time.time_ns() / 10**9
from gemrace.cli import main
main()
"""


async def test_after_a_failover_to_a_shorter_log_all_get_the_room_again(nodes, connect, keys):
    ann, bob = [await connect(node) for node in nodes]
    code = await start_match(ann, bob)
    for _ in range(3):
        await move(ann)
    await bob.until(lambda room: room["players"][0]["moves"] == 3)
    await keys.rpop(f"gemrace:log:{code}", 2)
    for player in (ann, bob):
        assert (await player.receive("room"))["players"][0]["moves"] == 1
    await move(ann)
    await bob.request("resign")
    assert len(await replay_of(nodes[0], code)) == 4


async def test_a_log_of_the_same_length_with_another_end_is_noticed(nodes, connect, keys):
    ann, bob = [await connect(node) for node in nodes]
    code = await start_match(ann, bob)
    await move(ann)
    await bob.receive("moved")
    key = f"gemrace:log:{code}"
    entry = entry_of(await keys.lindex(key, -1))
    await keys.lset(key, -1, record_of(type(entry)(entry.at, 1, entry.move)))
    for player in (ann, bob):
        assert [each["moves"] for each in (await player.receive("room"))["players"]] == [0, 1]


async def test_an_append_that_lands_after_its_timeout_counts_once(
    linked_nodes, link, connect, keys
):
    ann, bob = [await connect(node) for node in linked_nodes]
    code = await start_match(ann, bob)
    await move(bob)
    length = await keys.llen(f"gemrace:log:{code}")
    link.up.clear()
    late = next_move(bob)
    assert await refusal(bob, "move", **late) == "unavailable"
    assert await keys.llen(f"gemrace:log:{code}") == length
    link.flow()
    await bob.receive("room")
    if bob.room["players"][1]["moves"] == 1:  # a compare was under way, so it never set out
        await bob.request("move", **late)
    assert await refusal(bob, "move", **late) == "stale_move"
    await bob.request("resign")
    assert len(await assert_all_stored(linked_nodes[0], code, ann, bob)) == 2


async def test_an_append_whose_answer_is_lost_counts_once(linked_nodes, link, connect):
    ann, bob = [await connect(node) for node in linked_nodes]
    code = await start_match(ann, bob)
    await move(bob)
    link.loses = lambda data: True
    assert await refusal(bob, "move", **next_move(bob)) == "unavailable"
    link.loses = lambda data: False
    played = (await bob.receive("room"))["players"][1]["moves"]
    await move(bob)
    await bob.request("resign")
    assert len(await assert_all_stored(linked_nodes[0], code, ann, bob)) == played + 1


async def test_a_lost_wake_only_delays_the_last_message(linked_nodes, link, connect):
    ann, bob = [await connect(node) for node in linked_nodes]
    await start_match(ann, bob)
    lost = []
    link.loses = lambda data: b"\r\nmessage\r\n" in data and not lost.append(data)
    await ann.request("resign")
    assert (await ended(bob))["winner"] == 1
    assert lost


async def test_a_node_that_never_saw_the_room_ends_its_match(nodes, connect):
    ann, bob = await connect(nodes[0]), await connect(nodes[0])
    await start_match(ann, bob, seconds=2, public=True)
    await nodes[0].stop()
    await eventually(lambda: "match ended" in nodes[1].output)
    assert json.loads((await get(f"{nodes[1].url}api/rooms"))[1]) == {"rooms": []}


async def test_after_a_silent_waiter_the_next_two_arrivals_meet(nodes, connect, relay):
    wifi = await relay(nodes[0])
    silent, bob, cy = await connect(wifi), await connect(nodes[1]), await connect(nodes[0])
    code = (await silent.request("queue"))["room"]
    wifi.stall()
    assert (await bob.request("queue"))["room"] == code
    await bob.request("ready")
    assert (await cy.request("queue"))["room"] != code
    await bob.until(lambda room: cy.player in [each and each["player"] for each in room["players"]])
    await all_ready(bob, cy)
    assert cy.room["room"] == bob.room["room"]


async def test_the_node_further_from_redis_gets_its_turns(linked_nodes, link, connect):
    near, far = [await connect(node) for node in linked_nodes]
    await start_match(near, far)
    link.delay = 0.01
    racing = asyncio.create_task(race(near))
    for _ in range(10):
        await move(far)
    assert not far.room["players"][0]["over"], "it only got in once the other had used all moves"
    await far.request("resign")
    await racing
    assert near.room["players"][0]["moves"] >= 5


async def test_leaving_while_ahead_does_not_beat_a_bot(nodes, connect):
    ann = await connect(nodes[0])
    room = await ann.request("create", opponent="hard", seed="ahead", settings={"seconds": 5})
    await all_ready(ann)
    await move(ann)
    await nodes[0].stop()
    await eventually(lambda: "match ended" in nodes[1].output)
    _, *moves, result = await replay_of(nodes[1], room["room"])
    assert [each["seat"] for each in moves][:3] == [0, 1, 1]
    assert result["winner"] == 1


async def test_rematch_requests_on_two_nodes_make_one_room(nodes, connect, keys):
    ann, bob = [await connect(node) for node in nodes]
    await start_match(ann, bob)
    for played in range(1, 6):
        await ann.request("resign")
        await ended(bob)
        await asyncio.gather(ann.request("rematch"), bob.request("rematch"))
        for player in (ann, bob):
            await player.until(lambda room: room["phase"] == "playing")
        assert ann.room["room"] == bob.room["room"]
        assert len(await keys.keys("gemrace:log:*")) == played + 1


async def test_a_wall_clock_that_is_an_hour_off_changes_nothing(redis, spawn, connect):
    right, wrong = await asyncio.gather(
        spawn(redis.url), spawn(redis.url, command=(sys.executable, "-c", AN_HOUR_AHEAD))
    )
    ann, bob = await connect(right), await connect(wrong)
    code = await start_match(ann, bob, seconds=3)
    for player in (bob, ann, bob):
        await move(player)
    assert abs(bob.room["now"] - ann.room["now"]) < 60_000
    await ended(bob)
    assert (await ann.request("ping"))["now"] >= ann.room["starts_at"] + 2990
    assert (await replay_of(wrong, code))[-1]["t"] == 3000


async def test_other_rooms_play_on_while_a_long_log_is_folded(redis, spawn, connect):
    code = await store_long_match(redis.url, moves=2000)
    node = await spawn(redis.url)
    ann, bob, *watchers = [await connect(node) for _ in range(5)]
    await start_match(ann, bob)
    watching = asyncio.gather(*(each.request("watch", room=code) for each in watchers))
    while not watching.done():
        await move(ann)
    assert ann.room["players"][0]["moves"] >= 5
    assert [room["players"][0]["moves"] for room in await watching] == [2000] * 3


async def test_a_spectator_who_stops_reading_is_dropped(redis, spawn, connect, stalled):
    node = await spawn(redis.url)
    ann, bob = await connect(node), await connect(node)
    # On some seeds such a board is over within a few hundred moves.
    code = await start_match(ann, bob, seed="s0", kinds=3, width=10, height=10)
    await stalled(node, code)

    async def connections(count):
        return b"gemrace_connections %d.0" % count in (await get(f"{node.url}metrics"))[1]

    assert await connections(3)
    while not await connections(2):
        for _ in range(10):
            await move(ann)
            await move(bob)
    await move(ann)
    async with Client(node.url) as late:
        assert (await late.request("watch", room=code))["v"] == ann.room["v"]
