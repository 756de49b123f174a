"""Flags: rated matches in which someone played like a program. They are only ever listed.

Each day's flags are one log, and its name comes round again after `KEPT_DAYS`. A flag holds no
name, so there is nothing in it to rename or to forget.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec import Struct

from gemrace.govern.register import Register
from gemrace.limits.scheduler import Account
from gemrace.logs.kind import ID_BYTES, new_record
from gemrace.players.days import DAY_MS
from gemrace.players.ledger import Ledger
from gemrace.players.profiles import MatchReport
from gemrace.rooms.archive import Archive
from gemrace.store import Append, Logs
from gemrace.store.clock import Clock
from gemrace_core.modes import MODES
from gemrace_core.refusals import Refused
from gemrace_core.replay.recording import moves_of
from gemrace_core.replay.regularity import regular_seats
from gemrace_core.room.entries import Started
from gemrace_core.room.state import apply

KEPT_DAYS = 30
MOST_IN_A_DAY = 500
MOST_OF_PLAYER_IN_A_DAY = 5
MOST_WAITING = 1000


class Flag(Struct, frozen=True, array_like=True):
    """It is stored by position, so a new field goes at the end, with a default."""

    ended: int
    player: str
    room: str
    mode: str
    moves: int
    accuracy: int
    spread: int


class Listed(Struct, frozen=True):
    ended: int
    player: str
    room: str
    mode: str
    moves: int
    accuracy: int
    spread: int
    name: str


class Lookout:
    """Looks over the rated matches of people that this node has counted, as deferred work."""

    def __init__(self, books: Logs, clock: Clock, archive: Archive, account: Account) -> None:
        self._books = books
        self._clock = clock
        self._archive = archive
        self._account = account
        self._waiting = deque[MatchReport](maxlen=MOST_WAITING)

    def note(self, result: MatchReport) -> None:
        if result.rated and result.mode in MODES:  # the pool of bots has another name
            self._waiting.append(result)

    async def look(self) -> None:
        """While the store does not answer, the matches wait."""
        while self._waiting:
            await self._books.read([(_log_of(self._clock.now()), 0)], 1)
            with suppress(Refused):  # it has been deleted, or its damage has been logged
                await self._look_at(self._waiting.popleft())

    async def _look_at(self, result: MatchReport) -> None:
        log = await self._archive.log(result.room, self._account)
        starts_at = next(entry.starts_at for entry in log if isinstance(entry, Started))
        with self._archive.reading(result.room):
            seats = regular_seats(apply(None, log[0])[0].race, moves_of(log, starts_at))
            found = await self._account.gather(seats)
        for seat, *figures in filter(None, found):
            flag = Flag(result.ended, str(result.players[seat]), result.room, result.mode, *figures)
            await keep(self._books, flag)


async def keep(books: Logs, flag: Flag) -> None:
    name, record = _log_of(flag.ended), new_record(msgspec.msgpack.encode(flag))
    while True:
        records = await books.read_all(name)
        held, end = list(_decoded(records)), (len(records), records[-1] if records else b"")
        if held and held[0].ended // DAY_MS < flag.ended // DAY_MS:
            await books.append([Append(name, *end, delete=True)])
            continue
        own = sum(each.player == flag.player for each in held)
        if flag in held or own >= MOST_OF_PLAYER_IN_A_DAY or len(records) >= MOST_IN_A_DAY:
            return
        if (await books.append([Append(name, *end, [record])]))[0]:
            return


async def latest(
    books: Logs, ledger: Ledger, register: Register, now: int, limit: int
) -> list[Listed]:
    """The newest first, under the names that their players now have."""
    flags: list[Flag] = []
    for day in range(now // DAY_MS, now // DAY_MS - KEPT_DAYS, -1):
        flags += [
            flag
            for flag in _decoded(await books.read_all(_log_of(day * DAY_MS)))
            if flag.ended // DAY_MS == day and flag.ended > register.forgotten.get(flag.player, 0)
        ]
        if len(flags) >= limit:
            break
    flags = sorted(flags, key=lambda flag: -flag.ended)[:limit]
    players = list({flag.player for flag in flags})
    profiles = await ledger.sound_profiles(players) if players else {}
    names = {player: profile.name for player, profile in profiles.items()} | register.names
    return [
        Listed(**msgspec.structs.asdict(flag), name=names.get(flag.player, "")) for flag in flags
    ]


def _log_of(time: int) -> str:
    return f"flags-{time // DAY_MS % KEPT_DAYS}"


def _decoded(records: list[bytes]) -> Iterator[Flag]:
    """One that is damaged hides no other."""
    for record in records:
        with suppress(msgspec.DecodeError, UnicodeError):
            yield msgspec.msgpack.decode(record[ID_BYTES:], type=Flag)
