"""Ratings, the leaderboard and recent matches."""

import asyncio
import json

from gemrace.players.ledger import Ledger
from gemrace.store import Append, store_at
from tests.playing import all_ready, ended, lose, skip_time, start_match
from tests.processes import eventually, gemrace, get


async def quick_match(winner, loser, mode="swap"):
    for player in (winner, loser):
        await player.request("queue", mode=mode)
    await all_ready(winner, loser)
    await lose(loser)
    await ended(winner)
    await winner.request("profile")
    return winner.room["room"]


async def rematches(winner, loser, count):
    for _ in range(count):
        for player in (winner, loser):
            await player.request("rematch")
        await lose(loser)
        await ended(winner)
        await winner.request("profile")


async def leaders(server, mode="swap"):
    board = json.loads((await get(f"{server.url}api/leaderboard?mode={mode}"))[1])
    return [(each["name"], each["games"]) for each in board["players"]]


async def test_a_quick_match_is_rated_in_its_own_mode(server, connect):
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    assert await ann.request("profile") == {"type": "profile", "ratings": {}, "recent": []}
    code = await quick_match(ann, bob, "collapse")
    assert ann.room["rated"]
    won, lost = [await player.request("profile") for player in (ann, bob)]
    (match,) = won["recent"]
    assert (match["room"], match["names"], match["winner"]) == (code, ["Ann", "Bob"], 0)
    assert match["change"] == -lost["recent"][0]["change"] > 0
    assert won["ratings"] == {"collapse": {"rating": 1500 + match["change"], "games": 1}}


async def test_other_matches_are_remembered_but_not_rated(server, connect):
    ann, bob = await connect(server), await connect(server)
    codes = [await start_match(ann, bob)]
    for fields in ({"opponent": "easy"}, {"daily": True}, {"ghost": {"room": codes[0]}}):
        await ann.request("resign")
        await ann.request("profile")
        codes.append((await ann.request("create", **fields))["room"])
        await all_ready(ann)
    await ann.request("resign")
    profile = await ann.request("profile")
    assert profile["ratings"] == {}
    assert [each["ghost"] for each in profile["recent"]] == [True, False, False, False]
    assert [(each["room"], each["change"]) for each in profile["recent"]] == [
        (code, None) for code in reversed(codes)
    ]


async def test_the_leaderboard_takes_five_games_and_an_operator_can_remove_a_name(
    server, store, connect
):
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    await quick_match(bob, ann)
    await rematches(bob, ann, 3)
    assert await leaders(server) == []
    await rematches(bob, ann, 1)
    assert (await leaders(server), await leaders(server, "blocks")) == (
        [("Bob", 5), ("Ann", 5)],
        [],
    )
    assert (await gemrace("unlist", "Bob", "--store", store))[0] == 0
    await rematches(bob, ann, 1)
    assert await leaders(server) == [("Ann", 6)]
    assert (await gemrace("unlist", bob.player, "--undo", "--store", store))[0] == 0
    assert await leaders(server) == [("Bob", 6), ("Ann", 6)]
    assert (await gemrace("unlist", "Nobody", "--store", store))[0] == 1
    assert (await get(f"{server.url}api/leaderboard?mode=chess"))[0] == 404


async def test_a_result_left_by_a_dead_node_counts_once_whoever_races_for_it(
    serve, store, connect, monkeypatch, stack
):
    async def dead(*arguments):
        return False

    server = await serve(store=store)
    monkeypatch.setattr(server._node.ledger, "count_some", dead)
    ann, bob = await connect(server), await connect(server)
    await quick_match(ann, bob)
    assert (await ann.request("profile"))["ratings"] == {}
    others = [store_at(store) for _ in range(4)]
    for other in others:
        await other.open(serving=False)
        stack.push_async_callback(other.close)
    await asyncio.gather(*(Ledger(other).count_some() for other in others))
    await ann.request("rematch")
    assert await others[0].results(10) == []
    assert (await ann.request("profile"))["ratings"]["swap"]["games"] == 1


async def test_export_and_import_keep_ratings_and_count_nothing_twice(
    serve, store, connect, monkeypatch, tmp_path
):
    async def dead(*arguments):
        return False

    old, new = await serve(), await serve(store=store)
    ann, bob = await connect(old, "Ann"), await connect(old, "Bob")
    await quick_match(ann, bob)
    await rematches(ann, bob, 3)
    with monkeypatch.context() as patch:
        patch.setattr(old._node.ledger, "count_some", dead)
        await rematches(ann, bob, 1)
        await gemrace("export", "backup", cwd=tmp_path)
    for _ in range(2):
        assert (await gemrace("import", tmp_path / "backup", "--store", store))[0] == 0
    assert await leaders(new) == [("Ann", 5), ("Bob", 5)]
    moved = await connect(new, token=ann.token)
    assert await moved.request("profile") == await ann.request("profile")


async def test_quick_match_prefers_a_near_rating_and_soon_takes_any(server, connect):
    strong, weak, also_strong, also_weak = [await connect(server) for _ in range(4)]
    for winner, loser in ((strong, weak), (also_strong, also_weak)):
        await quick_match(winner, loser)
        await rematches(winner, loser, 14)
    rooms = [(await each.request("queue"))["room"] for each in (weak, strong, also_strong)]
    assert rooms[0] != rooms[1] == rooms[2]
    await strong.request("leave")
    await skip_time(server, 5000)
    await all_ready(weak, also_strong)


async def test_a_match_that_nobody_stays_for_is_counted(server, connect):
    ann, bob = await connect(server), await connect(server)
    for player in (ann, bob):
        await player.request("queue")
    await all_ready(ann, bob)
    for player in (ann, bob):
        await player.request("leave")
    await skip_time(server, 121_000)

    async def counted():
        return (await ann.request("profile"))["recent"]

    assert [(each["winner"], each["rating"]) for each in await eventually(counted)] == [
        (None, 1500)
    ]


async def test_a_damaged_result_holds_up_no_other(server, connect):
    await server._node.store.append([Append("DAMAGE", 0, b"", [b"a"], result=b"damaged")])
    ann, bob = await connect(server), await connect(server)
    await quick_match(ann, bob)
    assert not await server._node.ledger.count_some()
    assert (await bob.request("profile"))["ratings"]["swap"]["games"] == 1


async def test_an_import_never_trades_ratings_for_newer_unrated_matches(serve, connect, tmp_path):
    elsewhere, home = await serve(), await serve(store=str(tmp_path / "home.db"))
    ann = await connect(home)
    await quick_match(ann, await connect(home))
    away = await connect(elsewhere, token=ann.token)
    await start_match(away, other := await connect(elsewhere))
    await away.request("resign")
    await ended(other)
    await rematches(away, other, 21)
    await gemrace("export", "backup", cwd=tmp_path)
    status, _, err = await gemrace("import", "backup", "--store", "home.db", cwd=tmp_path)
    assert (status, ann.player in err) == (1, True)
    assert (await ann.request("profile"))["ratings"]["swap"]["games"] == 1
