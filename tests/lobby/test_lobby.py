"""Getting into rooms and out of them, on each store."""

import asyncio
import json

from tests.playing import all_ready, next_move, refusal, skip_time, start_match
from tests.processes import eventually, get


def names(room):
    return [each and each["name"] for each in room["players"]]


async def people(connect, server, *called):
    return [await connect(server, name) for name in called]


async def test_refusals_before_the_start(server, connect):
    ann, bob, cy = await people(connect, server, "Ann", "Bob", "Cy")
    for kind in ("ready", "kick", "hint", "resign", "rematch"):
        assert await refusal(ann, kind) == "not_a_player"
    for fields in ({"settings": {"kinds": 2}}, {"seed": ""}, {"opponent": "cruel"}):
        assert await refusal(ann, "create", **fields) == "bad_settings"
    assert await refusal(ann, "queue", mode="chess") == "bad_settings"
    for code in ("ZZZZZZ", "", "'; --"):
        assert await refusal(ann, "join", room=code) == "no_such_room"
        assert await refusal(ann, "watch", room=code) == "no_such_room"
    code = (await ann.request("create"))["room"]
    assert await refusal(ann, "ready") == "wrong_phase"
    assert await refusal(ann, "move", n=0, move=[0, 1]) == "wrong_phase"
    await bob.request("join", room=code)
    assert await refusal(cy, "join", room=code) == "room_full"
    await cy.request("watch", room=code)
    assert await refusal(cy, "ready") == "not_a_player"
    assert await refusal(bob, "kick") == "not_a_player"


async def test_ready_can_be_repeated_and_taken_back(server, connect):
    ann, bob = await people(connect, server, "Ann", "Bob")
    await bob.request("join", room=(await ann.request("create"))["room"])
    await ann.request("ready")
    await ann.send("ready")
    assert (await ann.receive())["players"][0]["ready"]
    await ann.request("ready", ready=False)
    assert (await bob.request("ready"))["phase"] == "waiting"


async def test_an_organiser_watches_and_frees_only_the_seat_that_is_not_ready(server, connect):
    ann, bob, cy = await people(connect, server, "Ann", "Bob", "Cy")
    room = await cy.request("create", watch=True)
    assert (room["seat"], room["players"]) == (None, [None, None])
    await ann.request("join", room=room["room"])
    await bob.request("join", room=room["room"])
    await bob.request("ready")
    assert names(await cy.request("kick")) == [None, "Bob"]
    await ann.receive("left")
    assert await refusal(ann, "ready") == "not_a_player"


async def test_entering_another_room_frees_the_seat_but_a_failed_try_does_not(server, connect):
    ann, bob = await people(connect, server, "Ann", "Bob")
    code = (await ann.request("create"))["room"]
    await bob.request("join", room=code)
    assert await refusal(bob, "join", room="ZZZZZZ") == "no_such_room"
    assert names(await ann.request("ready")) == ["Ann", "Bob"]
    await bob.request("create")
    await ann.until(lambda room: names(room) == ["Ann", None])
    await ann.request("leave")
    await ann.request("ping")
    assert [each["type"] for each in ann.seen].count("left") == 1


async def test_public_rooms_are_listed_newest_first_until_they_end(server, connect):
    ann, bob, cy, di = await people(connect, server, "Ann", "Bob", "Cy", "Di")
    playing = await start_match(ann, bob, public=True)
    await skip_time(server, 5)
    waiting = (await cy.request("create", public=True))["room"]
    await di.request("create")
    listed = [
        {"room": waiting, "phase": "waiting", "mode": "swap", "names": ["Cy"]},
        {"room": playing, "phase": "playing", "mode": "swap", "names": ["Ann", "Bob"]},
    ]
    assert (await di.request("rooms"))["rooms"] == listed
    await ann.request("resign")
    assert json.loads((await get(f"{server.url}api/rooms"))[1]) == {"rooms": listed[:1]}


async def test_a_room_that_does_not_start_is_deleted_after_a_day(server, connect):
    ann = await connect(server)
    code = (await ann.request("create", public=True))["room"]
    await skip_time(server, 24 * 3600 * 1000)
    await ann.receive("left")
    assert await refusal(ann, "join", room=code) == "no_such_room"
    assert (await ann.request("rooms"))["rooms"] == []


async def test_a_crowd_that_queues_at_once_is_paired_off(server, connect):
    crowd = await people(connect, server, *"ABCDEFGHIJKL")
    await asyncio.gather(*(each.request("queue") for each in crowd))
    await asyncio.gather(*(all_ready(each) for each in crowd))
    assert len({each.room["room"] for each in crowd}) == 6
    assert len((await crowd[0].request("rooms"))["rooms"]) == 6


async def test_after_a_no_show_the_newer_waiter_moves_to_the_older_room(server, connect):
    silent, bob, cy = await people(connect, server, "Silent", "Bob", "Cy")
    code = (await silent.request("queue"))["room"]
    await bob.request("queue")
    await bob.request("ready")
    await skip_time(server, 5)
    assert (await cy.request("queue"))["room"] != code
    await skip_time(server, 10_000)
    await silent.receive("left")
    await cy.until(lambda room: room["room"] == code)
    await bob.until(lambda room: names(room) == ["Cy", "Bob"])
    await all_ready(bob, cy)
    assert "left" not in [each["type"] for each in cy.seen]


async def test_nobody_is_sent_to_a_waiter_who_has_left(server, connect):
    ann, bob = await people(connect, server, "Ann", "Bob")
    code = (await ann.request("queue"))["room"]
    await ann.request("leave")
    assert (await bob.request("queue"))["room"] != code
    assert names(await ann.request("queue")) == ["Bob", "Ann"]


async def test_queueing_again_returns_to_the_quick_match_unless_it_was_left(server, connect):
    ann, bob = await people(connect, server, "Ann", "Bob")
    code = (await ann.request("queue"))["room"]
    await bob.request("queue")
    await all_ready(ann, bob)
    assert (await ann.request("queue"))["room"] == code
    await ann.request("leave")
    assert (await ann.request("queue"))["room"] != code


async def test_the_rematch_of_a_quick_match_waits_for_its_own_player(server, connect):
    ann, bob, cy = await people(connect, server, "Ann", "Bob", "Cy")
    for player in (ann, bob):
        await player.request("queue")
    await all_ready(ann, bob)
    await ann.request("resign")
    code = (await ann.request("rematch"))["room"]
    await skip_time(server, 60_000)
    assert (await cy.request("rooms"))["rooms"] == []
    assert (await cy.request("queue"))["room"] != code
    room = await bob.request("rematch")
    assert (room["room"], room["phase"], room["rated"]) == (code, "playing", True)


async def test_an_offer_that_outlasts_its_match_leads_nobody_back(server, connect):
    ann, bob = await people(connect, server, "Ann", "Bob")
    await bob.request("join", room=(await ann.request("queue"))["room"])
    await all_ready(ann, bob)
    await ann.request("resign")
    assert (await bob.request("queue"))["phase"] == "waiting"


async def test_a_spectator_who_sits_down_is_told_their_seat_at_once(server, connect):
    ann = await connect(server)
    await ann.send("join", room=(await ann.request("create", watch=True))["room"])
    assert (await ann.receive("room"))["seat"] == 0


async def test_a_move_that_is_held_while_its_room_is_deleted_is_answered(serve, store, connect):
    server = await serve(store=store, countdown=0.5)
    ann, bob = await people(connect, server, "Ann", "Bob")
    code = await start_match(ann, bob)
    await ann.send("move", **next_move(ann))
    await eventually(lambda: server._node.rooms.live[code]._held)
    await server._node.store.delete(code)
    server._node.rooms.wake(code)
    await bob.receive("left")
    error = await ann.receive("error")
    assert (error["re"], error["n"], error["code"]) == ("move", 0, "no_such_room")
