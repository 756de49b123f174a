"""A rated match is one that the queue paired, and a player is in one at a time."""

import pytest

from tests.playing import all_ready, ended, refusal


@pytest.fixture
async def after_a_quick_match(server, connect):
    """Ann, a second connection of hers, Bob who has offered her a rematch, and Cy."""
    ann, bob, cy = [await connect(server, name) for name in ("Ann", "Bob", "Cy")]
    for player in (ann, bob):
        await player.request("queue")
    await all_ready(ann, bob)
    await ann.request("resign")
    await ended(bob)
    await bob.request("rematch")
    return ann, await connect(server, token=ann.token), bob, cy


async def test_a_rematch_is_refused_during_another_rated_match(after_a_quick_match):
    ann, ann_again, bob, cy = after_a_quick_match
    for player in (ann_again, cy):
        await player.request("queue")
    await all_ready(ann_again, cy)
    assert await refusal(ann, "rematch") == "wrong_phase"
    await ann.request("join", room=bob.room["room"])
    assert await refusal(ann, "ready") == "wrong_phase"
    await ann_again.request("resign")
    assert (await ann.request("ready"))["phase"] == "playing"


async def test_a_rematch_takes_its_player_out_of_the_queue(after_a_quick_match):
    ann, ann_again, _, cy = after_a_quick_match
    await ann_again.request("queue")
    assert (await ann.request("rematch"))["phase"] == "playing"
    await ann_again.receive("left")
    assert [each["name"] for each in (await cy.request("queue"))["players"] if each] == ["Cy"]


async def test_queueing_during_a_rated_rematch_leads_to_it(after_a_quick_match):
    ann, ann_again, _, _ = after_a_quick_match
    code = (await ann.request("rematch"))["room"]
    assert (await ann_again.request("queue"))["room"] == code


async def test_a_quick_match_that_is_joined_by_its_code_is_not_rated(server, connect):
    ann, bob = await connect(server), await connect(server)
    await bob.request("join", room=(await ann.request("queue"))["room"])
    await all_ready(ann, bob)
    for _ in ("the match", "its rematch"):
        assert not ann.room.get("rated")
        await ann.request("resign")
        await ended(bob)
        assert (await bob.request("profile"))["ratings"] == {}
        for player in (bob, ann):
            await player.request("rematch")
