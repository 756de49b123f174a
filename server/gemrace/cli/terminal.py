"""What all commands share: running a coroutine, and printing text that others wrote."""

import asyncio
import sys
import unicodedata
from collections.abc import Coroutine, Sequence
from typing import Any, TypeVar

import click

from gemrace.config import StartError
from gemrace.store import Damaged, Unavailable
from gemrace_core.refusals import Refused

Value = TypeVar("Value")

HOW = {
    "target": "by reaching the target",
    "resign": "by resignation",
    "time": "on time",
    "knockout": "by knockout",
    "forfeit": "by forfeit",
    "stopped": "as it stood when its event was ended",
}


def run(work: Coroutine[Any, Any, Value]) -> Value:
    """Run on the fastest loop there is. An expected failure becomes one line and exit 1."""
    try:
        if sys.platform == "win32":
            return asyncio.run(work)
        import uvloop

        return uvloop.run(work)
    except Damaged as error:
        raise click.ClickException(printable(f"the store is damaged: {error}")) from None
    except Unavailable as error:
        raise click.ClickException(f"the store is not answering: {error}") from None
    except (StartError, Refused, ConnectionError) as error:
        raise click.ClickException(printable(str(error))) from None


def printable(text: str) -> str:
    """The text with anything that could steer a terminal spelled out."""
    if text.isprintable():  # as nearly every line of the log is
        return text
    return "".join(
        character.encode("unicode_escape").decode()
        if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(character) in ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")
        else character
        for character in text
    )


def verdict(
    names: list[str], winner: int | None, reason: str | None, loads: Sequence[int] = ()
) -> str:
    """One sentence on how a match came out. `loads` are those of a fight."""
    if reason is None:
        return "The match is unfinished."
    if winner is None and reason in ("forfeit", "stopped"):
        return "The match was called off, and nobody wins."
    if winner is None:
        return "The match is a draw."
    how = HOW.get(reason, "on points")
    if reason in ("time", "over") and len(set(loads)) > 1:
        how = f"with the smaller load, {loads[winner]} against {loads[1 - winner]}"
    return f"{printable(names[winner])} wins {how}."
