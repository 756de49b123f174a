"""What an operator looks through: players, one player's record, and matches."""

import unicodedata
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct

from gemrace.govern import reports
from gemrace.govern.who import BATCH, Directory, Known, Pause, no_pause
from gemrace.rooms.records import entry_of
from gemrace.store import Damaged, Logs, Store
from gemrace_core.protocol.messages import Recent, Summary
from gemrace_core.refusals import Refused
from gemrace_core.room import views
from gemrace_core.room.entries import Entry, Seated, Started
from gemrace_core.room.state import apply

MOST_SEARCH, USUAL_LIMIT, MOST_LIMIT = 100, 50, 1000
EVERY = 2**31 - 1
HEAD = 8
"""Nearly every match starts within so many entries."""
FOLDED_AT_ONCE = 16
UNREADABLE = (Damaged, Refused, ValueError, LookupError, msgspec.DecodeError)


class Players(Struct):
    """`count` is how many were found, of which `players` are the first."""

    players: list[Known]
    count: int
    online: int


class Record(Known):
    recent: list[Recent]
    stars: int
    reports: reports.Report | None


class Matches(Struct):
    matches: list[Summary]
    more: bool


async def players(
    directory: Directory,
    search: str,
    limit: int,
    *,
    online: bool = False,
    banned: bool = False,
    pause: Pause = no_pause,
) -> Players:
    """Those who are online come first, and then whoever played last."""
    found = [
        known
        async for known in directory.everyone(pause)
        if (known.online or not online) and (known.ban or not banned)
        if _fits(search, [known.player], known.names)
    ]
    found.sort(key=lambda known: (not known.online, -(known.played or 0)))
    return Players(found[:limit], len(found), len(directory.online))


async def record(store: Store, directory: Directory, player: str) -> Record:
    (known,) = await directory.look_up([player])
    recent = (await directory.ledger.profile(player)).message(0).recent
    stars = sum((await directory.progress.profile(player)).stars.values())
    report = next(iter(await reports.waiting(store.books, player)), None)
    return Record(**msgspec.structs.asdict(known), recent=recent, stars=stars, reports=report)


async def matches(
    store: Logs,
    search: str,
    limit: int,
    *,
    live: bool = False,
    depth: int = EVERY,
    pause: Pause = no_pause,
) -> Matches:
    """Rooms that have not ended, and then the last `depth` that have, the newest first."""
    codes = await unfinished(store)
    if not live:
        codes += await store.latest(depth if search else 2 * limit + 1)
    found: list[Summary] = []
    async for code, seats in seats_of(store, list(dict.fromkeys(codes)), pause):
        ids, names = [code, *(each.player for each in seats)], [each.name for each in seats]
        if seats and _fits(search, ids, names) and (summary := await _summary(store, code, pause)):
            if len(found) == limit:
                return Matches(found, more=True)
            found.append(summary)
    return Matches(found, more=False)


async def unfinished(logs: Logs) -> list[str]:
    """Each of them has a deadline. That of a room that waits is far off, so those come last."""
    return await logs.overdue(reports.END_OF_TIME, EVERY)


async def seats_of(
    store: Logs, codes: Sequence[str], pause: Pause
) -> AsyncIterator[tuple[str, list[Seated]]]:
    """Who last sat down in each seat of each room that can be read. No move is played for it."""
    for first in range(0, len(codes), BATCH):
        await pause()
        batch = codes[first : first + BATCH]
        heads: dict[str, list[bytes]] = {}
        with suppress(Damaged):  # then each is read by itself
            pages = await store.read([(code, 0) for code in batch], HEAD)
            heads = dict(zip(batch, pages, strict=True))
        for code in batch:
            try:
                log = await _up_to_start(store, code, heads.get(code))
            except UNREADABLE:
                continue
            yield code, list({each.seat: each for each in log if isinstance(each, Seated)}.values())


async def _up_to_start(store: Logs, code: str, head: list[bytes] | None) -> list[Entry]:
    log = [entry_of(each) for each in head or ()]
    if head is None or (len(log) == HEAD and not any(isinstance(each, Started) for each in log)):
        return [entry_of(each) for each in await store.read_all(code)]
    return log


async def _summary(store: Logs, code: str, pause: Pause) -> Summary | None:
    room = None
    with suppress(*UNREADABLE):
        for count, each in enumerate(await store.read_all(code)):
            if count % FOLDED_AT_ONCE == 0:
                await pause()
            room, _ = apply(room, entry_of(each))
        return views.summary(room) if room and room.taken else None
    return None


def _fits(search: str, ids: Iterable[str], names: Iterable[str]) -> bool:
    """A whole id or code, or part of a name, in any case."""
    wanted = _folded(search.strip())
    return not wanted or wanted in map(_folded, ids) or any(wanted in _folded(n) for n in names)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
