"""A bot that declares itself is marked, and queues and ranks only among bots."""

import asyncio
import json
import sys

import pytest

from gemrace.client import socket_url
from gemrace_core.modes import MODES
from tests.events.hosting import results_of, start_round
from tests.players.test_ratings import leaders, quick_match, rematches
from tests.playing import all_ready, ended, move, refusal, replay_of, start_match
from tests.processes import ROOT, get


def marks(players):
    return [each.get("declared_bot", False) for each in players]


async def test_bots_and_people_are_never_paired(server, connect):
    ann, one, two = [await connect(server, bot=bot) for bot in (False, True, True)]
    theirs, bots = [(await each.request("queue"))["room"] for each in (ann, one)]
    assert await refusal(two, "join", room=theirs) == "room_full"
    assert await refusal(ann, "join", room=bots) == "room_full"
    assert [each["room"] for each in (await ann.request("rooms"))["rooms"]] == [theirs]
    assert (await one.request("queue"))["room"] == bots
    room = await two.request("queue")
    assert (room["room"], room["rated"], marks(room["players"])) == (bots, True, [True, True])
    assert (room["settings"]["moves"], room["settings"]["target"]) == (50, 0)


async def test_bots_rank_on_a_board_of_their_own(server, connect):
    one, two = await connect(server, "One", bot=True), await connect(server, "Two", bot=True)
    await quick_match(one, two)
    await rematches(one, two, 4)
    assert marks(one.room["players"]) == [True, True]
    assert await leaders(server) == []
    assert await leaders(server, "swap&bots") == [("One", 5), ("Two", 5)]
    profile = await one.request("profile")
    assert (list(profile["ratings"]), profile["recent"][0]["mode"]) == (["swap"], "swap")
    assert (await (await connect(server, token=one.token)).request("profile"))["ratings"] == {}


async def test_a_bot_is_marked_wherever_it_plays(serve, connect):
    server = await serve()
    host, ann, bot = await connect(server), await connect(server), await connect(server, bot=True)
    code = await start_match(ann, bot, public=True)
    assert marks(ann.room["players"]) == [False, True]
    assert (await ann.request("rooms"))["rooms"][0]["declared_bots"] == [False, True]
    await bot.request("resign")
    summary = json.loads((await get(f"{server.url}api/rooms/{code}"))[1])
    assert marks(summary["players"]) == [False, True]
    assert [each["bot"] for each in (await replay_of(server, code))[0]["players"]] == [False, True]
    standings = (await results_of(server, await start_round(server, host, ann, bot)))["standings"]
    for rows in (standings, ann.room["players"]):
        assert [each["player"] for each in rows if each.get("declared_bot")] == [bot.player]


async def test_a_bot_is_not_ranked_on_the_daily_board(serve, connect):
    server = await serve()
    for player in (await connect(server, "Bot", bot=True), await connect(server, "Ann")):
        await player.request("create", daily=True)
        await all_ready(player)
        await move(player)
        await player.request("resign")
        await player.request("progress")
    ranking = json.loads((await get(f"{server.url}api/daily"))[1])
    assert [each["name"] for each in ranking["players"]] == ["Ann"]


async def example_bot(server, where):
    command = (ROOT / "docs/examples/bot.py", socket_url(server.url), where)
    return await asyncio.create_subprocess_exec(sys.executable, *command, stdout=-1)


@pytest.mark.parametrize(
    "settings",
    [
        *({"mode": mode} for mode in MODES),
        {"mode": "blocks", "garbage": True, "hold": True},
        {"mode": "duel", "handicap": 3, "level": ["oo????oo", *["????????"] * 7]},
        {"mode": "collapse", "level": ["kM??oN", *["??????"] * 5], "goals": {"collect": {"1": 5}}},
    ],
    ids=[*MODES, "garbage", "handicap", "level"],
)
async def test_the_example_bot_plays_every_mode(settings, serve, connect):
    server = await serve(countdown=0.1)
    ann = await connect(server)
    room = await ann.request("create", settings=settings | {"pace_ms": 20, "moves": 8})
    bot = await example_bot(server, room["room"])
    await all_ready(ann)
    await ann.until(lambda room: room["players"][1]["over"] or room["result"])
    if not ann.room["result"] and "goals" not in settings:
        await ann.request("resign")
    assert (await ended(ann))["winner"] == 1
    assert (await bot.communicate())[0].strip() == b"I won!"


async def test_the_example_bot_queues_among_bots(serve, connect):
    server = await serve()
    rival = await connect(server, bot=True)
    await rival.request("queue", mode="collapse")
    bot = await example_bot(server, "collapse")
    await all_ready(rival)
    await rival.receive("moved")
    await rival.request("resign")
    assert (await bot.communicate())[0].strip() == b"I won!"
