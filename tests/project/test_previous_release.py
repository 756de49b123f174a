"""The previous release, installed from git's history, runs beside this code on one Redis."""

import ast
import os
import re
import site
import subprocess
import sys
from importlib import import_module
from unittest.mock import AsyncMock

import msgpack
import pytest

from gemrace import Client, Config, Server
from gemrace.logs.kind import ID_BYTES
from gemrace.players.ledger import Ledger
from gemrace.store import store_at
from gemrace_core import Refused
from tests.core.newer_rules import NEXT, newer_rules
from tests.events.hosting import results_of, start_round, until
from tests.parts import missing, need
from tests.playing import (
    all_ready,
    assert_all_stored,
    ended,
    lose,
    move,
    refusal,
    replay_of,
    start_match,
)
from tests.processes import ROOT, eventually, get

RELEASE = "fa935ae26b44b86275d764903e94b2bf5d2e3dd8"
TOKENS = {"Ann": "a" * 32, "Бо 🎉": "b" * 32}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """The folder that the release is installed in. It shares this code's dependencies."""
    folder = tmp_path_factory.mktemp("release")
    archive = (need("git"), "archive", "--prefix=source/", "-o", folder / "source.tar", RELEASE)
    if subprocess.run(archive, cwd=ROOT).returncode:
        missing(f"commit {RELEASE[:7]} is not in this copy's history; try git fetch --unshallow")
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--quiet")
    subprocess.run([*pip, "--target", folder / "installed", folder / "source.tar"], check=True)
    return folder / "installed"


@pytest.fixture
async def old(release, redis, spawn):
    """A node of the release. -S skips the .pth file that points at the checkout."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(release), *site.getsitepackages()])}
    return await spawn(redis.url, command=(sys.executable, "-S", "-P", "-m", "gemrace"), env=env)


@pytest.fixture
async def new(redis, serve):
    return await serve(store=redis.url)


@pytest.fixture
def stored(redis):
    """Reads the entries of a room, as the bytes that Redis holds."""

    async def read(code):
        store = store_at(redis.url)
        await store.open(serving=False)
        try:
            return [record[ID_BYTES:] for record in (await store.read([(code, 0)], 256))[0]]
        finally:
            await store.close()

    return read


async def trade_moves(*players):
    for _ in range(3):
        for player in players:
            await move(player)


@pytest.mark.parametrize("host_is_old", [True, False], ids=["old hosts", "new hosts"])
async def test_a_plain_race_runs_across_the_two(host_is_old, old, new, connect):
    nodes = (old, new) if host_is_old else (new, old)
    ann, bob = [await connect(node) for node in nodes]
    code = await start_match(ann, bob)
    await trade_moves(ann, bob)
    await bob.request("resign")
    assert len(await assert_all_stored(old, code, ann, bob)) == 6
    assert await replay_of(new, code) == await replay_of(old, code)

    for player in (ann, bob):
        assert [each["room"] for each in (await player.request("profile"))["recent"]] == [code]
    for player in (ann, bob):
        await player.request("rematch")
    for player in (ann, bob):
        assert (await player.until(lambda room: room["phase"] == "playing"))["series"] == [1, 0]


@pytest.mark.parametrize("first_is_old", [True, False], ids=["old waits", "new waits"])
async def test_a_quick_match_is_paired_and_rated_across_the_two(first_is_old, old, new, connect):
    ann, bob = [await connect(node) for node in ((old, new) if first_is_old else (new, old))]
    for player in (ann, bob):
        await player.request("queue")
    await all_ready(ann, bob)
    await lose(bob)
    await ended(ann)
    ratings = [(await player.request("profile"))["ratings"]["swap"] for player in (ann, bob)]
    assert ratings == [{"rating": 1605, "games": 1}, {"rating": 1395, "games": 1}]


async def test_the_release_passes_over_a_field_that_was_added_to_an_entry(
    old, new, connect, stored
):
    ann, bob = await connect(old), await connect(new)
    code = (await ann.request("queue"))["room"]
    await bob.request("join", room=code)
    assert msgpack.unpackb((await stored(code))[-1])[7:] == [True]  # `invited`
    await all_ready(ann, bob)
    await move(ann)  # a second could find the board busy
    await bob.request("resign")
    assert len(await assert_all_stored(old, code, ann, bob)) == 1


async def test_the_release_refuses_a_match_among_bots_and_keeps_its_rating_apart(
    old, new, connect, monkeypatch
):
    monkeypatch.setattr(Ledger, "count_some", AsyncMock(return_value=False))  # on the new node
    ann, one, two = await connect(old), await connect(new, bot=True), await connect(new, bot=True)
    for player in (ann, one, two):
        await player.request("queue")
    await all_ready(one, two)
    assert await refusal(await connect(old), "watch", room=one.room["room"]) == "unavailable"
    await lose(two)

    async def ratings():
        return (await one.request("profile"))["ratings"]

    assert await eventually(ratings) == {"swap": {"rating": 1605, "games": 1}}
    assert (await (await connect(new, token=one.token)).request("profile"))["ratings"] == {}


async def log_with_every_kind_of_entry(node, settings):
    ann, bob = (Client(node.url, name, token=token) for name, token in TOKENS.items())
    async with ann, bob:
        room = await ann.request("create", seed="seed", settings=settings | {"pace_ms": 0})
        await bob.request("join", room=room["room"])
        await bob.request("leave")
        await bob.request("join", room=room["room"])
        await ann.request("ready")
        await bob.request("ready")
        await ann.until(lambda room: room["phase"] == "playing")
        await trade_moves(ann, bob)
        await bob.request("resign")
        await ann.request("rematch")
    return room["room"]


def without_times_and_codes(entry):
    """The bytes of an entry, with zero for each value that differs from one match to the next."""
    values = msgpack.unpackb(entry)
    assert msgpack.packb(values) == entry  # so packing again changes nothing else
    places = {"created": [2], "started": [2], "ended": [4], "rematch": [3]}.get(values[0], [])
    return msgpack.packb([0 if n in (1, *places) else value for n, value in enumerate(values)])


async def test_a_plain_race_is_stored_byte_for_byte_as_the_release_stores_it(old, new, stored):
    level = {"level": ["#????#", "??*???", "?a????", "??????", "??????"], "kinds": 4}
    for settings in ({}, level, {"mode": "collapse"}, {"mode": "blocks"}):
        logs = [await stored(await log_with_every_kind_of_entry(n, settings)) for n in (old, new)]
        assert len({msgpack.unpackb(entry)[0] for entry in logs[0]}) == 8
        then, now = ([without_times_and_codes(entry) for entry in log] for log in logs)
        assert now == then


async def test_a_plain_race_has_the_replay_and_the_moves_of_the_release_byte_for_byte(old, new):
    for mode in ("swap", "collapse", "blocks"):
        path = f"api/replays/{await log_with_every_kind_of_entry(new, {'mode': mode})}"
        assert await get(new.url + path) == await get(old.url + path)
        then, now = [(await get(f"{node.url}{path}/messages"))[1] for node in (old, new)]
        first_move = b'{"type":"moved"'
        assert now[now.index(first_move) :] == then[then.index(first_move) :]
        assert not re.search(b"incoming|waiting|held|garbage|hold", now)


async def test_the_release_refuses_a_fight_but_counts_its_result_and_keeps_its_rating(
    old, new, connect, stored, monkeypatch
):
    monkeypatch.setattr(Ledger, "count_some", AsyncMock(return_value=False))  # on the new node
    ann, bob, cy = await connect(new), await connect(new), await connect(old)
    blocks = await start_match(ann, bob, mode="blocks", garbage=True)
    duel = (await ann.request("queue", mode="duel"))["room"]
    assert await refusal(cy, "queue", mode="duel") == "bad_settings"
    assert (await cy.request("queue"))["room"] != duel
    await bob.request("queue", mode="duel")
    await all_ready(ann, bob)
    for code in (blocks, duel):
        before = await stored(code)
        assert await refusal(await connect(old), "watch", room=code) == "unavailable"
        assert await stored(code) == before
    await bob.request("resign")
    assert (await get(f"{old.url}api/replays/{duel}"))[0] == 503

    ann_on_old = await connect(old, token=ann.token)
    assert await refusal(ann_on_old, "queue") == "unavailable"  # her ticket names the duel
    await ann.request("queue")
    await all_ready(ann, cy)
    await cy.request("resign")

    async def ratings():
        found = (await ann_on_old.request("profile"))["ratings"]
        return len(found) == 2 and found

    won = {"rating": 1605, "games": 1}
    assert await eventually(ratings) == {"duel": won, "swap": won}
    assert (await ann.request("profile"))["ratings"] == {"duel": won, "swap": won}


async def test_the_release_refuses_a_solo_game_and_a_race_for_goals(old, new, connect, stored):
    ann, bob = await connect(new), await connect(new)
    codes = [await start_match(ann, bob, goals={"collect": {"1": 99}})]
    codes.append((await ann.request("create", solo=True))["room"])
    await ann.until(lambda room: room["phase"] == "playing")
    for code in codes:
        before = await stored(code)
        assert await refusal(await connect(old), "watch", room=code) == "unavailable"
        assert await stored(code) == before
    await move(ann)


async def test_the_release_refuses_a_newer_room_and_does_it_no_harm(old, new, connect, stored):
    ann, bob, cy = await connect(new), await connect(new), await connect(old)
    with newer_rules():
        code = await start_match(ann, bob, sparkle=True)
        assert ann.room["rules"] == NEXT
        await trade_moves(ann, bob)
        before = await stored(code)

        for kind in ("join", "watch"):
            with pytest.raises(Refused, match="This room cannot be read"):
                await cy.request(kind, room=code)
        assert (await get(f"{old.url}api/replays/{code}"))[0] == 503
        assert f"room dropped room={code}" in old.output
        assert "rules version 1" in old.output
        assert await stored(code) == before

        await trade_moves(ann, bob)
        await bob.request("resign")
        assert len(await assert_all_stored(new, code, ann, bob)) == 12
        await start_match(cy, ann)  # a room with nothing new in it is still for both
        await trade_moves(cy, ann)


async def test_the_release_leaves_an_overdue_newer_room_to_a_newer_node(old, redis, serve, stored):
    with newer_rules():
        config = Config(port=0, store=redis.url, countdown=1, rate=0)
        async with Server(config) as new, Client(new.url) as ann:
            await ann.request("create", opponent="easy", settings={"sparkle": True, "seconds": 1})
            code = (await ann.request("ready"))["room"]
        before = await stored(code)
        await eventually(lambda: f"room dropped room={code}" in old.output)
        assert await stored(code) == before
        assert (await replay_of(await serve(store=redis.url), code))[-1]["end"] == "time"


def public_names(release):
    """Each name in an `__all__`, with that module and with the one that it was imported from."""
    for path in release.glob("gemrace*/**/*.py"):
        module = ".".join(path.relative_to(release).with_suffix("").parts)
        sources = {}
        for node in ast.parse(path.read_bytes()).body:
            match node:
                case ast.ImportFrom(module=source, names=names):
                    sources |= {each.name: source for each in names}
                case ast.Assign(targets=[ast.Name(id="__all__")], value=listed):
                    for name in ast.literal_eval(listed):
                        yield module.removesuffix(".__init__"), name
                        if name in sources:
                            yield sources[name], name


def test_each_public_name_of_the_release_is_importable_from_where_it_was(release):
    names = set(public_names(release))
    assert {("gemrace.client", "Client"), ("gemrace_core.replay_file", "ReplayError")} < names
    assert [each for each in names if not hasattr(import_module(each[0]), each[1])] == []


async def test_the_release_refuses_the_rooms_of_an_event_and_harms_nothing(
    old, new, connect, stored
):
    host, ann, bob, cy, di = [await connect(new) for _ in range(5)]
    code = await start_round(new, host, ann, bob, cy, di)
    await bob.request("resign")
    sealed, stray = ann.room["room"], await connect(old, token=ann.token)
    before = await stored(sealed)
    for room in (sealed, cy.room["room"]):
        assert await refusal(stray, "watch", room=room) == "unavailable"
        assert (await get(f"{old.url}api/replays/{room}"))[0] == 503
    assert await stored(sealed) == before
    assert await refusal(await connect(old), "join", room=code) == "no_such_room"
    await host.request("end_event")
    await until(host, lambda event: event["phase"] == "ended")
    assert [each["points"] for each in (await results_of(new, code))["standings"]] == [2, 0, 0, 0]
    profile = await (await connect(old, token=ann.token)).request("profile")
    assert (profile["ratings"], len(profile["recent"])) == ({}, 1)
