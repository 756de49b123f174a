"""What can be seen from outside a room: its summary, live scores, recent matches, and a count."""

import json

from gemrace.store import store_at
from tests.playing import ended, move, start_match
from tests.processes import eventually, get


async def fetch(server, path):
    status, body = await get(f"{server.url}api/{path}")
    assert status == 200, body
    return json.loads(body)


async def test_a_summary_follows_a_room_and_never_has_its_seed(server, connect):
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    code = await start_match(ann, bob, seed="a-secret")
    score = (await move(ann))["score"]
    summary = await fetch(server, f"rooms/{code.lower()}")
    assert (summary["phase"], summary["ended"], summary["winner"]) == ("playing", None, None)
    assert [(each["name"], each["score"]) for each in summary["players"]] == [
        ("Ann", score),
        ("Bob", 0),
    ]
    assert "a-secret" not in json.dumps(summary)
    await ann.request("resign")
    summary = await fetch(server, f"rooms/{code}")
    assert (summary["phase"], summary["winner"], summary["reason"]) == ("ended", 1, "resign")
    assert (await get(f"{server.url}api/rooms/ZZZZZZ"))[0] == 404


async def test_another_node_lists_the_scores_and_counts_each_player_once(redis, serve, connect):
    one, two = await serve(store=redis.url), await serve(store=redis.url)
    ann, bob, fan = await connect(one), await connect(one), await connect(two)
    await connect(one, token=ann.token)
    await start_match(ann, bob, public=True)
    for _ in range(2):
        score = (await move(bob))["score"]

        async def current(score=score):
            (listed,) = (await fan.request("rooms", scores=True))["rooms"]
            online = await fan.request("online")
            return (online["players"], listed.get("scores")) == (3, [0, score])

        await eventually(current)
    assert (await fetch(two, "rooms?scores"))["rooms"][0]["players"] == [ann.player, bob.player]


async def test_recent_matches_are_public_played_and_not_deleted(server, store, connect):
    ann, bob = await connect(server), await connect(server)
    codes = []
    for public, played in ((True, True), (False, True), (True, False), (True, True)):
        codes.append(await start_match(ann, bob, public=public))
        if played:
            await move(ann)
        await bob.request("resign")
        await ended(ann)

    async def lists(*wanted):
        async def holds():
            return [each["room"] for each in (await fetch(server, "recent"))["matches"]] == [
                *wanted
            ]

        await eventually(holds)

    await lists(codes[3], codes[0])
    other = store_at(store)
    await other.open(serving=False)
    await other.delete(codes[3])
    await other.close()
    await lists(codes[0])
