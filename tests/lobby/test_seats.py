"""Choosing who sits in a room: freeing one seat, and giving one to a bot."""

from tests.playing import refusal


def names(room):
    return [player and player["name"] for player in room["players"]]


async def test_the_creator_frees_one_chosen_seat_even_if_its_player_is_ready(serve, connect):
    server = await serve()
    host, ann, bob = [await connect(server, name) for name in ("Host", "Ann", "Bob")]
    code = (await host.request("create", watch=True))["room"]
    await ann.request("join", room=code)
    await bob.request("join", room=code)
    await bob.request("ready")
    assert names(await host.request("kick", seat=1, player=bob.player)) == ["Ann", None]
    await bob.receive("left")
    await (await connect(server, "Cy")).request("join", room=code)
    assert names(await host.request("kick", seat=1, player=bob.player)) == ["Ann", "Cy"]
    assert await refusal(host, "kick", seat=2) == "bad_message"
    assert await refusal(ann, "kick", seat=1) == "not_a_player"


async def test_a_bot_takes_the_free_seat_and_the_spectators_stay(serve, connect):
    server = await serve()
    ann, fan = await connect(server, "Ann"), await connect(server)
    code = (await ann.request("create", seed="kept"))["room"]
    await fan.request("watch", room=code)
    assert await refusal(fan, "add_bot", opponent="easy") == "not_a_player"
    assert await refusal(ann, "add_bot", opponent="grand") == "bad_settings"
    assert names(await ann.request("add_bot", opponent="hard")) == ["Ann", "Hard bot"]
    assert await refusal(ann, "add_bot", opponent="hard") == "room_full"
    assert names(await ann.request("kick", seat=1)) == ["Ann", "Hard bot"]
    await ann.request("ready")
    assert (await fan.receive("moved"))["seat"] == 1


async def test_a_quick_match_takes_no_bot(serve, connect):
    ann = await connect(await serve())
    await ann.request("queue")
    assert await refusal(ann, "add_bot", opponent="easy") == "wrong_phase"
