"""Lists of players and matches, and reports."""

import asyncio

import pytest

from gemrace.cli.govern.acting import duration
from gemrace.govern import reports
from tests.govern.operating import TOKEN, admin
from tests.playing import refusal, start_match


async def test_players_and_matches_are_found(serve, store, connect):
    server = await serve(store=store, admin_token=TOKEN)
    ann, bob, cy = [await connect(server, name) for name in ("Ann", "Bob", "Cy")]
    past = await start_match(ann, bob)
    await bob.request("resign")
    await bob.request("profile")
    await bob.close()
    live = await start_match(ann, cy)
    paths = "players?online=true", "players?search=BO", f"players/{ann.player}"
    online, found, record = await asyncio.gather(*(admin(server, "GET", each) for each in paths))
    assert {each["name"] for each in online["players"]} == {"Ann", "Cy"}
    assert [(each["player"], each["online"]) for each in found["players"]] == [(bob.player, False)]
    assert (record["room"], [each["room"] for each in record["recent"]]) == (live, [past])
    assert not [log async for log in server._node.store.books.rooms()]
    for query, codes, more in [
        ("", [live, past], False),
        ("limit=1", [live], True),
        ("live=true", [live], False),
        ("search=bo", [past], False),
        (f"search={cy.player}", [live], False),
        (f"search={past.lower()}", [past], False),
    ]:
        answer = await admin(server, "GET", f"matches?{query}")
        assert ([each["room"] for each in answer["matches"]], answer["more"]) == (codes, more)


async def test_reports_count_once_are_bounded_and_are_dismissed(serve, store, connect, monkeypatch):
    monkeypatch.setattr(reports, "MOST_PLAYERS", 1)
    server = await serve(store=store, admin_token=TOKEN, rate=1000)
    ann, rude, cy = [await connect(server, name) for name in ("Ann", "Rude", "Cy")]
    await cy.request("watch", room=await start_match(ann, rude))
    for reporter in (ann, ann, cy):
        await reporter.request("report", player=rude.player)
    (report,) = (await admin(server, "GET", "reports"))["reports"]
    assert (report["player"], report["names"], report["count"]) == (rude.player, ["Rude"], 2)
    for player in (ann.player, "0" * 24, "bot-easy"):
        assert await refusal(ann, "report", player=player) == "not_a_player"
    assert await refusal(rude, "report", player=ann.player) == "rate_limited"
    assert await admin(server, "DELETE", f"reports/{rude.player}") == {"changed": True}
    await rude.request("report", player=ann.player)
    await reports.drop_old(server._node.store.books, ann.now() + 2 * reports.KEPT_MS)
    assert await admin(server, "GET", "reports") == {"reports": []}
    codes = [await refusal(cy, "report", player="nobody") for _ in range(30)]
    assert (codes[0], codes[-1]) == ("not_a_player", "rate_limited")


def test_a_time_is_read_as_people_type_it():
    assert [duration(each) for each in ("90m", " 2 Hours", "1.5d")] == [5400, 7200, 129600]
    for typed in ("7", "0s", "1 month", "9999w", "-1d"):
        with pytest.raises(ValueError, match="such as"):
            duration(typed)
