"""The rooms of an event: their secret, their seats, and what can cut them short."""

import json

from gemrace_core import check_replay
from gemrace_core.codes import derived_code
from gemrace_core.event import schedule
from tests.events.hosting import open_event, results_of, skip, start_round, take_seat, until
from tests.playing import FLAT_OUT, ended, move, refusal
from tests.processes import get


async def test_a_finished_table_keeps_its_secret_until_the_round_ends(server, connect):
    host, ann, bob, cy, di = [await connect(server) for _ in range(5)]
    code = await start_round(server, host, ann, bob, cy, di, settings=FLAT_OUT, public=True)
    room = ann.room["room"]
    await move(ann)
    assert (await bob.request("resign"))["seed"] is None
    await until(host, lambda event: event["leaders"])
    assert (await host.request("watch", room=room))["result"]["seed"] is None
    assert await refusal(host, "create", ghost={"room": room}) == "wrong_phase"
    assert await refusal(ann, "rematch") == "wrong_phase"
    assert not (await ann.request("profile"))["ratings"]
    sealed = [f"api/replays/{room}{part}" for part in ("", "/messages", "/analysis")]
    others = [f"api/rooms/{room}", f"?ghost={room}", "api/recent", f"api/events/{code}"]
    answers = [await get(server.url + path) for path in (*sealed, *others, "api/events")]
    assert [status for status, _ in answers] == [409] * 3 + [200] * 5
    shown = repr([answers, *(each.seen for each in (host, ann, bob, cy, di))])

    await di.request("resign")
    seed = (await ann.until(lambda room: room["result"] and room["result"]["seed"]))["result"]
    assert seed["seed"] not in shown
    assert server._node.events.live[code].copy.value.created.secret not in shown
    assert [(await get(server.url + path))[0] for path in sealed] == [200] * 3
    assert (await host.request("create", ghost={"room": room}))["players"][1]["ghost"]


async def test_a_seat_is_reserved_and_a_no_show_forfeits_it(serve, connect):
    server = await serve()
    host, ann, bob = [await connect(server) for _ in range(3)]
    code = await open_event(host, ann, bob, rounds=2, settings=FLAT_OUT, break_seconds=60)
    await host.request("start_event")
    room = await take_seat(ann)
    await take_seat(bob, ready=False)
    await bob.request("leave")
    assert await refusal(host, "join", room=room) == "room_full"
    assert await refusal(ann, "kick", seat=1) == "not_a_player"
    await skip([server], 2000)
    await ann.until(lambda room: room["phase"] == "playing")
    await skip([server], 12_000)
    assert (await ended(ann))["reason"] == "forfeit"
    await until(bob, lambda event: event["you"]["status"] == "absent")
    assert (await bob.request("join_event", event=code))["you"]["status"] == "free"


async def test_the_host_removes_a_player_and_then_ends_the_event_early(server, connect):
    host, ann, bob, cy, di = [await connect(server) for _ in range(5)]
    code = await start_round(server, host, ann, bob, cy, di, settings=FLAT_OUT, rounds=3)
    for leader in (ann, di):
        await move(leader)
    await host.request("remove_player", player=ann.player)
    assert (await ended(bob))["winner"] == 1
    await host.request("end_event")
    await until(host, lambda event: event["phase"] == "ended")
    results = await results_of(server, code)
    standings = [(each["player"], each["points"]) for each in results["standings"]]
    assert standings == [(di.player, 2), (bob.player, 2), (cy.player, 0)]
    replays = [await get(f"{server.url}api/replays/{each['room']}") for each in results["matches"]]
    assert [check_replay(body).reason for _, body in replays] == ["forfeit", "stopped"]

    again = (await host.request("repeat_event"))["event"]
    assert (await until(bob, lambda event: event["again"]))["again"] == again != code
    assert await refusal(ann, "join_event", event=again) == "removed"


async def test_a_table_whose_code_is_taken_gets_another(server, connect, monkeypatch):
    host, ann, bob = [await connect(server) for _ in range(3)]
    taken = (await host.request("create"))["room"]
    codes = iter([taken])
    monkeypatch.setattr(schedule, "derived_code", lambda text: next(codes, derived_code(text)))
    await start_round(server, host, ann, bob)
    assert {each["room"] for each in ann.seen if each["type"] == "event"} == {
        None,
        ann.room["room"],
    }
    assert ann.room["room"] != taken
    assert (await host.request("join", room=taken))["v"] == 2


async def test_a_room_that_is_deleted_counts_for_nobody(server, connect):
    host, ann, bob = [await connect(server) for _ in range(3)]
    code = await start_round(server, host, ann, bob)
    await server._node.store.delete(ann.room["room"])
    await until(host, lambda event: event["phase"] == "ended")
    results = await results_of(server, code)
    assert [(each["winner"], each["reason"]) for each in results["matches"]] == [(None, None)]
    assert {(each["points"], each["status"]) for each in results["standings"]} == {(0, "free")}


async def test_a_public_arena_is_listed_starts_by_itself_and_hides_no_seed(server, connect):
    host, ann, bob = [await connect(server) for _ in range(3)]

    async def listed():
        events = json.loads((await get(f"{server.url}api/events"))[1])["events"]
        return [(each["event"], each["players"]) for each in events]

    await open_event(host)
    fields = {"format": "arena", "public": True, "starts_at": host.now() + 60_000}
    code = await open_event(host, ann, bob, **fields, break_seconds=60)
    assert await listed() == [(code, 2)]
    assert json.loads((await get(f"{server.url}api/codes/{code.lower()}"))[1])["kind"] == "event"
    await skip([server], 60_000)
    await take_seat(ann)
    await skip([server], 2000)
    assert (await ann.request("resign"))["seed"]
    await skip([server], 5 * 60_000)
    await until(host, lambda event: event["phase"] == "ended")
    assert await listed() == []
