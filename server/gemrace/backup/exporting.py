"""Reading a store into the lines of an export, past any damage."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from gemrace.backup.decrees import standing
from gemrace.backup.lines import (
    FIRST_VERSION,
    FORMAT_VERSION,
    DecreeLine,
    EndLine,
    EventLine,
    GainLine,
    HeaderLine,
    Line,
    PlayerLine,
    ProgressLine,
    ResultLine,
    RoomLine,
    text_of,
)
from gemrace.backup.tally import Tally
from gemrace.events.records import EVENT
from gemrace.govern import decrees
from gemrace.players.book import Book
from gemrace.players.ledger import Ledger
from gemrace.players.progress_book import ProgressBook
from gemrace.rooms.records import entry_of
from gemrace.store import Damaged, Logs, Profiles, Store


async def export_lines(store: Store, tally: Tally) -> AsyncIterator[bytes]:
    """A whole file, whatever `tally` has to note as left out."""
    count = 0
    async for line in _contents(store, tally):
        yield text_of(line)
        count += 1
    yield text_of(EndLine(count))


async def _contents(store: Store, tally: Tally) -> AsyncIterator[Line]:
    """Read in the order that a result travels in, so that one on its way is never missed.

    An event copies its results from its rooms at any time, so it must only not be ahead of them.
    """
    rulings = []
    with tally.past_damage("all bans, imposed names and tombstones"):
        rulings = [DecreeLine(decrees.pack(each)) for each in (await standing(store)).values()]
    events = [code async for code in _keys(store.events.rooms(), "events", tally)]
    newer = rulings or events or await _has_any(store.progress)
    yield HeaderLine(FORMAT_VERSION if newer else FIRST_VERSION)
    for ruling in rulings:
        yield ruling
    for code in events:
        with tally.past_damage(f"event {code}"):
            if records := await _whole_log(store.events, code, EVENT.entry_of):
                tally.events += 1
                yield EventLine(code, records)
    async for code in _keys(store.rooms(), "rooms", tally):
        with tally.past_damage(f"room {code}"):
            if records := await _whole_log(store, code, entry_of):
                tally.rooms += 1
                yield RoomLine(code, records)
    ledger = Ledger(store)
    async for line in _book(store, ledger, store, PlayerLine, ResultLine, tally):
        tally.players += isinstance(line, PlayerLine)
        yield line
    progress = ProgressBook(store, ledger)
    async for line in _book(store, progress, store.progress, ProgressLine, GainLine, tally):
        yield line


async def _has_any(shelf: Profiles) -> bool:
    with suppress(Damaged):
        return bool(await shelf.results(1) or await anext(shelf.players(), None))
    return True


async def _book(
    logs: Logs,
    book: Book[Any, Any],
    shelf: Profiles,
    profile_line: Callable[[str, bytes], Line],
    result_line: Callable[[bytes], Line],
    tally: Tally,
) -> AsyncIterator[Line]:
    results = await _results(logs, shelf, book.result_noun, tally)
    whose = "" if isinstance(book, Ledger) else "the progress of "
    async for player in _keys(shelf.players(), "players' progress" if whose else "players", tally):
        with tally.past_damage(f"{whose}player {player}"):
            (profile,) = await shelf.profiles([player])
            book.decode_profile(profile)
            yield profile_line(player, profile)
    for result in results:
        with tally.past_damage(f"a {book.result_noun} that waits to be counted"):
            book.decode_result(result)
            yield result_line(result)


async def _whole_log(logs: Logs, code: str, decode: Callable[[bytes], object]) -> list[bytes]:
    """All or nothing: the start of a log would come back as a live match, and end another way."""
    records = await logs.read_all(code)
    for record in records:
        decode(record)
    return records


async def _keys(keys: AsyncIterator[str], kind: str, tally: Tally) -> AsyncIterator[str]:
    last = None
    try:
        async for last in keys:
            yield last
    except Damaged as error:
        lost = f"any {kind} after {last}" if last else f"all {kind}"
        tally.left_out.append(f"{lost}: they cannot be listed: {error}")


async def _results(logs: Logs, shelf: Profiles, noun: str, tally: Tally) -> list[bytes]:
    with tally.past_damage(f"some {noun}s that wait to be counted, if there are any"):
        return await shelf.results(2**31)
    found = []
    with suppress(Damaged):
        async for code in logs.rooms():
            with suppress(Damaged):
                found += await shelf.results(1, code)
    return found
