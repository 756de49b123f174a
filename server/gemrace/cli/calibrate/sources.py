"""Finding the level that an author means: in the journey, in a file, or in the editor's link."""

import base64
import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import click
import msgspec

from gemrace_core.game import Move, Settings
from gemrace_core.journey import Level, levels
from gemrace_core.modes import check_seed, parse_settings, start_game
from gemrace_core.refusals import Refused

MAX_BYTES = 64 * 1024
USUAL_DIFFICULTY = 3

_SETUP = re.compile(r"[#?&]setup(?:=|%3D)([\w-]*)")


class BadSource(Exception):
    """The text says what is wrong with it."""


@dataclass(frozen=True)
class Subject:
    """A level to calibrate."""

    name: str
    settings: Settings
    seed: str | None
    difficulty: int
    lesson: Sequence[Move] | None = None


class _Wrapped(msgspec.Struct):
    """What an editor's link, an entry of the journey and a `create` request have in common."""

    settings: dict[str, Any]
    seed: str | None = None


def of_level(level: Level) -> Subject:
    settings = parse_settings(level.settings)
    return Subject(level.id, settings, level.seed, level.difficulty, level.lesson)


def find(source: str) -> Subject:
    if source in levels() and not os.path.isfile(source):
        return of_level(levels()[source])
    data = source.encode(errors="replace") if _SETUP.search(source) else _read(source)
    try:
        return _subject(_decode(data))
    except (Refused, msgspec.ValidationError) as error:
        raise BadSource(str(error)) from None


def _read(source: str) -> bytes:
    try:
        with click.open_file(source, "rb") as file:
            data = bytes(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        guess = "".join(f" Did you mean {name}?" for name in get_close_matches(source, levels(), 1))
        sentence = "It is not a file, a level of the journey or a link from the editor."
        raise BadSource(sentence + guess) from None
    except (OSError, ValueError) as error:
        raise BadSource(f"It cannot be read: {getattr(error, 'strerror', error)}.") from None
    if len(data) > MAX_BYTES:
        raise BadSource(f"It is larger than {MAX_BYTES // 1024} KiB.")
    return data


def _decode(data: bytes) -> object:
    """Editors on Windows add a byte order mark or write UTF-16, and `json` detects both."""
    link = _SETUP.search(data.decode(json.detect_encoding(data), errors="replace"))
    try:
        return json.loads(base64.urlsafe_b64decode(link[1] + "==") if link else data)
    except (ValueError, RecursionError) as error:
        if link:
            raise BadSource("The link is damaged or cut short.") from None
        raise BadSource(f"It is not JSON: {error}.") from None


def _subject(given: object) -> Subject:
    if not isinstance(given, dict):
        raise BadSource("It must hold one JSON object, with the settings of one level.")
    if "settings" not in given:
        given = {"seed": given.pop("seed", None), "settings": given}
    wrapped = msgspec.convert(given, _Wrapped)
    seed = check_seed(wrapped.seed) if wrapped.seed else None
    settings = parse_settings(wrapped.settings, solo=True)
    if settings.goals is None:
        raise BadSource('It has no goals. Give it some, such as "goals": {"collect": {"1": 20}}.')
    start_game(settings, seed or "try 1")
    return Subject("the level", settings, seed, USUAL_DIFFICULTY)
