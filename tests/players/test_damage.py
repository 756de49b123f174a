"""A damaged profile or result costs nobody else their ratings."""

from math import nan

import msgspec
import pytest
from msgspec.structs import replace

from gemrace.cli.data import opened
from gemrace.players import book
from gemrace.players.book import BATCH
from gemrace.players.ledger import Ledger
from gemrace.store import Damaged
from tests.damage import GARBAGE, add_match, code, player, report, set_profile, zero_page
from tests.playing import refusal
from tests.processes import gemrace

MANY = 2 * BATCH + 10


@pytest.fixture
async def kept(store, stack):
    return await stack.enter_async_context(opened(store, "gemrace:", create=True))


async def count_all(ledger):
    for _ in range(100):
        if not await ledger.count_some():
            return
    pytest.fail("counting never ends")


async def games(ledger, number):
    return (await ledger.profile(player(number))).skill("swap").games


@pytest.mark.parametrize(
    "garbage",
    [GARBAGE, b"\x91\xa1\xff", msgspec.msgpack.encode(["P0", {"swap": [nan, 1.0, 1]}])],
    ids=["no MessagePack", "no UTF-8", "no number"],
)
async def test_results_wait_for_a_damaged_profile_and_hold_up_no_other(
    garbage, kept, store, caplog, monkeypatch
):
    await set_profile(store, player(0), garbage)
    for n in range(MANY):
        await add_match(kept, n, report(n, 0, 10 + n))
    await add_match(kept, MANY, report(MANY, 1, 2))
    ledger = Ledger(kept)
    await count_all(ledger)
    assert await games(ledger, 1) == 1
    assert not await ledger.count_some(code(0))
    with pytest.raises(Damaged, match=player(0)):
        await ledger.profile(player(0))
    assert await kept.profiles([player(0)]) == [garbage]
    (line,) = caplog.messages
    assert f"player={player(0)} cause=" in line

    await set_profile(store, player(0), b"")
    monkeypatch.setattr(book, "RETRY_SECONDS", 0)
    await count_all(ledger)
    assert await kept.results(1) == []
    assert await games(ledger, 10) == 1


@pytest.mark.parametrize(
    ("damaged", "lines"),
    [
        (lambda n: GARBAGE, 1),
        (lambda n: GARBAGE + bytes([n]), MANY),
        (lambda n: msgspec.msgpack.encode([code(n), "swap", n, [], [], [], 0, True, False]), MANY),
        (lambda n: replace(report(n, 3, 4), room=f"other{n}"), MANY),
    ],
    ids=["all alike", "all different", "no seats", "another room's"],
)
async def test_damaged_results_are_logged_once_and_starve_no_other(
    damaged, lines, kept, caplog, monkeypatch
):
    for n in range(MANY):
        await add_match(kept, n, damaged(n))
    await add_match(kept, MANY, report(MANY, 1, 2))
    ledger = Ledger(kept)
    await count_all(ledger)
    monkeypatch.setattr(book, "RETRY_SECONDS", 0)
    assert not await ledger.count_some()
    assert not await ledger.count_some(code(0))
    assert (await games(ledger, 1), await games(ledger, 3)) == (1, 0)
    assert len(await kept.results(1000)) == MANY
    assert len(caplog.messages) == lines


async def test_the_leaderboard_and_unlist_pass_over_a_damaged_profile(kept, store):
    for n in range(10):
        await add_match(kept, n, report(n, 0, 1 + n % 2))
    ledger = Ledger(kept)
    await count_all(ledger)
    await set_profile(store, player(0), GARBAGE)
    assert {each.name for each in await ledger.leaders("swap")} == {"P1", "P2"}
    status, _, err = await gemrace("unlist", "P1", "--store", store)
    assert (status, player(0) in err) == (0, True)
    assert [each.name for each in await ledger.leaders("swap")] == ["P2"]
    status, _, err = await gemrace("unlist", player(0), "--store", store)
    assert (status, "Error: the store is damaged" in err) == (1, True)
    assert await kept.profiles([player(0)]) == [GARBAGE]


async def test_the_owner_of_a_damaged_profile_is_refused_and_stays_connected(
    server, store, connect
):
    ann = await connect(server)
    await set_profile(store, ann.player, GARBAGE)
    assert await refusal(ann, "profile") == "unreadable"
    assert (await ann.request("ping"))["type"] == "pong"


@pytest.mark.parametrize(
    ("tree", "writable"),
    [
        ("profiles", True),
        ("sqlite_autoindex_profiles_1", True),
        ("results", True),
        ("ranks", False),
    ],
)
async def test_counting_goes_on_past_a_zeroed_page(tree, writable, tmp_path, caplog):
    """`ranks` is one page here, which every rating is written to."""
    path, numbers = tmp_path / "store.db", range(400)
    async with opened(str(path), "", create=True) as store:
        for n in numbers:
            await Ledger(store).count([replace(report(n, 2 * n, 2 * n + 1), room="older")])
            await add_match(store, n, report(n, 2 * n, 2 * n + 1))
    zero_page(path, tree)
    async with opened(str(path), "") as store:
        ledger = Ledger(store)
        await count_all(ledger)
        logged = list(caplog.messages)
        assert "malformed" in logged[0]
        assert not await ledger.count_some()
        assert caplog.messages == logged
        for before_or_after_it in (numbers[:100], numbers[-100:]):
            played = [await games(ledger, 2 * n) for n in before_or_after_it]
            assert max(played) == (2 if writable else 1)
