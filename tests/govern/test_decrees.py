"""Bans and renames, on real sockets and on both stores."""

import asyncio
import json
import logging

import pytest

from gemrace.players.days import day_at
from gemrace.players.profiles import MatchReport
from gemrace.players.progress import Day, Name, Progress, Try
from gemrace_core import Refused
from tests.events.hosting import open_event, until
from tests.govern.operating import TOKEN, admin, call, public
from tests.playing import ended, refusal, skip_time, start_match
from tests.processes import eventually, gemrace


@pytest.fixture
async def server(serve, store):
    return await serve(store=store, admin_token=TOKEN)


async def rank(server, first, second):
    """Put both on the leaderboard and on today's ranking, in this order."""
    node, ids, names = server._node, [first.player, second.player], [first.name, second.name]
    wins = [MatchReport(f"R{n}", "swap", n, ids, names, [9, 1], 0, True, False) for n in range(5)]
    assert await node.ledger.count(wins)
    for player, name, score in zip(ids, names, (9, 1), strict=True):
        days = {day_at(node.clock.now()): Day(score, Try(1, "ABCDEF", score))}
        await node.progress.add(player, Progress(days=days, name=Name(1, name)))


async def listed(server):
    pages = [await public(server, path) for path in ("leaderboard?mode=swap", "daily")]
    return [[row["name"] for row in page["players"]] for page in pages]


async def test_a_timed_ban_drops_refuses_unlists_and_ends(server, connect, caplog):
    caplog.set_level(logging.INFO)
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    await rank(server, ann, bob)
    await start_match(ann, bob)
    ban = await admin(server, "PUT", f"players/{ann.player}/ban", {"seconds": 5})
    told = await ann.receive("error")
    assert (told["code"], told["until"]) == ("banned", ban["at"] + 5000)
    with pytest.raises(ConnectionError):
        await ann.receive("pong")
    assert (await ended(bob))["winner"] == 1
    with pytest.raises(Refused, match="banned from this server until 20"):
        await ann.connect()
    assert await listed(server) == [["Bob"], ["Bob"]]
    daily = await public(server, f"daily?player={bob.player}")
    assert (daily["count"], daily["own"]["place"]) == (1, 1)
    assert f"admin action=ban player={ann.player}" in caplog.text
    await skip_time(server, 5000)
    await ann.connect()
    assert (await listed(server))[0] == ["Ann", "Bob"]


async def test_a_ban_frees_the_places_of_someone_who_is_offline(server, connect):
    host, ann, bob = [await connect(server, name) for name in ("Host", "Ann", "Bob")]
    code = (await host.request("create"))["room"]
    await ann.request("join", room=code)
    await open_event(host, ann, bob)
    await ann.close()
    await admin(server, "PUT", f"players/{ann.player}/ban")
    await host.until(lambda room: room["players"][1] is None)
    assert await admin(server, "DELETE", f"players/{ann.player}/ban") == {"changed": True}
    assert await admin(server, "DELETE", f"players/{ann.player}/ban") == {"changed": False}
    again = await connect(server, token=ann.token)
    assert await refusal(again, "join_event", event=host.event["event"]) == "removed"


async def test_nobody_is_paired_with_a_banned_waiter(server, connect):
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    code = (await ann.request("queue"))["room"]
    await admin(server, "PUT", f"players/{ann.player}/ban")

    async def freed():
        return not any((await public(server, f"rooms/{code}"))["players"])

    await eventually(freed)
    assert [seat["name"] for seat in (await bob.request("queue"))["players"] if seat] == ["Bob"]


async def test_a_new_name_shows_from_then_on(server, connect):
    ann, bob, cy = [await connect(server, name) for name in ("Rude", "Bob", "Cy")]
    await rank(server, ann, bob)
    played = await start_match(ann, bob)
    await bob.request("resign")
    await cy.request("create")
    second_tab = await connect(server, "Rude", token=ann.token)
    await second_tab.request("join", room=cy.room["room"])
    await open_event(cy, second_tab)
    await admin(server, "PUT", f"players/{ann.player}/name", {"name": "Ann"})
    await cy.until(lambda room: room["players"][1] and room["players"][1]["name"] == "Ann")
    await until(second_tab, lambda event: event["you"]["name"] == "Ann")
    assert await refusal(cy, "rename_player", player=ann.player, name="Rude") == "name_refused"
    assert await listed(server) == [["Ann", "Bob"]] * 2
    assert (await bob.request("rematch"))["players"][0]["name"] == "Ann"
    assert (await bob.request("create", ghost={"room": played}))["players"][1]["name"] == "Ann"
    assert (await ann.request("create"))["players"][0]["name"] == "Ann"
    assert (await connect(server, "Rude", token=ann.token)).name == "Ann"
    await admin(server, "DELETE", f"players/{ann.player}/name")
    assert (await connect(server, "Anna", token=ann.token)).name == "Anna"


async def test_the_routes_need_the_token_and_check_what_they_get(serve, tmp_path):
    closed = await serve(store=str(tmp_path / "closed.db"))
    assert (await call(closed, "GET", "reports"))[0] == 404
    server, ban = await serve(admin_token=TOKEN), f"players/{'0' * 24}/ban"
    for token in (None, "wrong"):
        assert (await call(server, "PUT", ban, token=token))[0] == 401
    for method, path, body, cause in [
        ("PUT", ban, {"seconds": 0}, "seconds"),
        ("PUT", ban, {"minutes": 5}, "minutes"),
        ("PUT", "players/ann/ban", None, "id"),
        ("GET", "matches?limit=many", None, "limit"),
    ]:
        status, text = await call(server, method, path, body)
        assert status == 400
        assert cause in text
    assert not server._node.register.bans


async def test_commands_see_and_reach_two_nodes(redis, serve, connect):
    one, two = await serve(store=redis.url), await serve(store=redis.url)
    ann, bob = await connect(one, "Ann"), await connect(two, "Bob")
    twin, tab = await connect(two, "Bob"), await connect(two, "Ann", token=ann.token)
    code = await start_match(ann, bob)

    def run(*words):
        return gemrace(*words, "--store", redis.url)

    online, live, unclear = await asyncio.gather(
        run("players", "--json"), run("matches", "ANN", "--live"), run("rename", "Bob")
    )
    rooms = {each["player"]: each["room"] for each in json.loads(online[1])["players"]}
    assert rooms == {ann.player: code, bob.player: code, twin.player: None}
    assert live[1].split()[:2] == [code, "playing"]
    assert unclear[0] == 1
    assert bob.player in unclear[2]
    assert twin.player in unclear[2]
    assert (await run("ban", "Ann"))[:2] == (0, f"Banned {ann.player} for good.\n")
    for socket in (ann, tab):
        assert (await socket.receive("error"))["code"] == "banned"
    assert (await ended(bob))["winner"] == 1
    with pytest.raises(Refused, match="for good"):
        await connect(await serve(store=redis.url), token=ann.token)
