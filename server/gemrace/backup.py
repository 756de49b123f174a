"""The export file: all that a store keeps, in a form that either kind of store can take in.

It is JSON Lines: a header, a line for each room, and a last line that shows the file is whole.
"""

from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress

import msgspec
from msgspec import Struct

from gemrace.identity import parse_code
from gemrace.records import entry_of, index_of
from gemrace.store import Append, Store
from gemrace_core.refusals import Refused
from gemrace_core.room import apply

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


class End(Line):
    lines: int  # how many came before this one


def line_of(line: Line) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def is_export(first_line: bytes) -> bool:
    with suppress(BackupError):
        return isinstance(_parse(1, first_line), Export)
    return False


async def export_lines(store: Store) -> AsyncIterator[bytes]:
    yield line_of(Export(FORMAT_VERSION))
    lines = 1
    async for code in store.rooms():
        if records := await store.read_all(code):
            yield line_of(Room(code, records))
            lines += 1
    yield line_of(End(lines))


class Import:
    """Adds to a store and never overwrites, so it can be repeated, and run beside a server."""

    def __init__(self, store: Store) -> None:
        self.counts = Counter[str]()
        self.conflicts: list[str] = []  # rooms whose code the store has for another log
        self._store = store

    async def run(self, file: Iterable[bytes]) -> None:
        lines = ((number, text) for number, text in enumerate(file, 1) if text.strip())
        number, text = next(lines, (1, b""))
        header = _parse(number, text) if is_export(text) else None
        if not isinstance(header, Export):
            raise BackupError(f"line {number}: not a file that `gemrace export` wrote")
        if header.version > FORMAT_VERSION:
            raise BackupError(f"line {number}: version {header.version} needs a newer gemrace")
        for before, (number, text) in enumerate(lines, 1):
            match _parse(number, text):
                case Room() as room:
                    await self._add_room(number, room)
                case End(stated) if stated == before and next(lines, None) is None:
                    return
                case _:
                    raise BackupError(f"line {number}: lines were added to the file or taken out")
        raise BackupError(f"line {number}: the file is cut off after this line")

    async def _add_room(self, number: int, line: Room) -> None:
        code, records, room = line.room, line.records, None
        try:
            for record in records:
                room, _ = apply(room, entry_of(record))
            if room is None or code != room.code or code != parse_code(code):
                raise ValueError("it is not the log of this room")
        except (ValueError, IndexError, Refused, msgspec.DecodeError) as error:
            raise BackupError(f"line {number}: the room's log is damaged: {error}") from None
        while True:
            held = await self._store.read_all(code)
            v = len(held)
            if held[: len(records)] != records[:v]:
                return self.conflicts.append(code)
            if v >= len(records):
                return self.counts.update(["already there"])
            rest = Append(code, v, held[-1] if held else b"", records[v:], index_of(room))
            if (await self._store.append([rest]))[0]:
                return self.counts.update(["imported"])


def _parse(number: int, text: bytes) -> Line:
    try:
        line: Line = _decode(text.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BackupError(f"line {number}: cut off or damaged: {error}") from None
    return line


_decode = msgspec.json.Decoder(Export | Room | End).decode
