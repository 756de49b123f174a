"""The export file: all that a store keeps, in a form that either kind of store can take in.

It is JSON Lines: a header, a line for each room, player and result not yet counted, and a last
line that shows the file is whole.
"""

from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from gemrace.players.identity import parse_code
from gemrace.players.ledger import Ledger, decode_profile, decode_result
from gemrace.players.profiles import Profile
from gemrace.rooms.records import entry_of, index_of
from gemrace.store import Append, Index, Store
from gemrace_core.refusals import Refused
from gemrace_core.room.state import apply

FORMAT_VERSION = 1


class BackupError(Exception):
    """An export file cannot be read. The message names the line."""


class Line(Struct, tag=str.lower):
    pass


class Export(Line):
    version: int


class Room(Line):
    room: str
    records: list[bytes]


class Player(Line):
    player: str
    profile: bytes


class Uncounted(Line):
    result: bytes


class End(Line):
    lines: int  # how many came before this one


def line_of(line: Line) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def is_export(first_line: bytes) -> bool:
    with suppress(BackupError):
        return isinstance(_parse(1, first_line), Export)
    return False


async def export_lines(store: Store) -> AsyncIterator[bytes]:
    count = 0
    async for line in _contents(store):
        yield line_of(line)
        count += 1
    yield line_of(End(count))


async def _contents(store: Store) -> AsyncIterator[Line]:
    """Read in the order that a result travels in, so that one on its way is never missed."""
    yield Export(FORMAT_VERSION)
    async for code in store.rooms():
        if records := await store.read_all(code):
            yield Room(code, records)
    results = await store.results(2**31)
    async for player in store.players():
        yield Player(player, *await store.profiles([player]))
    for result in results:
        yield Uncounted(result)


class Import:
    """Adds to a store and never overwrites, so it can be repeated, and run beside a server."""

    def __init__(self, store: Store) -> None:
        self.counts = Counter[str]()
        self.conflicts: list[str] = []  # rooms and players that have another history there
        self._store = store
        self._ledger = Ledger(store)
        # A server may end these at once, so they wait until their players' profiles are in.
        self._unfinished: list[tuple[Room, Index]] = []

    async def run(self, file: Iterable[bytes]) -> None:
        lines = ((number, text) for number, text in enumerate(file, 1) if text.strip())
        number, text = next(lines, (1, b""))
        header = _parse(number, text) if is_export(text) else None
        if not isinstance(header, Export):
            raise BackupError(f"line {number}: not a file that `gemrace export` wrote")
        if header.version > FORMAT_VERSION:
            raise BackupError(f"line {number}: version {header.version} needs a newer gemrace")
        for before, (number, text) in enumerate(lines, 1):
            try:
                match _parse(number, text):
                    case Room() as room:
                        await self._check_room(room)
                    case Player(player, profile):
                        await self._add_player(player, decode_profile(profile))
                    case Uncounted(result):
                        while not await self._ledger.count([decode_result(result)]):
                            pass
                    case End(stated) if stated == before and next(lines, None) is None:
                        for room, index in self._unfinished:
                            await self._add_room(room, index)
                        return
                    case _:
                        raise BackupError(f"line {number}: lines were added or taken out")
            except (ValueError, IndexError, Refused, msgspec.DecodeError) as error:
                raise BackupError(f"line {number}: what it holds is damaged: {error}") from None
        raise BackupError(f"line {number}: the file is cut off after this line")

    async def _check_room(self, line: Room) -> None:
        room = None
        for record in line.records:
            room, _ = apply(room, entry_of(record))
        if room is None or line.room != room.code or line.room != parse_code(line.room):
            raise ValueError("it is not the log of this room")
        if room.phase == "ended":
            await self._add_room(line, index_of(room))
        else:
            self._unfinished.append((line, index_of(room)))

    async def _add_player(self, player: str, exported: Profile) -> None:
        """Keep whichever profile carries on from the other."""

        def merge(profiles: dict[str, Profile]) -> None:
            held = profiles[player]
            if _carries_on(exported, held):
                profiles[player] = replace(exported, unlisted=exported.unlisted or held.unlisted)
            elif not _carries_on(held, exported):
                self.conflicts.append(f"player {player}")

        while not await self._ledger.revise([player], merge):
            pass

    async def _add_room(self, line: Room, index: Index) -> None:
        code, records = line.room, line.records
        while True:
            held = await self._store.read_all(code)
            v = len(held)
            if held[: len(records)] != records[:v]:
                return self.conflicts.append(f"room {code}")
            if v >= len(records):
                return self.counts.update(["already there"])
            rest = Append(code, v, held[-1] if held else b"", records[v:], index)
            if (await self._store.append([rest]))[0]:
                return self.counts.update(["imported"])


def _carries_on(later: Profile, earlier: Profile) -> bool:
    """As far as can be told from the recent matches, and from the counts of rated games."""
    if any(later.skill(mode).games < skill.games for mode, skill in earlier.skills.items()):
        return False
    return not earlier.recent or later.has_counted(earlier.recent[0].room, earlier.recent[0].ended)


def _parse(number: int, text: bytes) -> Line:
    try:
        line: Line = _decode(text.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BackupError(f"line {number}: cut off or damaged: {error}") from None
    return line


_decode = msgspec.json.Decoder(Export | Room | Player | Uncounted | End).decode
