"""Emotes and steering: seen by the room on every node, and never stored."""

from gemrace.limits import caps
from tests.playing import move, refusal, start_match
from tests.processes import eventually

PLACE = {"n": 0, "colour": 3, "x": -1, "y": 7, "turns": 1}


def heard(client, kind):
    return [each for each in client.seen if each["type"] == kind]


async def test_gestures_reach_every_node_and_leave_the_log_alone(server, store, serve, connect):
    other = await serve(store=store) if store.startswith("redis") else server
    ann, bob, fan = await connect(server), await connect(other), await connect(other)
    code = await start_match(ann, bob, mode="blocks")
    v = (await fan.request("watch", room=code))["v"]

    async def piece_is_seen():  # the nodes have first to learn of each other
        await ann.send("steer", **PLACE)
        await fan.request("ping")
        return heard(fan, "steered")

    assert (await eventually(piece_is_seen))[0] == {"type": "steered", "seat": 0, **PLACE}
    emote = await ann.request("emote", emote="nice")
    assert emote == {"type": "emote", "seat": 0, "emote": "nice"}
    assert [await each.receive("emote") for each in (bob, fan)] == [emote, emote]
    assert (await move(ann))["v"] == v + 1
    assert heard(ann, "steered") == heard(ann, "error") == []


async def test_a_seat_has_one_allowance_over_all_its_connections(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "EMOTES_OF_SEAT", (0, 3))
    monkeypatch.setattr(caps, "STEERS_OF_SEAT", (0, 30))
    server = await serve()
    ann, bob = await connect(server), await connect(server)
    code = await start_match(ann, bob, mode="blocks")
    tab = await connect(server, token=ann.token)
    await tab.request("join", room=code)
    for _ in range(3):
        await ann.request("emote", emote="taunt")
    await tab.request("ping")
    assert await refusal(tab, "emote", emote="taunt") == "rate_limited"
    for _ in range(1000):
        await ann.send("steer", **PLACE)
    await ann.request("ping")
    await bob.request("emote", emote="oops")
    assert (len(heard(bob, "emote")), len(heard(bob, "steered"))) == (4, 30)


async def test_only_a_player_makes_a_gesture_and_only_a_known_one(serve, connect):
    server = await serve()
    ann, bob, fan = await connect(server), await connect(server), await connect(server)
    await fan.request("watch", room=await start_match(ann, bob))
    assert await refusal(fan, "emote", emote="wow") == "not_a_player"
    assert await refusal(ann, "emote", emote="<b>hi</b>") == "bad_message"
    assert await refusal(ann, "steer", **PLACE) == "wrong_phase"
    assert await refusal(ann, "steer", **PLACE | {"x": 99}) == "bad_message"
