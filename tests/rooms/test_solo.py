"""Games with one seat, on each store."""

import json

import pytest

from gemrace import Client, Config, Server
from gemrace.limits import caps
from gemrace_core import Refused
from gemrace_core.goal_race import DAY_MS
from gemrace_core.journey import levels
from tests.api.test_previews import preview
from tests.api.test_uploads import post
from tests.playing import all_ready, ended, move, refusal, replay_of, skip_time
from tests.processes import eventually, get

PUZZLE = {"mode": "collapse", "level": ["1...", "2222", "1111"], "refill": False, "pace_ms": 0}
PUZZLE |= {"goals": {"empty": True}, "ice": ["....", "2...", "...."], "seconds": 0}


async def start(player, **fields):
    await player.request("create", **{"solo": True} | fields)
    return (await player.until(lambda room: room["phase"] == "playing"))["room"]


async def test_a_solo_game_outlives_its_server_and_is_watched_replayed_and_raced(
    store, serve, connect
):
    async with Server(Config(port=0, store=store)) as first, Client(first.url, "Ann") as before:
        code = await start(before, settings=PUZZLE)
        assert before.room["starts_at"] <= before.room["now"]
        await skip_time(first, 6000)
        assert (await before.request("hint"))["move"] == [4]
        await before.request("move", n=0, move=[4])
    server = await serve(store=store)
    await skip_time(server, 3 * 3600_000)
    ann, bob = await connect(server, token=before.token), await connect(server, presence=True)
    me, nobody = (await ann.request("join", room=code))["players"]
    assert (me["goals"], me["ice"], nobody) == ({"empty": 5}, "....1.......", None)
    assert await refusal(bob, "join", room=code) == "room_full"
    assert await refusal(ann, "add_bot", opponent="easy") == "room_full"
    await bob.request("watch", room=code)
    assert (await bob.receive("presence"))["online"] == [True, False]
    assert (await preview(server.url, f"?join={code}"))["title"] == "Ann is playing alone"

    await ann.request("move", n=1, move=[8])
    assert ((await ended(bob))["reason"], bob.room["result"]["winner"]) == ("goal", 0)
    assert await refusal(ann, "rematch") == "wrong_phase"
    assert (await preview(server.url, f"?replay={code}"))["title"] == "Ann met the goals"
    assert (await preview(server.url, f"?ghost={code}&seat=1"))["title"].startswith("Ann met")
    file = (await get(f"{server.url}api/replays/{code}"))[1]
    analysis = await get(f"{server.url}api/replays/{code}/analysis")
    assert json.loads(analysis[1])["players"][0]["accuracy"] == 100
    assert await post(server, "analysis", file) == (200, json.loads(analysis[1]))
    room, *_, last = (await post(server, "messages", file))[1]
    assert (room["solo"], room["players"][1], last["reason"]) == (True, None, "goal")

    assert await refusal(bob, "create", ghost={"room": code, "seat": 1}) == "bad_settings"
    race = await bob.request("create", ghost={"room": code})
    assert 180 < race["settings"]["seconds"] <= 200
    await all_ready(bob)
    await skip_time(server, 21_000)
    assert ((await ended(bob))["reason"], bob.room["result"]["winner"]) == ("goal", 1)


async def test_a_game_with_no_clock_ends_a_day_after_its_last_move(server, connect):
    ann = await connect(server)
    code = await start(ann, settings={"seconds": 0})
    await skip_time(server, DAY_MS - 60_000)
    moved = await move(ann)
    await ann.request("leave")
    await skip_time(server, DAY_MS - 60_000)
    assert (await get(f"{server.url}api/replays/{code}"))[0] == 409
    await skip_time(server, 61_000, wake=False)
    await eventually(lambda: server._node.store.ended(2**50, 1))
    last = (await replay_of(server, code))[-1]
    assert (last["end"], last["winner"], last["t"]) == ("time", None, moved["t"] + DAY_MS)


async def test_the_daily_board_and_a_level_of_the_journey_are_played_alone(serve, connect):
    server = await serve(countdown=3)
    ann = await connect(server)
    code = await start(ann, daily=True)
    assert ann.room["players"][0]["player"] == ann.player
    assert ann.room["starts_at"] > ann.room["now"] + 2000
    assert (await ann.request("resign"))["winner"] is None
    assert (await replay_of(server, code))[-1]["end"] == "resign"
    await start(ann, journey=next(iter(levels())), solo=None)
    assert (ann.room["solo"], ann.room["settings"]["seconds"]) == (True, 0)
    assert (await ann.request("resign"))["stars"] == 0


async def test_what_a_solo_game_cannot_be_and_what_only_it_can(serve, connect):
    ann = await connect(await serve())
    endless, level = {"seconds": 0}, next(iter(levels()))
    for fields in (
        {"settings": endless},
        {"settings": {"seconds": 0.0}, "opponent": "easy"},
        {"solo": True, "settings": {"seconds": False}},
        {"solo": True, "settings": {"mode": "duel"}},
        {"solo": True, "settings": endless | {"mode": "blocks", "garbage": True}},
        {"solo": True, "opponent": "easy"},
        {"solo": True, "watch": True},
        {"solo": True, "public": True},
        {"journey": "nowhere"},
        {"journey": level, "seed": "lucky"},
        {"journey": level, "settings": {"moves": 999}},
    ):
        assert await refusal(ann, "create", **fields) == "bad_settings", fields
    with pytest.raises(Refused, match="only a solo game"):
        await ann.request("create_event", format="rounds", rounds=1, settings=endless)


async def test_solo_games_count_as_new_rooms_but_never_as_waiting_ones(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "WAITING_ROOMS_OF_PLAYER", 2)
    monkeypatch.setattr(caps, "ROOMS_OF_ADDRESS", (0.001, 7))
    ann = await connect(await serve(rate=1000))
    for _ in range(3):
        await start(ann)
    for _ in range(2):
        await ann.request("create", watch=True)
    for _ in range(2):
        await start(ann)
    with pytest.raises(Refused, match="Too many new rooms"):
        await start(ann)
