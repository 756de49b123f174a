"""A fight gets all that a race gets from the server, except a ghost."""

import asyncio
import json

import pytest

from gemrace.backup.exporting import export_lines
from gemrace.backup.importing import Import
from gemrace.backup.tally import Tally
from gemrace_core import Refused
from tests.playing import (
    all_ready,
    assert_all_stored,
    attack,
    ended,
    move,
    refusal,
    replay_of,
    skip_time,
    start_match,
)
from tests.processes import gemrace, get

DUEL = {"mode": "duel"}
BLOCKS = {"mode": "blocks", "garbage": True, "hold": True, "width": 5, "target": 0}


async def json_at(server, path):
    status, body = await get(f"{server.url}api/{path}")
    assert status == 200
    return json.loads(body)


async def copy_of(server, serve, tmp_path):
    """Another server, filled by an export and an import."""
    lines = [line async for line in export_lines(server._node.store, Tally())]
    other = await serve(store=str(tmp_path / "copy.db"))
    await Import(other._node.store).run(lines)
    return other


async def test_a_quick_duel_is_watched_won_by_knockout_rated_and_kept(
    server, serve, connect, tmp_path
):
    ann, bob, cy = [await connect(server, encoding="json") for _ in range(3)]
    code = (await ann.request("queue", **DUEL))["room"]
    await bob.request("queue", **DUEL)
    await all_ready(ann, bob)
    await cy.request("watch", room=code)
    while (await attack(ann, server))["incoming"][1] < 40:
        pass
    result = await ended(bob)
    assert (result["winner"], result["reason"]) == (0, "knockout")
    stored = await assert_all_stored(server, code, ann, bob, cy)
    assert (await ann.request("profile"))["recent"][0]["rating"] == 1500  # Bob never moved

    watched = [each for each in cy.seen if each["type"] in ("moved", "ended")]
    for node in (server, await copy_of(server, serve, tmp_path)):
        assert (await json_at(node, f"replays/{code}/messages"))[1:] == watched
        analysis = await json_at(node, f"replays/{code}/analysis")
        assert len(analysis["moves"]) == len(stored)
        assert [each["accuracy"] is None for each in analysis["players"]] == [False, True]
        loser = await connect(node, token=bob.token)
        assert (await loser.request("profile"))["ratings"]["duel"]["rating"] == 1395


@pytest.mark.parametrize("settings", [DUEL, BLOCKS], ids=["duel", "blocks"])
async def test_what_waits_outlasts_a_connection_and_a_backup_and_then_lands(
    settings, server, serve, connect, tmp_path
):
    ann, bob = await connect(server), await connect(server)
    code = await start_match(ann, bob, seed="waits", **settings)
    sent = await attack(ann)
    await bob.connect()
    copy = await copy_of(server, serve, tmp_path)
    moved = await connect(copy, token=bob.token)
    await moved.request("join", room=code)
    for room in (bob.room, moved.room):
        assert (room["incoming"], room["waiting"]) == (sent["incoming"], sent["waiting"])
        assert (room["rules"], room["players"]) == (2, ann.room["players"])

    await skip_time(server, 1000)
    answers = [await move(bob) for _ in range(5)]
    assert any("o" in each["board"] for each in answers)
    await bob.request("resign")
    with pytest.raises(Refused, match="cannot answer") as refused:
        await bob.request("create", ghost={"room": code})
    assert (refused.value.cause, refused.value.setting) == ("ghost_cannot_fight", "ghost")


@pytest.mark.parametrize("settings", [DUEL, BLOCKS | {"width": 10}], ids=["duel", "blocks"])
async def test_a_bot_knocks_out_a_player_who_has_gone(settings, server, connect):
    ann = await connect(server)
    asked = {"opponent": "hard", "seed": "gone", "settings": settings | {"seconds": 900}}
    code = (await ann.request("create", **asked))["room"]
    await all_ready(ann)
    await ann.close()
    await skip_time(server, 900_000)
    await ann.connect()
    assert (await ended(ann))["winner"] == 1
    assert (await replay_of(server, code))[-1]["end"] == "knockout"


async def test_a_handicap_is_never_rated_and_stays_with_its_seat_in_a_rematch(server, connect):
    ann, bob = await connect(server), await connect(server)
    queued = await ann.request("queue", **DUEL, handicap=3, settings={"handicap": 3})
    assert queued["settings"]["handicap"] == 0
    await start_match(ann, bob, **DUEL, handicap=3, handicap_seat=0)
    assert (await move(bob))["attack"] >= 3
    await ann.request("resign")
    await ended(bob)
    profile = await bob.request("profile")
    assert (profile["ratings"], len(profile["recent"])) == ({}, 1)
    again = await bob.request("rematch")
    assert (again["rated"], again["seat"], again["settings"]["handicap"]) == (False, 1, 3)


async def test_a_client_that_asks_for_a_race_is_never_put_into_a_duel(server, connect):
    ann, bob, cy = [await connect(server) for _ in range(3)]
    code = (await ann.request("queue", **DUEL))["room"]
    assert (await cy.request("queue"))["rules"] == 1
    await bob.request("queue", **DUEL)
    await all_ready(ann, bob)
    older_tab = await connect(server, token=ann.token)
    assert await refusal(older_tab, "queue") == "wrong_phase"
    assert (await older_tab.request("queue", **DUEL))["room"] == code


async def test_the_commands_play_a_duel_and_say_how_it_was_decided(serve, connect):
    server = await serve()
    ann = await connect(server)
    settings = DUEL | {"moves": 1, "handicap": 3, "level": ["o?????", *["??????"] * 5]}
    code = (await ann.request("create", seed="commands", settings=settings))["room"]
    bot = asyncio.create_task(gemrace("bot", server.url, "--room", code, "--level", "hard"))
    await all_ready(ann)
    await move(ann)
    assert "Hard bot wins with the smaller load, " in (said := (await bot)[1])
    _, shown, _ = await gemrace("replay", "--analyse", f"{server.url}api/replays/{code}")
    assert said.splitlines()[1].partition(" The score")[0] in shown
    await ended(ann)
    assert f"{ann.room['incoming'][0]} waiting" in shown
