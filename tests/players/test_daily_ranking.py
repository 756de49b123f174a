"""The ranking of first tries, and progress that is counted in any order, exported or damaged."""

import asyncio
from datetime import date, timedelta
from functools import reduce

import msgspec
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from gemrace.backup.exporting import export_lines
from gemrace.backup.importing import Import
from gemrace.backup.lines import parse
from gemrace.backup.tally import Tally
from gemrace.cli import main
from gemrace.cli.data import opened
from gemrace.players.days import last_start
from gemrace.players.ledger import LEADERS, Ledger
from gemrace.players.progress import KEPT_DAYS, Day, Gain, Name, Progress, Try
from gemrace.players.progress_book import ProgressBook
from gemrace.store import Append, Index, Save
from tests.damage import GARBAGE, code, player, report

DAY = date(2026, 3, 1)


def game(who, score, started=0, day=DAY):
    first = Try(started, code(who + started), score)
    name = Name(started, f"P{who}")
    progress = Progress({}, {day: Day(score, first)}, [(day, day)], score, name)
    return Gain(first.room, player(who), progress)


@pytest.fixture
async def kept(store, stack):
    return await stack.enter_async_context(opened(store, "gemrace:", create=True))


def book_of(store):
    return ProgressBook(store, Ledger(store))


async def ranking(store, asker=None):
    return await book_of(store).ranking(DAY, asker, last_start(DAY), 0)


async def leave_waiting(store, gain):
    result = msgspec.msgpack.encode(gain)
    append = Append(gain.room, 0, b"", index=Index(0), progress=result)
    assert await store.append([append]) == [True]


@given(st.lists(st.integers(0, 12), min_size=1), st.randoms())
def test_the_order_of_counting_makes_no_difference_and_neither_does_a_repeat(days, random):
    games = [game(1, random.randrange(9), n, DAY + timedelta(day)) for n, day in enumerate(days)]
    parts = [each.progress for each in games]
    joined = reduce(Progress.joined, parts, Progress())
    assert reduce(Progress.joined, random.sample(parts * 2, 2 * len(parts)), Progress()) == joined
    unbroken = next(n for n in range(20) if max(days) - n not in days)
    assert joined.streak(DAY + timedelta(max(days) + 1)) == unbroken


def test_a_streak_is_longer_than_the_days_that_are_kept():
    parts = (game(1, 5, n, DAY + timedelta(n)).progress for n in range(100))
    joined = reduce(Progress.joined, parts)
    assert (joined.streak(DAY + timedelta(99)), len(joined.days)) == (100, KEPT_DAYS)


async def test_the_earliest_try_is_ranked_and_has_a_place_far_down(kept):
    book, crowd = book_of(kept), LEADERS + 20
    assert await book.count([game(n, 1000 + n // 2) for n in range(2, crowd + 2)])
    assert await book.count([game(0, 9000, started=2)])
    assert (await ranking(kept)).players[0].player == player(0)
    assert await book.count([game(0, 10, started=1)])
    found = await ranking(kept, player(0))
    assert (found.count, len(found.players)) == (crowd + 1, LEADERS)
    assert [row.place for row in found.players[:4]] == [1, 1, 3, 3]
    assert (found.own.place, found.own.score) == (crowd + 1, 10)
    daily = (await book.message(await book.profile(player(0)), DAY)).daily
    assert (daily.best, daily.first, daily.place) == (9000, 10, crowd + 1)


async def test_unlist_covers_daily_players_and_those_who_come_to_it_later(kept, store):
    async def unlist(*arguments):
        command = ["unlist", *arguments, "--store", store]
        assert (await asyncio.to_thread(CliRunner().invoke, main, command)).exit_code == 0

    book, ledger = book_of(kept), Ledger(kept)
    await book.count([game(1, 30), game(2, 20)])
    await ledger.count([report(0, 3, 4)])
    await ledger.revise([player(3)], hide)  # all that the first release's command does
    await unlist("P1")
    await book.count([game(3, 40), game(1, 50, started=9)])
    found = await ranking(kept, player(1))
    assert [(row.place, row.name) for row in found.players] == [(1, "P2")]
    assert (found.count, found.own) == (1, None)
    await unlist(player(1), "--undo")
    assert [row.score for row in (await ranking(kept)).players] == [30, 20]


def hide(profiles):
    for who, profile in profiles.items():
        profiles[who] = msgspec.structs.replace(profile, unlisted=True)


async def test_damaged_progress_is_kept_and_holds_up_nobody_else(kept, caplog):
    await kept.progress.save([Save(player(1), b"", GARBAGE, [(str(DAY), 99)])])
    for who in (1, 2):
        await leave_waiting(kept, game(who, 10))
    book = book_of(kept)
    assert await book.count_some()
    assert not await book.count_some()
    assert f"damaged progress player={player(1)}" in caplog.text
    assert await kept.progress.profiles([player(1)]) == [GARBAGE]
    assert [row.name for row in (await ranking(kept)).players] == ["P2"]


async def test_an_export_carries_progress_and_what_waits_and_joins_what_is_there(
    kept, tmp_path, stack
):
    await book_of(kept).count([game(1, 30), Gain("LEVEL", player(1), Progress({"steps": 2}))])
    await leave_waiting(kept, game(2, 40))
    await kept.progress.save([Save(player(3), b"", GARBAGE)])
    tally = Tally()
    lines = [line async for line in export_lines(kept, tally)]
    assert parse(1, lines[0]).version == 2
    (lost,) = tally.left_out
    assert player(3) in lost

    other = opened(str(tmp_path / "other.db"), "gemrace:", create=True)
    target = await stack.enter_async_context(other)
    await book_of(target).add(player(1), Progress({"steps": 1, "cellar": 3}))
    for _ in range(2):
        await Import(target).run(lines)
        assert (await book_of(target).profile(player(1))).stars == {"steps": 2, "cellar": 3}
        assert [row.score for row in (await ranking(target)).players] == [40, 30]
