"""Falling pieces: their shapes, the bag they come from, and steering one through a well."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

from gemrace_core.stream import Stream

BOXES = {
    "1": ("....", "####", "....", "...."),
    "2": ("##", "##"),
    "3": (".#.", "###", "..."),
    "4": (".##", "##.", "..."),
    "5": ("##.", ".##", "..."),
    "6": ("#..", "###", "..."),
    "7": ("..#", "###", "..."),
}
SHIFTS = {"L": (-1, 0), "R": (1, 0), "D": (0, 1)}
TURNS = {"U": 1, "C": -1}
KICKS = [(dx, dy) for dy in (0, -1, -2) for dx in (0, -1, 1, -2, 2)]

_FILLED = bytes.maketrans(b".1234567o", b"011111111")


def draw_bag(stream: Stream) -> tuple[str, Stream]:
    """The colours of the next seven pieces."""
    left, drawn = list(BOXES), ""
    while left:
        choice, stream = stream.below(len(left))
        drawn += left.pop(choice)
    return drawn, stream


class Piece(NamedTuple):
    """`x` and `y` are the top left of its box, and `turns` counts clockwise, from 0 to 3."""

    colour: str
    turns: int
    x: int
    y: int


class Well(Struct, frozen=True, gc=False):
    """The filled cells of a board, as one integer with a bit for each, cell 0 lowest."""

    width: int
    height: int
    filled: int

    @classmethod
    def of(cls, board: str, width: int) -> "Well":
        return cls(width, len(board) // width, int(board.encode().translate(_FILLED)[::-1], 2))

    def enter(self, colour: str) -> Piece:
        return Piece(colour, 0, (self.width - len(BOXES[colour])) // 2, 0)

    def place(self, piece: Piece) -> int:
        """The bits of the piece's cells, or 0 if it does not fit."""
        bits, left, right, top, bottom = _shape(piece.colour, piece.turns, self.width)
        x, y = piece.x, piece.y
        if x + left < 0 or x + right >= self.width or y + top < 0 or y + bottom >= self.height:
            return 0
        bits <<= (y + top) * self.width + x + left
        return 0 if bits & self.filled else bits

    def steer(self, piece: Piece, letter: str) -> Piece | None:
        """The piece after one letter of a path, if it fits."""
        colour, turns, x, y = piece
        if letter in TURNS:
            turns, tries = (turns + TURNS[letter]) % 4, KICKS
        else:
            tries = [SHIFTS[letter]] if letter in SHIFTS else []
        for dx, dy in tries:
            if self.place(moved := Piece(colour, turns, x + dx, y + dy)):
                return moved
        return None

    def drop(self, piece: Piece) -> int:
        """The bits of the cells where the piece comes to rest."""
        bits, width = self.place(piece), self.width
        blocked = self.filled | ((1 << width) - 1) << width * self.height
        while not bits << width & blocked:
            bits <<= width
        return bits

    def full_rows(self) -> list[int]:
        row = (1 << self.width) - 1
        return [y for y in range(self.height) if self.filled >> y * self.width & row == row]


@cache
def _shape(colour: str, turns: int, width: int) -> tuple[int, int, int, int, int]:
    """The bits of a piece pushed into the top left of a well, then its extent within its box."""
    box = BOXES[colour]
    cells = [(x, y) for y, row in enumerate(box) for x, cell in enumerate(row) if cell == "#"]
    for _ in range(turns):
        cells = [(len(box) - 1 - y, x) for x, y in cells]
    xs, ys = zip(*cells, strict=True)
    bits = sum(1 << (y - min(ys)) * width + x - min(xs) for x, y in cells)
    return bits, min(xs), max(xs), min(ys), max(ys)
