"""Reading a store into the lines of an export, past any damage."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from gemrace.backup.lines import (
    FORMAT_VERSION,
    WITHOUT_EVENTS,
    EndLine,
    EventLine,
    HeaderLine,
    Line,
    PlayerLine,
    ResultLine,
    RoomLine,
    text_of,
)
from gemrace.backup.tally import Tally
from gemrace.events.records import EVENT
from gemrace.players.stored import decode_profile, decode_result
from gemrace.rooms.records import entry_of
from gemrace.store import Damaged, Logs, Store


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
    events = [code async for code in _keys(store.events.rooms(), "events", tally)]
    yield HeaderLine(FORMAT_VERSION if events else WITHOUT_EVENTS)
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
    results = await _results(store, tally)
    async for player in _keys(store.players(), "players", tally):
        with tally.past_damage(f"player {player}"):
            (profile,) = await store.profiles([player])
            decode_profile(profile)
            tally.players += 1
            yield PlayerLine(player, profile)
    for result in results:
        with tally.past_damage("a result that waits to be counted"):
            decode_result(result)
            yield ResultLine(result)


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


async def _results(store: Store, tally: Tally) -> list[bytes]:
    with tally.past_damage("some results that wait to be counted, if there are any"):
        return await store.results(2**31)
    found = []
    with suppress(Damaged):
        async for code in store.rooms():
            with suppress(Damaged):
                found += await store.results(1, code)
    return found
