"""The export file: all that a store keeps, in a form that either kind of store can take in.

It is JSON Lines: a header, a line for each decree, event, room, profile, player's progress and
result not yet counted, and a last line that shows the file is whole.
"""

from contextlib import suppress

import msgspec
from msgspec import Struct

FORMAT_VERSION = 2
FIRST_VERSION = 1
"""The version of a file that has no decree, event or progress, which the first release can read."""


class BackupError(Exception):
    """An export file cannot be read. The message names the line."""


class HeaderLine(Struct, tag="export"):
    version: int


class DecreeLine(Struct, tag="decree"):
    """A ban, an imposed name or a tombstone. These come first, since they govern the rest."""

    decree: bytes


class EventLine(Struct, tag="event"):
    event: str
    records: list[bytes]


class RoomLine(Struct, tag="room"):
    room: str
    records: list[bytes]


class PlayerLine(Struct, tag="player"):
    player: str
    profile: bytes


class ResultLine(Struct, tag="uncounted"):
    result: bytes


class ProgressLine(Struct, tag="progress"):
    player: str
    progress: bytes


class GainLine(Struct, tag="uncounted_progress"):
    result: bytes


class EndLine(Struct, tag="end"):
    lines: int  # how many came before this one


Line = (
    HeaderLine
    | DecreeLine
    | EventLine
    | RoomLine
    | PlayerLine
    | ResultLine
    | ProgressLine
    | GainLine
    | EndLine
)

_decode = msgspec.json.Decoder(Line).decode


def text_of(line: Line) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def parse(number: int, text: bytes) -> Line:
    try:
        line: Line = _decode(text.removeprefix(b"\xef\xbb\xbf"))
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BackupError(f"line {number}: cut off or damaged: {error}") from None
    return line


def is_export(first_line: bytes) -> bool:
    with suppress(BackupError):
        return isinstance(parse(1, first_line), HeaderLine)
    return False
