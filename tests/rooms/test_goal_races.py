"""A level that is raced: by two people, by a bot, in an event, and in the terminal."""

import asyncio
import json

from tests.api.test_previews import preview
from tests.events.hosting import open_event, skip, take_seat
from tests.playing import all_ready, ended, replay_of, skip_time, start_match
from tests.processes import gemrace, get

LEVEL = {"mode": "collapse", "level": ["k22", "1M2", "111"], "refill": False, "pace_ms": 0}
LEVEL |= {"ice": ["...", "2..", "1.."], "goals": {"stones": True, "keys": True}}


async def test_the_first_to_meet_the_goals_wins_and_the_lists_show_progress(server, connect):
    ann, bob = await connect(server, "Ann"), await connect(server, "Bo")
    code = await start_match(ann, bob, public=True, **LEVEL | {"target": 5})
    assert ann.room["settings"]["target"] == 0
    assert (await bob.request("move", n=0, move=[3]))["goals"] == {"stones": 1, "keys": 0}
    (listed,) = (await ann.request("rooms", scores=True))["rooms"]
    assert listed["goals_left"] == [2, 1]
    await bob.request("move", n=1, move=[5])
    assert ((await ended(ann))["reason"], ann.room["result"]["winner"]) == ("goal", 1)
    assert (await replay_of(server, code))[-1]["end"] == "goal"
    assert json.loads((await get(f"{server.url}api/rooms/{code}"))[1])["goals_left"] == [2, 0]
    tags = await preview(server.url, f"?replay={code}")
    assert tags["title"] == "Bo beat Ann"
    assert tags["description"].startswith("Collapse: first to meet the goals.")


async def test_a_bot_of_the_server_and_one_in_a_terminal_meet_the_goals(serve, connect):
    server = await serve()
    ann = await connect(server)
    await ann.request("create", settings=LEVEL, opponent="hard")
    await all_ready(ann)
    await skip_time(server, 5000)
    assert (await ended(ann))["reason"] == "goal"

    code = (await ann.request("create", settings=LEVEL | {"goals": {"keys": True}}))["room"]
    bot = asyncio.create_task(gemrace("bot", server.url, "--room", code, "--level", "hard"))
    await all_ready(ann)
    assert "Hard bot wins by meeting the goals." in (await bot)[1]


async def test_the_live_scores_of_a_party_show_what_is_left(serve, connect):
    server = await serve()
    host, *guests = [await connect(server) for _ in range(3)]
    await open_event(host, *guests, settings=LEVEL)
    await host.request("start_event")
    for guest in guests:
        await take_seat(guest)
    await skip([server], 2000)
    seat = (await guests[0].until(lambda room: room["phase"] == "playing"))["seat"]
    await guests[0].request("move", n=0, move=[3])
    tables = []
    while not any(table["leader"] == seat for table in tables):
        tables = (await host.receive("scores"))["tables"]
    assert (tables[0]["goals_left"][seat], tables[0]["goals_left"][1 - seat]) == (1, 2)


async def test_the_terminal_shows_one_board_with_its_ice_and_goals():
    header = {"gemrace": 1, "rules": 2, "seed": "any", "solo": True, "players": [{"name": "Ann"}]}
    lines = [header | {"settings": LEVEL | {"seconds": 0}}, {"t": 7, "seat": 0, "move": [3]}]
    file = "\n".join(map(json.dumps, [*lines, {"end": "resign"}])).encode()
    status, out, _ = await gemrace("replay", "-", "--moves", "--analyse", stdin=file)
    assert status == 0
    assert "stones and crates: 1 left\nkeys: 1 left\nk 2 2\n1\"M 2\n1'1 1\n" in out
    assert "Ann gives up." in out
    assert "Seat 1" not in out
