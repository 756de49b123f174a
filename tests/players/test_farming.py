"""Ratings resist cheap farming, and play like a program's is flagged."""

import asyncio
import json
from random import Random
from urllib.request import Request, urlopen

import pytest
from msgspec.structs import replace

from gemrace.govern import flags
from gemrace.govern.decrees import Forgotten
from gemrace.players import profiles
from gemrace.players.days import DAY_MS
from gemrace.players.profiles import PAIR_CAP, MatchReport, Profile, count
from gemrace_core import BOTS
from gemrace_core.modes import parse_settings, start_race
from gemrace_core.replay.regularity import regular_seats
from tests.players.test_ratings import quick_match, rematches
from tests.playing import all_ready, ended, game_of, skip_time
from tests.processes import eventually, gemrace, get

WON = MatchReport("", "swap", 0, ["ann", "bob"], ["Ann", "Bob"], [0, 0], 0, True, False)


async def test_a_player_who_never_moves_loses_but_the_winner_gains_nothing(server, connect):
    ann, bob = await connect(server), await connect(server)
    for player in (ann, bob):
        await player.request("queue")
    await all_ready(ann, bob)
    await bob.request("resign")
    won, lost = [await player.request("profile") for player in (ann, bob)]
    assert lost["ratings"] == {"swap": {"rating": 1395, "games": 1}}
    assert won["ratings"] == {}
    assert (won["recent"][0]["rating"], won["recent"][0]["change"]) == (1500, 0)


def test_a_draw_without_moves_lifts_nobody():
    kept = {"ann": Profile(), "bob": Profile()}
    count(WON, kept)
    before = kept["bob"].skills
    count(replace(WON, room="DRAW", winner=None, idle=(0, 1)), kept)
    assert kept["bob"].skills == before


def test_the_cap_is_for_one_pair_and_one_day_in_any_seat_and_mode():
    kept = {player: Profile() for player in ("ann", "bob", "cy")}

    def rated(ended, players, mode="swap"):
        count(replace(WON, room=str(ended), ended=ended, players=players, mode=mode), kept)
        return kept["ann"].recent[0].rating is not None

    assert all(rated(n, ["ann", "bob"]) for n in range(PAIR_CAP))
    assert not rated(100, ["bob", "ann"], "duel")
    assert rated(101, ["ann", "cy"])
    assert not rated(102, ["ann", "bob"])
    assert kept["bob"].skill("swap").games == PAIR_CAP
    assert rated(DAY_MS, ["ann", "bob"])


async def test_a_pair_past_its_cap_plays_on_in_rooms_that_say_unrated(server, connect, monkeypatch):
    monkeypatch.setattr(profiles, "PAIR_CAP", 2)
    await skip_time(server, DAY_MS - server._node.clock.now() % DAY_MS)
    ann, bob = await connect(server), await connect(server)
    await quick_match(ann, bob)
    await rematches(bob, ann, 1)  # close ratings are paired at once, whatever Redis's clock says
    assert ann.room["rated"]
    await rematches(ann, bob, 1)
    assert not ann.room["rated"]
    await quick_match(ann, bob)
    assert not ann.room["rated"]
    assert (await ann.request("profile"))["ratings"]["swap"]["games"] == 2
    await skip_time(server, DAY_MS)
    await quick_match(ann, bob)
    assert ann.room["rated"]


@pytest.mark.parametrize(
    ("bot", "timing", "count", "flagged"),
    [
        ("hard", "metronome", 30, True),
        ("hard", "at once", 30, True),
        ("hard", "uneven", 30, False),
        ("easy", "metronome", 30, False),
        ("hard", "metronome", 14, False),
    ],
)
def test_a_flag_takes_both_accuracy_and_even_timing(bot, timing, count, flagged):
    race = start = start_race(parse_settings({"target": 0, "seconds": 3600}), "seed")
    moves, random = [], Random(1)
    for _ in range(count):
        side = race.sides[1]
        t = {
            "metronome": max(side.moved_t + 3000, side.ready_t),
            "at once": side.ready_t,
            "uneven": side.ready_t + round(random.lognormvariate(7.3, 0.7)),
        }[timing]
        moves.append((t, 1, BOTS[bot](side.game)))
        race, _ = race.play(1, t, moves[-1][2])
    assert [each.seat for each in regular_seats(start, moves) if each] == [1] * flagged


async def test_a_script_is_flagged_for_the_operator_and_nothing_is_done(serve, store, connect):
    server = await serve(store=store, admin_token="t" * 32)
    ann, bob = await connect(server, "Ann"), await connect(server, "Bob")
    for player in (ann, bob):
        await player.request("queue", mode="collapse")
    await all_ready(ann, bob)
    for n in range(16):
        await skip_time(server, 5000)
        await ann.request("move", n=n, move=BOTS["hard"](game_of(ann)))
    await bob.request("resign")
    await ended(ann)
    url = f"{server.url}api/admin/flags"

    async def listed():
        asked = Request(url, headers={"Authorization": "Bearer " + "t" * 32})
        return (await asyncio.to_thread(lambda: json.load(urlopen(asked))))["flags"]

    (flag,) = await eventually(listed)
    assert (flag["name"], flag["room"], flag["accuracy"]) == ("Ann", ann.room["room"], 100)
    assert json.loads((await gemrace("flags", "--json", "--store", store))[1])["flags"] == [flag]
    assert (await get(url))[0] == 401
    assert (await ann.request("queue"))["rated"]
    await server._node.register.issue(Forgotten(server._node.clock.now(), ann.player))
    assert await listed() == []


async def test_flags_are_few_for_each_player_and_make_way_for_new_ones(server):
    node = server._node
    books, today = node.store.books, node.clock.now() // DAY_MS * DAY_MS

    async def rooms(now):
        found = await flags.latest(books, node.ledger, node.register, now, 50)
        return [flag.room for flag in found]

    for n in (0, 0, 1, 2, 3, 4, 5, 6):
        await flags.keep(books, flags.Flag(today + n, "ann", str(n), "swap", 20, 100, 0))
    assert await rooms(today) == list("43210")
    later = today + flags.KEPT_DAYS * DAY_MS
    assert await rooms(later) == []
    await flags.keep(books, flags.Flag(later, "ann", "new", "swap", 20, 100, 0))
    assert (await rooms(later), await rooms(today)) == (["new"], [])
    assert (await get(f"{server.url}api/admin/flags"))[0] == 404
