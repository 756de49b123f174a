"""Checking a level, so that a refusal names the row and column at fault."""

from collections import Counter
from collections.abc import Sequence

from gemrace_core.cells import COLOUR, CRATES, EMPTY, GEMS, HOLE, KEY, SPECIALS, UNDEALT
from gemrace_core.refusals import Cause, Refused

SIDES = range(3, 11)
CHARACTERS = frozenset((GEMS + bytes([EMPTY, HOLE, UNDEALT])).decode())


def level_size(level: Sequence[str]) -> dict[str, int]:
    """The `width` and `height` that a level sets."""
    rows = f"3 to 10 rows, not {len(level)}"
    if len(level) < SIDES[0]:
        raise Refused("bad_settings", f"A level has {rows}.", None, "too_few_rows", "level")
    if len(level) > SIDES[-1]:
        raise fault(0, SIDES[-1], "too_many_rows", f"a level has {rows}")
    # The odd row out is the one to blame, so the width is the commonest of those that are allowed.
    widths = Counter(len(row) for row in level if len(row) in SIDES)
    if not widths:
        length = len(level[0])
        cause: Cause = "too_narrow" if length < SIDES[0] else "too_wide"
        raise fault(min(length, SIDES[-1]), 0, cause, f"a level has 3 to 10 columns, not {length}")
    [(width, _)] = widths.most_common(1)
    for y, length in enumerate(map(len, level)):
        if length != width:
            cause = "short_row" if length < width else "long_row"
            raise fault(min(length, width), y, cause, f"the row has {length} cells, not {width}")
    return {"width": width, "height": len(level)}


def check_cells(
    level: Sequence[str], kinds: int, refill: bool, specials: bool, obstacles: bytes
) -> None:
    """Refuse a level that holds something these settings do not allow."""
    loaded: set[int] = set()  # the columns with a gem so far
    for y, row in enumerate(level):
        for x, character in enumerate(row):
            if character not in CHARACTERS and character not in obstacles.decode():
                raise fault(x, y, "unknown_cell", f"{character!r} is not a cell character")
            cell = ord(character)
            if COLOUR[cell] > kinds:
                words = f"colour {COLOUR[cell]} is above kinds, which is {kinds}"
                raise fault(x, y, "colour_not_in_play", words, "kinds")
            if cell in SPECIALS and not specials:
                raise fault(x, y, "special_not_in_mode", "this mode has no specials", "mode")
            if cell == EMPTY and refill:
                words = "a cell cannot be empty while refill is on"
                raise fault(x, y, "empty_with_refill", words, "refill")
            if cell == EMPTY and x in loaded:
                raise fault(x, y, "empty_under_gem", "an empty cell cannot have a gem above it")
            if cell == KEY and all(below[x] == chr(HOLE) for below in level[y + 1 :]):
                raise fault(x, y, "key_at_bottom", "a key cannot start at the bottom of its column")
            if cell not in (EMPTY, HOLE, *CRATES):
                loaded.add(x)


def fault(x: int, y: int, cause: Cause, words: str, setting: str = "level") -> Refused:
    """The refusal of one cell. `setting` is another that the cell conflicts with, if any."""
    sentence = f"The level is refused at row {y + 1}, column {x + 1}: {words}."
    return Refused("bad_settings", sentence, (y + 1, x + 1), cause, setting)
