import asyncio

import pytest

from gemrace.cli.links import event_in
from gemrace_core.event import tables
from tests.events.hosting import open_event, results_of, until
from tests.processes import gemrace


async def test_bots_play_a_party_through_from_its_link(serve, connect, monkeypatch):
    monkeypatch.setattr(tables, "LEAD_MS", 500)
    server = await serve()
    host = await connect(server)
    code = await open_event(host, rounds=2, settings={"seconds": 1})
    bots = asyncio.create_task(gemrace("bot", f"{server.url}#party={code}", "--count", 2))
    await until(host, lambda event: event["players"] == 2)
    await host.request("start_event")
    status, said, errors = await bots
    assert (status, errors) == (0, "")
    assert said.count(", in room ") == 4
    assert said.count(" of 2, with ") == 2
    assert [each["reason"] for each in (await results_of(server, code))["matches"]] == ["time"] * 2


@pytest.mark.parametrize(
    ("link", "found"),
    [
        ("Come! https://a.example/game/?party=k7m2qx.", ("https://a.example/game", "K7M2QX")),
        ("http://a.example:8765/#projector=K7M2QX", ("http://a.example:8765", "K7M2QX")),
        ("http://a.example/#party=K7", ("http://a.example", "K7")),
        ("http://a.example/#join=K7M2QX", None),
    ],
)
def test_an_event_is_found_in_its_link(link, found):
    assert event_in(link) == found
