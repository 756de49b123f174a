"""Finding runs, groups and the swaps that make a run, on a board of any size."""

from typing import NamedTuple

from gemrace_core.cells import Cells
from gemrace_core.modes.grid import CELL, IS_GEM, IS_RAINBOW, IS_SPECIAL, Grid, plane


class Group(NamedTuple):
    """Runs that share cells."""

    cells: list[int]
    crossings: list[int]  # the cells that lie in two runs
    longest: int  # the length of the longest run, counted up to 5
    has_row: bool


def find_runs(grid: Grid, cells: Cells) -> tuple[int, int]:
    """Two planes of the cells that start three in a line: rightwards, and downwards."""
    colours, down = plane(cells), grid.down
    pairs = colours & colours >> CELL & grid.has_right
    return pairs & pairs >> CELL, colours & colours >> down & colours >> 2 * down


def cover(starts: int, shift: int) -> int:
    """All three cells of each three in a line."""
    return starts | starts << shift | starts << 2 * shift


def find_groups(grid: Grid, rows: int, columns: int) -> list[Group]:
    """Split what `find_runs` found into groups."""
    down = grid.down
    rightwards, downwards = rows | rows << CELL, columns | columns << down
    crossings = cover(rows, CELL) & cover(columns, down)
    fours = rows & rows >> CELL | columns & columns >> down
    fives = rows & rows >> CELL & rows >> 2 * CELL | columns & columns >> down & columns >> 2 * down
    groups = []
    left = rows | columns
    while left:
        group = grid.flood(left & -left, rightwards, downwards)
        left &= ~group
        groups.append(
            Group(
                grid.indexes(group),
                grid.indexes(group & crossings) if group & crossings else [],
                5 if group & fives else 4 if group & fours else 3,
                bool(group & rows),
            )
        )
    return groups


def matching_swaps(grid: Grid, cells: Cells) -> tuple[int, int]:
    """Two planes of the cells that make a run if swapped: rightwards, and downwards.

    The board must hold no run yet.
    """
    colours, gems, down, has_right = plane(cells), plane(cells, IS_GEM), grid.down, grid.has_right
    # Each of these holds, in every cell, the colour of its neighbour on that side.
    left, right = (colours & has_right) << CELL, colours >> CELL & has_right
    above, below = colours << down, colours >> down
    # Each of these holds, in every cell, the colour that would complete a run there.
    with_left = left & (left & has_right) << CELL
    with_right = right & right >> CELL
    with_above, with_below = above & above << down, below & below >> down
    in_row = with_left | with_right | left & right
    in_column = with_above | with_below | above & below

    from_left = left & (with_right | in_column) & gems
    from_right = right & (with_left | in_column) & gems
    from_above = above & (with_below | in_row) & gems
    from_below = below & (with_above | in_row) & gems
    return from_left >> CELL | from_right, from_above >> down | from_below


def combo_swaps(grid: Grid, cells: Cells) -> tuple[int, int]:
    """Two planes of the cells that make a combo if swapped: rightwards, and downwards."""
    gems, specials, rainbows = (plane(cells, kind) for kind in (IS_GEM, IS_SPECIAL, IS_RAINBOW))

    def along(shift: int) -> int:
        return specials & specials >> shift | rainbows & gems >> shift | gems & rainbows >> shift

    return along(CELL) & grid.has_right, along(grid.down)
