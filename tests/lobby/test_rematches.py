"""Between a match and its rematch, where either player may have gone."""

import asyncio

import pytest

from tests.playing import ended, start_match
from tests.processes import eventually


@pytest.fixture
async def finished(server, store, serve, connect):
    """Two players whose match has just ended. On Redis they are on different nodes."""
    one, two = server, await serve(store=store) if store.startswith("redis") else server
    ann, bob = await connect(one, "Ann", presence=True), await connect(two, "Bob", presence=True)
    await start_match(ann, bob)
    await bob.request("resign")
    await ended(ann)
    return ann, bob


async def sees(viewer, whereabouts, *others):
    async def latest():
        for client in (viewer, *others):
            await client.request("ping")
        told = [each for each in viewer.seen if each["type"] == "presence"]
        return told and told[-1].get("rematch") == whereabouts

    await eventually(latest)


async def test_each_player_sees_the_other_deciding_waiting_offline_and_gone(finished):
    ann, bob = finished
    first = ann.room["room"]
    assert (await ann.request("rematch"))["previous"] == first
    await sees(ann, ["waiting", "deciding"], bob)
    await sees(bob, ["waiting", "deciding"], ann)
    await bob.close()
    await sees(ann, ["waiting", "offline"])
    await bob.connect()
    await sees(ann, ["waiting", "deciding"], bob)
    await bob.request("leave")
    await sees(ann, ["waiting", "gone"])


async def test_an_offer_shows_as_gone_once_its_maker_has_left(finished):
    ann, bob = finished
    await ann.request("rematch")
    await ann.request("leave")
    await sees(bob, ["gone", "deciding"])
    await bob.request("rematch")
    await sees(bob, ["gone", "waiting"])


async def test_an_opponent_who_left_before_any_offer_is_gone(finished):
    ann, bob = finished
    await bob.request("create")
    await sees(ann, ["deciding", "gone"], bob)
    await ann.request("rematch")
    await sees(ann, ["waiting", "gone"], bob)


async def test_a_rematch_starts_at_once_with_both_present(finished):
    ann, bob = finished
    await ann.request("rematch")
    assert (await bob.request("rematch"))["phase"] == "playing"


@pytest.mark.parametrize("way", ["rematch", "ready"])
async def test_a_rematch_waits_for_a_player_who_is_offline(finished, way):
    ann, bob = finished
    code = (await ann.request("rematch"))["room"]
    await ann.close()
    await sees(bob, ["offline", "deciding"])
    if way == "ready":
        await bob.request("join", room=code)
    room = await bob.request(way)
    assert (room["phase"], [each["ready"] for each in room["players"]]) == (
        "waiting",
        [False, True],
    )
    await ann.connect()
    await bob.request("ping")
    assert (await ann.request("ready"))["phase"] == "playing"


async def test_an_old_code_leads_to_the_newest_match_that_has_started(server, connect):
    ann, bob, fan = await asyncio.gather(*(connect(server) for _ in range(3)))
    first = await start_match(ann, bob)
    for _ in range(2):
        await bob.request("resign")
        await ann.request("rematch")
        await bob.request("rematch")
    third = bob.room["room"]
    await bob.request("resign")
    await bob.request("rematch")
    assert (await fan.request("watch", room=first, latest=True))["room"] == third
    assert (await ann.request("join", room=first, latest=True))["room"] == third
    assert (await ann.request("join", room=first))["room"] == first
