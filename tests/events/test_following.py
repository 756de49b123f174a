"""Second tabs, clients that come back, and clients that ask for too much."""

import pytest

from gemrace.limits import caps
from tests.events.hosting import open_event, skip, until
from tests.playing import refusal


async def test_a_second_tab_is_the_same_player_and_a_watching_one_changes_nothing(serve, connect):
    server = await serve()
    host, ann = await connect(server), await connect(server, "Ann")
    code = await open_event(host, ann)
    tab, projector = [await connect(server, "Ann", token=ann.token) for _ in range(2)]
    assert (await tab.request("join_event", event=code))["players"] == 1
    await projector.request("watch_event", event=code)
    await projector.request("leave_event")
    assert (await projector.request("watch_event", event=code))["players"] == 1
    await tab.request("leave_event")
    await until(ann, lambda event: event["you"]["status"] == "absent")
    await projector.connect()
    assert projector.event["you"]["status"] == "absent"


async def test_a_client_can_come_back_after_its_removal_or_the_events(server, connect):
    host, ann, bob = [await connect(server) for _ in range(3)]
    await open_event(host, ann, bob)
    for guest in (ann, bob):
        await guest.close()
    await host.request("remove_player", player=ann.player)
    await ann.connect()
    assert ann.event["you"]["status"] == "removed"
    await skip([server], 24 * 3600 * 1000)
    await host.receive("left_event")
    await bob.connect()
    assert bob.event == {}


async def test_a_guesser_at_the_same_address_shuts_out_nobody_who_belongs(
    serve, connect, monkeypatch
):
    monkeypatch.setattr(caps, "GUESSES_OF_ADDRESS", (0.001, 2))
    server = await serve(rate=1000)
    host, ann, guesser = [await connect(server) for _ in range(3)]
    code = await open_event(host, ann)
    answers = [await refusal(guesser, "join_event", event=each) for each in ("ABCDEF", "?", code)]
    assert answers == ["no_such_event", "no_such_event", "rate_limited"]
    for client in (host, ann):
        await client.connect()
        assert client.event["event"] == code


@pytest.mark.parametrize(("public", "most"), [(False, 60), (True, 10)])
async def test_an_address_can_open_only_so_many_events(public, most, serve, connect):
    host = await connect(await serve(rate=10_000))
    for _ in range(most):
        await open_event(host, public=public)
    refused = await refusal(host, "create_event", format="rounds", rounds=1, public=public)
    assert refused == "rate_limited"


async def test_watchers_and_newcomers_are_capped_but_the_way_back_is_not(
    serve, connect, monkeypatch
):
    monkeypatch.setattr(caps, "MAX_EVENT_WATCHERS", 1)
    monkeypatch.setattr(caps, "ROOMS_OF_ADDRESS", (0.001, 1))
    server = await serve(rate=1000)
    host, ann, bob = [await connect(server) for _ in range(3)]
    code = await open_event(host, ann, ann)
    assert await refusal(bob, "join_event", event=code) == "rate_limited"
    assert await refusal(bob, "watch_event", event=code) == "event_full"
    await (await connect(server, token=host.token)).request("watch_event", event=code)
