"""Stars, daily bests and streaks are counted by the server, from finished games."""

import asyncio
import json
from datetime import date, timedelta
from unittest.mock import AsyncMock

from jsonschema import Draft202012Validator

from gemrace import Config, Server
from gemrace.cli.data import opened
from gemrace.players.days import DAY_MS
from gemrace.players.ledger import Ledger
from gemrace.players.progress_book import ProgressBook
from gemrace_core.journey import levels
from scripts import schema
from tests.playing import ended, move, refusal, skip_time
from tests.processes import eventually, get

LESSON = next(level for level in levels().values() if level.lesson)


async def pass_lesson(server, client):
    await client.request("create", journey=LESSON.id)
    for n, taught in enumerate(LESSON.lesson):
        moved = await client.request("move", n=n, move=taught)
        await skip_time(server, moved["ready_t"] - moved["t"])
    return (await ended(client))["stars"]


async def start_daily(client, **kind):
    await client.request("create", daily=True, **kind)
    if not kind:
        await client.request("ready")
    await client.until(lambda room: room["phase"] == "playing")


async def play_daily(client):
    """One move, and no more. Returns the score."""
    await start_daily(client, solo=True)
    await move(client)
    return (await client.request("resign"))["scores"][0]


async def set_clock(server, ms_after_midnight):
    """To that time of the next day, which is returned."""
    now = server._node.clock.now()
    await skip_time(server, DAY_MS - now % DAY_MS + ms_after_midnight)
    return date(1970, 1, 1) + timedelta(now // DAY_MS + 1)


async def ranking(server, query=""):
    status, body = await get(f"{server.url}api/daily?{query}")
    return json.loads(body) if status == 200 else status


async def test_stars_outlive_the_node_that_saw_them_won_and_follow_the_token(
    serve, store, connect, stack
):
    async with Server(Config(port=0, store=store, rate=0)) as first:
        first._node.progress.count_some = AsyncMock(return_value=False)
        ann = await connect(first)
        await ann.request("create", journey=LESSON.id)
        await ann.request("resign")
        stars = await pass_lesson(first, ann)
        await ann.close()

    kept = await stack.enter_async_context(opened(store, "gemrace:"))
    assert await kept.results(9) == []  # an older node would take these
    (waiting,) = await kept.progress.results(9)
    books = [ProgressBook(kept, Ledger(kept)) for _ in range(3)]
    gain = books[0].decode_result(waiting)
    counted = await asyncio.gather(*(book.count([gain], [gain.room]) for book in books))
    assert sorted(counted) == [False, False, True]
    assert await kept.progress.results(9) == []

    second = await serve(store=store)
    elsewhere, bob = await connect(second, token=ann.token), await connect(second)
    assert (await elsewhere.request("progress"))["stars"] == {LESSON.id: stars}
    assert (await bob.request("progress"))["stars"] == {}
    await pass_lesson(second, bob)
    assert (await bob.request("progress"))["stars"] == {LESSON.id: stars}


async def test_a_daily_game_counts_if_it_has_a_move_even_when_it_is_left(server, connect):
    today = await set_clock(server, DAY_MS // 2)
    ann = await connect(server, "Ann")
    await start_daily(ann)
    await ann.request("resign")
    nothing = await ann.request("progress")
    assert (nothing["daily"], nothing["streak"], nothing["streak_day"]) == (None, 0, None)

    await start_daily(ann)
    score, code = (await move(ann))["score"], ann.room["room"]
    await ann.close()
    await skip_time(server, 61_000, wake=False)

    async def is_ranked():
        return (await ranking(server))["count"]

    await eventually(is_ranked)
    row = {"place": 1, "player": ann.player, "name": "Ann", "score": score, "room": None}
    assert (await ranking(server))["players"] == [row]
    ann = await connect(server, token=ann.token, encoding="json")
    day = {"day": str(today), "best": score, "first": score, "place": 1, "players": 1}
    played = await ann.request("progress")
    assert (played["daily"], played["best"], played["streak"]) == (day, score, 1)
    Draft202012Validator(json.loads(schema.schema_text())).validate(played)

    await set_clock(server, 90_000)  # the last games of the day may still be on
    later = await ann.request("progress")
    assert (later["daily"], later["yesterday"], later["streak"]) == (None, day, 1)
    assert (await ranking(server, f"day={today}"))["players"] == [row]
    await skip_time(server, 30_000)
    over = await ranking(server, f"day={today}")
    assert (over["over"], over["players"]) == (True, [row | {"room": code}])

    await play_daily(ann)
    assert (await ann.request("progress"))["streak"] == 2
    await skip_time(server, 2 * DAY_MS)
    assert (await ann.request("progress"))["streak"] == 0


async def test_a_room_kept_waiting_until_replays_are_out_is_not_ranked(serve, connect):
    server = await serve()
    today = await set_clock(server, DAY_MS // 2)
    ann = await connect(server)
    await ann.request("create", daily=True)
    await set_clock(server, 120_000)
    await ann.request("ready")
    await move(ann)
    await ann.request("resign")
    late = (await ann.request("progress"))["yesterday"]
    assert (late["first"], late["place"]) == (None, None)
    assert (await ranking(server, f"day={today}"))["count"] == 0


async def test_a_browser_hands_over_its_streak_once_and_within_bounds(serve, connect):
    server = await serve()
    today = await set_clock(server, DAY_MS // 2)
    yesterday, tomorrow = (str(today + timedelta(days)) for days in (-1, 1))
    ann, bob, cat = [await connect(server) for _ in range(3)]
    for day in (None, tomorrow, "last week"):
        assert await refusal(ann, "progress", streak=3, streak_day=day) == "bad_message"
    await play_daily(ann)
    await ann.request("progress", streak=0, best=0)
    for streak, best in ((4, 5000), (9, 9000)):
        kept = await ann.request("progress", streak=streak, streak_day=yesterday, best=best)
        assert (kept["streak"], kept["best"]) == (5, 5000)
    most = await bob.request("progress", streak=10**12, streak_day=str(today), best=10**12)
    assert (most["streak"], most["best"], most["daily"]) == (365, 100_000, None)
    assert (await cat.request("progress", streak=5, streak_day="0001-01-01"))["streak"] == 0
    assert (await ranking(server))["count"] == 1


async def test_keep_days_ends_links_and_then_the_ranking_but_no_streak(serve, store, connect):
    server = await serve(store=store, keep_days=0.75)
    today = await set_clock(server, DAY_MS // 2)
    ann = await connect(server)
    await play_daily(ann)
    await ann.request("progress")
    await set_clock(server, DAY_MS // 2)
    (row,) = (await ranking(server, f"day={today}"))["players"]
    assert row["room"] is None
    await skip_time(server, DAY_MS // 3)
    await server._node._forget_old_rankings()
    assert await server._node.store.progress.standing(str(today), 0) == (0, 0)
    assert (await ann.request("progress"))["streak"] == 1
    queries = (f"day={today}", "day=9999-12-31", "day=soon", "player=Ann")
    assert [await ranking(server, query) for query in queries] == [404, 404, 400, 400]
