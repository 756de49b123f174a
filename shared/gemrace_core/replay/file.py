"""The lines of a replay file: their fields, and reading them however the file was saved."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from gemrace_core import modes
from gemrace_core.numbers import with_integers

FORMAT_VERSION = 1
MAX_BYTES = 16 * 1024 * 1024

SeatNumber = Annotated[int, Meta(ge=0, le=1)]


class ReplayError(ValueError):
    """A replay is at fault in `line`: it is not `readable`, or it disagrees with the rules."""

    def __init__(self, line: int, cause: str, readable: bool = False) -> None:
        super().__init__(line, cause, readable)
        self.line = line
        self.cause = cause
        self.readable = readable

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class Named(Struct):
    player: str = ""
    name: str = ""
    bot: bool = False
    ghost: bool | UnsetType = UNSET


class Header(Struct, kw_only=True):
    gemrace: int
    rules: int
    room: str | None = None
    seed: str
    seed_chosen: bool = False
    settings: dict[str, Any] | None = None
    players: list[Named | None] | None = None
    started: str | None = None
    solo: bool | UnsetType = UNSET


class MoveLine(Struct):
    t: int
    seat: SeatNumber
    move: list[int] | str
    score: int | UnsetType = UNSET


class ResultLine(Struct, kw_only=True):
    t: int | UnsetType = UNSET
    end: str
    winner: int | UnsetType | None = UNSET
    scores: list[int] | UnsetType = UNSET
    boards: list[str] | UnsetType = UNSET


Line = TypeVar("Line", Header, MoveLine, ResultLine)


def read_replay(data: bytes | str) -> tuple[int, Header, list[tuple[int, MoveLine | ResultLine]]]:
    """The header's line number, the header, and every later line with its number."""
    first, header, lines = open_replay(data)
    return first, header, list(lines)


def open_replay(
    data: bytes | str, longest: int | None = None
) -> tuple[int, Header, Iterator[tuple[int, MoveLine | ResultLine]]]:
    """The same, but a line is read when it is asked for, and has at most `longest` characters."""
    objects = _objects(_text(data), longest)
    first, header = next(objects, (1, None))
    if header is None:
        raise ReplayError(first, "the file is empty")
    if "gemrace" not in header:
        raise ReplayError(first, 'not a replay: the first line has no "gemrace" field')
    for field, newest in (("gemrace", FORMAT_VERSION), ("rules", modes.RULES_VERSION)):
        version = header.get(field, newest)
        if isinstance(version, int | float) and version not in range(1, newest + 1):
            cause = "newer than this program: please upgrade" if version > newest else "unknown"
            raise ReplayError(first, f'"{field}" is version {version}, which is {cause}')
    return (
        first,
        _convert(first, header, Header),
        (
            (n, _convert(n, line, ResultLine) if "end" in line else _convert(n, line, MoveLine))
            for n, line in objects
        ),
    )


def _text(data: bytes | str) -> str:
    if len(data) > MAX_BYTES:
        raise ReplayError(1, f"the file is larger than a replay can be ({MAX_BYTES >> 20} MiB)")
    if isinstance(data, bytes):
        encoding = json.detect_encoding(data)
        try:
            data = data.decode(encoding)
        except UnicodeDecodeError as error:
            line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
            cut = error.end == len(error.object)
            cause = "not a replay, or not Unicode text: if it is a replay, save it as UTF-8"
            raise ReplayError(line, "the line is cut off" if cut else cause) from None
    return data.replace("\r\n", "\n").replace("\r", "\n")


def _objects(text: str, longest: int | None) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each top-level object, and the line it starts on. One may span lines, if pretty-printed."""
    # Brackets and commas are passed over, since some editors wrap the lines in an array.
    between = re.compile(r"[\s\ufeff\[\],]*")
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while (gap := between.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        if text[start] != "{":
            raise ReplayError(line, "not a replay: expected a JSON object")
        part, at = (text[start : start + longest], 0) if longest else (text, start)
        try:
            found, stop = decoder.raw_decode(part, at)
            end = start + stop - at
            yield line, with_integers(found)
        except json.JSONDecodeError as error:
            rest = part[error.pos :]  # an open string reaches the end, and may hold a brace
            if "}" not in rest or error.msg.startswith("Unterminated string"):
                too_long = longest and start + longest < len(text)
                cause = f"has more than {longest} characters" if too_long else "is cut off"
                raise ReplayError(line, f"the line {cause}") from None
            line += part.count("\n", at, error.pos)
            raise ReplayError(line, f"not valid JSON: {error.msg.lower()}") from None
        except (RecursionError, ValueError):
            raise ReplayError(line, "a value is too long or too deeply nested") from None


def _convert(number: int, fields: dict[str, Any], kind: type[Line]) -> Line:
    try:
        return msgspec.convert(fields, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ReplayError(number, str(error).replace("`", '"').replace("$.", "")) from None
