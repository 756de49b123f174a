"""A match from start to replay, on each store."""

import asyncio
import json
from hashlib import sha256

import pytest

from gemrace_core import new_game
from tests.playing import (
    all_ready,
    assert_whole,
    ended,
    game_of,
    move,
    next_move,
    refusal,
    replay_of,
    skip_time,
    start_match,
)
from tests.processes import get


@pytest.fixture
async def ann(server, connect):
    return await connect(server, "Ann")


@pytest.fixture
async def bob(server, connect):
    return await connect(server, "Bob", encoding="json")


async def test_two_race_a_third_watches_and_the_replay_agrees(server, connect, ann, bob):
    code = await start_match(ann, bob, target=1500)
    first = ann.room["players"][0]["board"]
    assert first == bob.room["players"][1]["board"]
    await move(ann), await move(bob)
    assert (await get(f"{server.url}api/replays/{code}"))[0] == 409

    cy = await connect(server)
    watched = await cy.request("watch", room=f" {code[:3].lower()}-{code[3:]}")
    assert (watched["seat"], [each["moves"] for each in watched["players"]]) == (None, [1, 1])
    while (await move(ann))["score"] < 1500:
        pass
    result = await ended(ann)
    assert result == await ended(bob) == await ended(cy)
    assert (result["winner"], result["reason"]) == (0, "target")
    assert sha256(result["seed"].encode()).hexdigest() == watched["commitment"]
    assert new_game(result["seed"]).board == first

    header, *moves, last = await replay_of(server, code)
    assert [each["name"] for each in header["players"]] == ["Ann", "Bob"]
    assert last["boards"] == [each["board"] for each in cy.room["players"]]
    opening, *events = json.loads((await get(f"{server.url}api/replays/{code}/messages"))[1])
    assert (opening["phase"], opening["players"][0]["board"]) == ("playing", first)
    assert len(events) == len(moves) + 1
    for client in (ann, bob):
        assert [each for each in client.seen if each["type"] in ("moved", "ended")] == events
    for client in (ann, bob, cy):
        assert_whole(client.seen)
        assert result["seed"] not in json.dumps([m for m in client.seen if m["type"] != "ended"])


async def test_the_host_sees_the_transcript_of_the_protocol(ann, bob):
    await start_match(ann, bob)
    rooms = [each for each in ann.seen if each["type"] == "room"]
    assert [
        (room["phase"], [each and each["ready"] for each in room["players"]]) for room in rooms
    ] == [
        ("waiting", [False, None]),
        ("waiting", [False, False]),
        ("waiting", [True, False]),
        ("playing", [True, True]),
    ]
    assert rooms[2]["players"][0]["board"] is rooms[2]["starts_at"] is None


async def test_a_refused_move_changes_nothing(ann, bob):
    await start_match(ann, bob, seed="vector", level=["1121", "3434", "4545"], pace_ms=2000)
    assert ann.room["seed_chosen"]
    for illegal in ([0, 1], [2], "LD", [2, 3, 4], [-1, 0], [2**40, 1]):
        assert await refusal(ann, "move", n=0, move=illegal) == "illegal_move"
    assert await refusal(ann, "move", n=1, move=[0, 1]) == "stale_move"
    assert ann.seen[-1]["n"] == 1
    moved = await ann.request("move", n=0.0, move=[2.0, 3.0])
    assert (moved["board"], moved["move"]) == ("462234344545", [2, 3])
    assert await refusal(ann, "move", n=0, move=[2, 3]) == "stale_move"
    assert await refusal(ann, "move", n=1, move=[0, 0]) == "too_fast"


async def test_early_moves_are_held_until_their_time(serve, store, connect):
    server = await serve(store=store, countdown=0.3)
    ann, bob = await connect(server), await connect(server)
    await start_match(ann, bob, seed="vector", level=["1121", "3434", "4545"], pace_ms=400)
    first = await ann.request("move", n=0, move=[2, 3])
    assert first["t"] >= 0
    assert (await move(ann))["t"] >= first["ready_t"]


async def test_every_connection_of_a_player_may_act_and_no_move_is_played_twice(
    server, connect, ann, bob
):
    code = await start_match(ann, bob)
    again = await connect(server, "Renamed", token=ann.token)
    room = await again.request("join", room=code)
    assert (again.player, room["seat"], room["players"][0]["name"]) == (ann.player, 0, "Ann")
    fields = next_move(ann)
    await asyncio.gather(ann.send("move", **fields), again.send("move", **fields))
    await ann.request("ping"), await again.request("ping")
    assert [m["code"] for m in ann.seen + again.seen if m["type"] == "error"] == ["stale_move"]


async def test_a_hint_comes_after_five_free_seconds(server, ann, bob):
    await start_match(ann, bob)
    assert await refusal(ann, "hint") == "too_fast"
    await skip_time(server, 5000)
    assert (await ann.request("hint"))["move"] in game_of(ann).moves()


async def test_resigning_ends_the_match_for_good(ann, bob):
    await start_match(ann, bob)
    result = await ann.request("resign")
    assert (result["winner"], result["reason"]) == (1, "resign")
    for kind, fields in (("move", next_move(bob)), ("resign", {}), ("hint", {}), ("ready", {})):
        assert await refusal(bob, kind, **fields) == "wrong_phase"


async def test_a_board_that_is_over_takes_no_move(ann, bob):
    await start_match(ann, bob, moves=1)
    assert (await move(ann))["over"]
    assert await refusal(ann, "move", **next_move(ann)) == "wrong_phase"
    await move(bob)
    assert (await ended(ann))["reason"] == "over"


async def test_leaving_after_the_start_keeps_the_seat(ann, bob):
    code = await start_match(ann, bob)
    await bob.request("leave")
    await move(ann)
    assert (await bob.request("join", room=code))["players"][0]["moves"] == 1
    assert (await move(bob))["seat"] == 1


async def test_two_rematch_requests_at_once_make_one_room(server, connect, ann, bob):
    code = await start_match(ann, bob, seed="chosen", public=True, kinds=5)
    assert await refusal(ann, "rematch") == "wrong_phase"
    cy = await connect(server)
    old = await cy.request("watch", room=code)
    await ann.request("resign")
    await asyncio.gather(ann.request("rematch"), bob.request("rematch"))
    announced = await cy.receive("rematch")
    new = await cy.request("watch", room=announced["room"])
    assert ann.room["room"] == bob.room["room"] == new["room"] != code
    assert (new["phase"], new["settings"], new["seed_chosen"]) == (
        "playing",
        old["settings"],
        False,
    )
    assert new["commitment"] != old["commitment"]
    assert [each["name"] for each in new["players"]] == ["Ann", "Bob"]
    assert [each["room"] for each in (await cy.request("rooms"))["rooms"]] == [new["room"]]


async def test_a_bot_plays_on_while_its_opponent_is_away(server, connect, ann):
    code = (await ann.request("create", opponent="hard"))["room"]
    assert [(each["bot"], each["ready"]) for each in ann.room["players"]] == [(0, 0), (1, 1)]
    await all_ready(ann)
    await move(ann)
    await ann.close()
    await skip_time(server, 120_000)
    *_, last = await replay_of(server, code)
    assert (last["winner"], last["end"]) == (1, "target")
    await ann.connect()
    assert (await ann.request("rematch"))["phase"] == "playing"
