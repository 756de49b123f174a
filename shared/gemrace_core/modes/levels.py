"""Checking a level, so that a refusal names the row and column at fault."""

from collections.abc import Sequence

from gemrace_core.modes.grid import COLOUR, EMPTY, GEMS, HOLE, SPECIALS, UNDEALT
from gemrace_core.refusals import Refused

SIDES = range(3, 11)
CHARACTERS = frozenset((GEMS + bytes([EMPTY, HOLE, UNDEALT])).decode())


def level_size(level: Sequence[str]) -> dict[str, int]:
    """The `width` and `height` that a level sets."""
    if len(level) not in SIDES:
        raise Refused("bad_settings", f"A level has 3 to 10 rows, not {len(level)}.")
    width = len(level[0])
    if width not in SIDES:
        raise Refused("bad_settings", f"A level has 3 to 10 columns, but row 1 has {width}.")
    for y, row in enumerate(level):
        if len(row) != width:
            raise _fault(min(len(row), width), y, f"the row has {len(row)} cells, not {width}")
    return {"width": width, "height": len(level)}


def check_cells(level: Sequence[str], *, kinds: int, refill: bool, specials: bool) -> None:
    """Refuse a level that holds something these settings do not allow."""
    loaded: set[int] = set()  # the columns with a gem so far
    for y, row in enumerate(level):
        for x, character in enumerate(row):
            if character not in CHARACTERS:
                raise _fault(x, y, f"{character!r} is not a cell character")
            cell = ord(character)
            if COLOUR[cell] > kinds:
                raise _fault(x, y, f"colour {COLOUR[cell]} is above kinds, which is {kinds}")
            if cell in SPECIALS and not specials:
                raise _fault(x, y, "this mode has no specials")
            if cell == EMPTY and refill:
                raise _fault(x, y, "a cell cannot be empty while refill is on")
            if cell == EMPTY and x in loaded:
                raise _fault(x, y, "an empty cell cannot have a gem above it")
            if cell not in (EMPTY, HOLE):
                loaded.add(x)


def _fault(x: int, y: int, cause: str) -> Refused:
    sentence = f"The level is refused at row {y + 1}, column {x + 1}: {cause}."
    return Refused("bad_settings", sentence, (y + 1, x + 1))
