"""Getting results and players out, and from other sites."""

import asyncio
import sqlite3
from contextlib import closing

from redis.asyncio import Redis

from gemrace import Config, Server
from gemrace.rooms import backlog
from tests.asking import ask
from tests.events.hosting import start_round
from tests.outside.site import ADMIN, api
from tests.playing import ended, move, start_match, store_long_match
from tests.processes import get


async def play(ann, bob, public=True):
    code = await start_match(ann, bob, public=public)
    await ann.request("resign")
    await ended(bob)
    return code


async def follow(servers, after="", token=None):
    """The codes of all matches after a cursor, in pages from each server in turn, and the next."""
    codes = []
    while True:
        servers = [*servers[1:], servers[0]]
        status, page = await api(servers[0], f"matches?after={after}&limit=2", token)
        assert status == 200
        assert len(page["matches"]) <= 2
        codes, after = codes + [each["room"] for each in page["matches"]], page["next"]
        if not page["more"]:
            return codes, after


async def test_each_match_comes_once_in_order_on_any_node(serve, store, connect):
    nodes = [await serve(store=store, admin_token=ADMIN) for _ in range(1 + ("://" in store))]
    ann, bob = await connect(nodes[0]), await connect(nodes[-1])
    codes = [await play(ann, bob, public=number != 1) for number in range(5)]
    assert (await follow(nodes))[0] == [codes[0], *codes[2:]]
    seen, cursor = await follow(nodes, token=ADMIN)
    assert seen == codes
    await ann.request("rematch")  # which writes to the log of a finished match
    assert await follow(nodes, cursor, ADMIN) == ([], cursor)
    await nodes[0]._node.store.delete(codes[-1])
    later = await play(ann, bob)
    late = await store_long_match(store, 1)  # it ended long before the others
    assert (await follow(nodes, cursor, ADMIN))[0] == [later, late]
    for query in ("after=x", "after=-1", "after=" + "9" * 17, "limit=0", "limit=101"):
        assert (await api(nodes[0], f"matches?{query}"))[0] == 400
    assert (await api(nodes[0], "matches", "a wrong token"))[0] == 401


async def test_a_reader_keeps_up_with_matches_that_end_at_once(serve, redis, connect):
    nodes = [await serve(store=redis.url) for _ in range(2)]
    pairs = [[await connect(nodes[number % 2]) for _ in "ab"] for number in range(6)]

    async def series(pair):
        return [await play(*pair) for _ in range(3)]

    playing, seen, cursor, over = asyncio.gather(*map(series, pairs)), [], "", False
    while not over:
        over = playing.done()
        codes, cursor = await follow(nodes, cursor)
        seen += codes
    assert sorted(seen) == sorted(code for codes in await playing for code in codes)


async def test_a_restart_keeps_the_cursor_and_adds_what_an_older_release_ended(
    serve, store, connect, monkeypatch
):
    async with Server(Config(port=0, store=store, countdown=0, rate=0)) as first:
        ann, bob = await connect(first), await connect(first)
        await play(ann, bob)
        _, cursor = await follow([first])
        kept, *older = [await play(ann, bob) for _ in range(4)]
    if "://" in store:
        async with Redis.from_url(store) as keys:
            assert await keys.zrem("gemrace:finished", *older) == 3
    else:
        with closing(sqlite3.connect(store)) as db, db:
            db.execute("DELETE FROM finished_rooms WHERE room IN (?, ?, ?)", older)
    monkeypatch.setattr(backlog, "PAGE", 2)
    server, seen = await serve(store=store), []
    async with asyncio.timeout(20):
        while len(seen) < 4:
            codes, cursor = await follow([server], cursor)
            seen += codes
    assert seen == [kept, *older]


async def test_a_table_of_a_running_round_keeps_its_secrets(serve, connect):
    server = await serve(admin_token=ADMIN)
    host, *guests = [await connect(server) for _ in range(5)]
    await start_round(server, host, *guests)
    await guests[0].request("resign")
    code = guests[0].room["room"]
    assert (await get(f"{server.url}api/replays/{code}"))[0] == 409
    assert (await follow([server]))[0] == []
    _, page = await api(server, "matches", ADMIN)
    assert page["matches"] == [(await api(server, f"rooms/{code}"))[1]]
    assert server._node.rooms.live[code].room.created.seed not in str(page)


async def test_a_players_private_matches_are_only_for_the_admin(serve, store, connect):
    server = await serve(store=store, admin_token=ADMIN)
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    path = f"players/{ann.player}"
    private = await play(ann, bob, public=False)
    await ann.request("profile")
    assert (await api(server, path))[0] == 404
    public = await start_match(ann, bob, public=True)
    await move(ann)
    await bob.request("resign")
    profile = await bob.request("profile") and await ann.request("profile")
    _, record = await api(server, path)
    assert (record["name"], [each["room"] for each in record["recent"]]) == ("Ann", [public])
    _, record = await api(server, path, ADMIN)
    assert record["recent"] == profile["recent"]
    assert [each["room"] for each in record["recent"]] == [public, private]
    assert (await api(server, "players/Ann"))[0] == 400


async def test_only_an_allowed_origin_may_read_answers_and_refusals(serve):
    server = await serve(allow_origin=["https://Club.example/"])
    for path in ("api/matches", "api/rooms/AAAAAA", "gemrace.mjs"):
        for origin, allowed in [("https://club.example",) * 2, ("https://other.example", None)]:
            _, headers, _ = await ask(server.url, path, Origin=origin)
            assert headers["Access-Control-Allow-Origin"] == allowed
