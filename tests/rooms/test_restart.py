"""A server process is killed outright, on each store."""

import asyncio
import json

from tests.playing import assert_all_stored, move, race, replay_of, start_match
from tests.processes import eventually, get


async def test_both_players_carry_on_with_every_move_they_had_seen(store, spawn, connect):
    node = await spawn(store)
    ann, bob = await connect(node), await connect(node)
    code = await start_match(ann, bob)

    for goal in (20, 60):
        racing = asyncio.gather(race(ann), race(bob))
        await eventually(lambda: ann.room["v"] > goal)  # noqa: B023
        await node.stop()
        await racing
        await node.start()
        for player in (ann, bob):
            v = player.room["v"]
            await player.connect()
            assert player.room["v"] >= v
            await move(player)

    await ann.request("resign")
    await assert_all_stored(node, code, ann, bob)


async def test_a_match_that_both_have_left_ends_on_time(store, spawn, connect):
    node = await spawn(store)
    ann, bob = await connect(node), await connect(node)
    code = await start_match(ann, bob, seconds=2, public=True)
    await move(bob)
    await node.stop()
    await node.start()

    async def unlisted():  # listing reads no room, so only the deadline can end this one
        return not json.loads((await get(f"{node.url}api/rooms"))[1])["rooms"]

    await eventually(unlisted)
    *_, last = await replay_of(node, code)
    assert (last["t"], last["end"], last["winner"]) == (2000, "time", 1)
