"""The geometry of a board.

A *plane* is a whole board as one integer, with a byte for each cell and cell 0 lowest. In the
plane of colours each colour has its own bit, so `plane & plane >> CELL` compares every cell with
its right-hand neighbour at once. That is some ten times faster than a loop over the cells.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import compress

from msgspec import Struct

from gemrace_core.cells import COLOUR, GEMS, SPECIALS, Cells

CELL = 8
"""The shift from one cell of a plane to the next."""

COLOUR_BITS = bytes(1 << colour >> 1 for colour in COLOUR)
IS_GEM, IS_SPECIAL, IS_RAINBOW = (
    bytes(0xFF * (character in kind) for character in range(256)) for kind in (GEMS, SPECIALS, b"*")
)


def plane(cells: Cells, table: bytes = COLOUR_BITS) -> int:
    """The plane that holds `table[character]` for each cell."""
    return int.from_bytes(cells.translate(table), "little")


class Grid(Struct, frozen=True):
    """What never changes about a board: its size and its holes."""

    width: int
    height: int
    down: int  # the shift from a cell of a plane to the one below
    has_right: int  # a plane with all bits set in each cell that has another to its right
    upwards: tuple[tuple[int, ...], ...]  # each cell and those above it, holes left out
    lines: tuple[tuple[tuple[int, int], ...], ...]  # for each cell, the pairs it makes three with
    bottoms: tuple[int, ...]  # the lowest cell of each column that is not a hole, in rising order

    def indexes(self, cells: int) -> list[int]:
        """The cells that are not zero in a plane, in rising order."""
        size = self.width * self.height
        return list(compress(range(size), cells.to_bytes(size, "little")))

    def adjacent(self, a: int, b: int) -> bool:
        apart = abs(a - b)
        return apart == self.width or (apart == 1 and max(a, b) % self.width != 0)

    def beside(self, cell: int) -> list[int]:
        """The cells that share a side with this one."""
        near = (cell - self.width, cell - 1, cell + 1, cell + self.width)
        return [each for each in near if 0 <= each < len(self.lines) and self.adjacent(cell, each)]

    def around(self, centre: int, across: int, up: int) -> list[int]:
        """The cells at most `across` columns and `up` rows from `centre`."""
        y, x = divmod(centre, self.width)
        return [
            row * self.width + column
            for row in range(max(0, y - up), min(self.height, y + up + 1))
            for column in range(max(0, x - across), min(self.width, x + across + 1))
        ]

    def flood(self, start: int, rightwards: int, downwards: int) -> int:
        """Spread the plane `start` along links: planes of cells joined to the next one."""
        down = self.down
        while True:
            grown = (
                start
                | (start & rightwards) << CELL
                | start >> CELL & rightwards
                | (start & downwards) << down
                | start >> down & downwards
            )
            if grown == start:
                return start
            start = grown


@lru_cache(maxsize=256)
def grid_of(width: int, height: int, holes: frozenset[int] = frozenset()) -> Grid:
    """The grid of that shape, shared by all boards that have it."""
    cells = range(width * height)

    def lines_through(cell: int) -> Iterator[tuple[int, int]]:
        y, x = divmod(cell, width)
        for at, length, apart in ((x, width, 1), (y, height, width)):
            for one, other in ((-2, -1), (-1, 1), (1, 2)):
                if at + one >= 0 and at + other < length:
                    yield cell + one * apart, cell + other * apart

    return Grid(
        width,
        height,
        down=width * CELL,
        has_right=int.from_bytes((b"\xff" * (width - 1) + b"\0") * height, "little"),
        upwards=tuple(
            tuple(above for above in range(cell, -1, -width) if above not in holes)
            for cell in cells
        ),
        lines=tuple(tuple(lines_through(cell)) for cell in cells),
        bottoms=tuple(sorted({cell % width: cell for cell in cells if cell not in holes}.values())),
    )
