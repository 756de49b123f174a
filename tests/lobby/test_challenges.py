"""Ghost races, the daily board, series and analysis."""

import json
from datetime import UTC, datetime

import pytest

from gemrace_core.modes import MODES
from tests.playing import all_ready, ended, move, refusal, replay_of, skip_time, start_match
from tests.processes import gemrace, get


def moves_of(replay, seat):
    return [(line["t"], line["move"], line["score"]) for line in replay if line.get("seat") == seat]


@pytest.mark.parametrize("mode", [mode for mode in MODES if not MODES[mode]().combat])
@pytest.mark.parametrize("seat", [0, 1, None])
async def test_a_ghost_makes_its_moves_at_their_times(mode, seat, server, connect):
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    code = await start_match(ann, bob, mode=mode, seconds=60)
    for player in (ann, bob, bob, ann, bob):
        await skip_time(server, 1000)
        await move(player)
    await ann.request("resign")
    source = await replay_of(server, code)

    room = await ann.request("create", ghost={"room": code.lower(), "seat": seat})
    me, ghost = room["players"]
    assert (room["seed_chosen"], room["rated"], me["ghost"]) == (True, False, False)
    assert (ghost["name"], ghost["bot"], ghost["ghost"]) == (
        "Ann" if seat == 0 else "Bob",
        True,
        True,
    )
    await all_ready(ann)
    await move(ann)
    await skip_time(server, 60_000)
    await ended(ann)
    await server._node.store.delete(code)
    header, *lines = await replay_of(server, room["room"])
    assert moves_of(lines, 1) == moves_of(source, 1 if seat is None else seat)
    assert (header["seed"], header["settings"]) == (source[0]["seed"], source[0]["settings"])
    assert header["players"][1]["ghost"]

    again = await ann.request("rematch")
    assert (again["commitment"], again["players"][1]["ghost"]) == (room["commitment"], True)


async def test_a_ghost_survives_a_restart_and_can_win(store, spawn, connect):
    node = await spawn(store)
    ann = await connect(node)
    code = (await ann.request("create", opponent="hard", settings={"target": 10}))["room"]
    await all_ready(ann)
    result = await ended(ann)
    await ann.request("create", ghost={"room": code})
    await all_ready(ann)
    await node.stop()
    await node.start()
    await ann.connect()
    assert (await ended(ann))["scores"] == result["scores"]
    assert (await replay_of(node, ann.room["room"]))[1:] == (await replay_of(node, code))[1:]


async def test_a_live_match_gives_no_ghost_and_no_analysis(server, connect):
    ann, bob, cy = [await connect(server) for _ in range(3)]
    code = await start_match(ann, bob)
    assert await refusal(cy, "create", ghost={"room": code}) == "wrong_phase"
    assert (await get(f"{server.url}api/replays/{code}/analysis"))[0] == 409
    await ann.request("resign")
    assert await refusal(cy, "create", ghost={"room": "ZZZZZZ"}) == "no_such_room"
    assert await refusal(cy, "create", ghost={"room": code, "seat": 2}) == "bad_message"
    for other in ({"seed": "x"}, {"settings": {"kinds": 4}}, {"opponent": "easy"}, {"daily": True}):
        assert await refusal(cy, "create", ghost={"room": code}, **other) == "bad_settings"


async def test_the_daily_board_is_one_for_all_until_the_day_ends(server, connect):
    ann, bob = await connect(server), await connect(server)
    noon = (await ann.request("ping"))["now"] // 86_400_000 * 86_400_000 + 36 * 3_600_000
    await skip_time(server, noon - ann.now())
    one = await ann.request("create", daily=True)
    other = await bob.request("create", daily=True, opponent="hard")
    assert one["daily"] == f"{datetime.fromtimestamp(noon / 1000, UTC):%Y-%m-%d}"
    assert (one["commitment"], one["seed_chosen"]) == (other["commitment"], True)
    assert [room["players"][1]["name"] for room in (one, other)] == ["Medium bot", "Hard bot"]
    await skip_time(server, 12 * 3_600_000 + 1000)
    assert (await bob.request("create", daily=True))["commitment"] != one["commitment"]
    await all_ready(ann)
    await ann.request("resign")
    assert (await ann.request("rematch"))["daily"] is None


async def test_rematches_keep_a_score_that_spectators_see(server, connect):
    ann, bob, cy, fan = [await connect(server) for _ in range(4)]
    await start_match(ann, bob)
    for loser, series in ((ann, [0, 1]), (bob, [1, 1]), (ann, [1, 2])):
        await ann.until(lambda room: room["phase"] == "playing")
        assert (await loser.request("resign"))["series"] == series
        for player in (ann, bob):
            await ended(player)
        assert (await fan.request("watch", room=ann.room["room"]))["series"] == series
        assert (await ann.request("rematch"))["series"] == series
        if series != [1, 2]:
            await bob.request("rematch")
    await bob.request("join", room=ann.room["room"])
    await bob.request("leave")
    assert (await cy.request("join", room=ann.room["room"]))["series"] == [0, 0]


async def test_the_route_and_the_command_give_one_analysis(server, connect):
    ann, bob = await connect(server, "Ann"), await connect(server)
    code = await start_match(ann, bob)
    played = [await move(ann) for _ in range(6)]
    await bob.request("resign")
    url = f"{server.url}api/replays/{code}"
    analysis = json.loads((await get(f"{url}/analysis"))[1])
    assert [each["move"] for each in analysis["moves"]] == [each["move"] for each in played]
    assert sum(each["points"] for each in analysis["moves"]) == played[-1]["score"]
    assert (
        json.loads((await gemrace("replay", url, "--analyse", "--json"))[1])["analysis"] == analysis
    )
    out = (await gemrace("replay", url, "--analyse"))[1]
    assert f"Ann (seat 0): {analysis['players'][0]['accuracy']}% accuracy" in out
    assert "(seat 1): no moves" in out


async def test_a_ghost_says_how_many_moves_it_has_and_the_score_to_beat(serve, connect):
    server = await serve()
    ann, bob = await connect(server), await connect(server)
    code = await start_match(ann, bob)
    await move(ann)
    run = {"moves": 2, "score": (await move(ann))["score"]}
    await bob.request("resign")
    challenger, ghost = (await bob.request("create", ghost={"room": code}))["players"]
    assert (ghost["run"], "run" in challenger) == (run, False)
    await bob.request("ready")
    await bob.request("resign")
    assert (await bob.request("rematch"))["players"][1]["run"] == run
