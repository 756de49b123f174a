"""Blocks mode: steer falling pieces, and fill whole rows."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from gemrace_core.game import Game, Move, MoveCount, Pace, Played, Seconds, Settings, Step, Target
from gemrace_core.modes.pieces import Piece, Well, draw_bag
from gemrace_core.refusals import Refused
from gemrace_core.stream import Stream

MAX_LETTERS = 400
SHOWN = 4  # the falling piece and the next three
POINTS = (10, 110, 310, 510, 810)  # by the number of rows cleared


class BlocksSettings(Settings, frozen=True, kw_only=True, tag="blocks"):
    width: Annotated[int, Meta(ge=4, le=16)] = 10
    height: Annotated[int, Meta(ge=4, le=24)] = 20
    target: Target = 3000
    seconds: Seconds = 180
    moves: MoveCount = 5000
    pace_ms: Pace = 100

    def start(self, seed: str) -> Game:
        return BlocksGame(
            self.width, "." * self.width * self.height, *draw_bag(Stream("bag", seed))
        )

    def position(self, board: str, pieces: str | None = None) -> Game:
        return BlocksGame(self.width, board, pieces or "1234", Stream("bag", "unknown"))


class BlocksGame(Struct, frozen=True, gc=False):
    width: int
    board: str
    queue: str  # the colours of the pieces that have been drawn from the bag
    bag: Stream

    @property
    def pieces(self) -> str:
        return self.queue[:SHOWN]

    @property
    def over(self) -> bool:
        well = Well.of(self.board, self.width)
        return not well.place(well.enter(self.queue[0]))

    def play(self, move: Move) -> Played:
        well, bits = self._land(move)
        width, colour, cells = self.width, self.queue[0], list(self.board)
        placed = []
        while bits:
            cell = bits.bit_length() - 1
            bits ^= 1 << cell
            cells[cell] = colour
            placed.append((cell, colour))

        rows = well.full_rows()
        cleared = [cell for y in rows for cell in range(y * width, (y + 1) * width)]
        falls = [
            (cell, cell + width * sum(y > cell // width for y in rows))
            for cell in range(rows[-1] * width if rows else 0)
            if cells[cell] != "." and cell // width not in rows
        ]
        for y in rows:
            cells[: (y + 1) * width] = ["."] * width + cells[: y * width]

        queue, bag = self.queue[1:], self.bag
        if len(queue) < SHOWN:
            more, bag = draw_bag(bag)
            queue += more
        step = Step(POINTS[len(rows)], placed=placed, cleared=cleared or (), falls=falls or ())
        return Played(BlocksGame(width, "".join(cells), queue, bag), [step], step.points)

    def moves(self) -> list[Move]:
        """A path to each place that is reached by turning, then shifting. Tucks are left out."""
        well = Well.of(self.board, self.width)
        entering = well.enter(self.queue[0])
        paths: dict[int, Move] = {}
        for turn in ("", "U", "C", "UU") if well.place(entering) else ():
            turned = _follow(well, entering, turn)
            for shift in "LR":
                piece, path = turned, turn
                while piece:
                    paths.setdefault(well.drop(piece), path)
                    piece, path = well.steer(piece, shift), path + shift
        return list(paths.values())

    def foresee(self, move: Move) -> list[Step]:
        return self.play(move).steps

    def worth(self, move: Move) -> int:
        """How well the stack is kept, which counts for more than the points of one piece.

        The measures are Pierre Dellacherie's: low landings, cleared rows, and few edges, covered
        cells and shafts.
        """
        well, bits = self._land(move)
        width, height, filled = well.width, well.height, well.filled
        rows = well.full_rows()
        for y in rows:
            above = (1 << y * width) - 1
            filled = filled >> (y + 1) * width << (y + 1) * width | (filled & above) << width
        everything = (1 << width * height) - 1
        first = everything // ((1 << width) - 1)  # the first cell of each row
        last, floor = first << width - 1, everything ^ everything >> width
        empty = everything ^ filled

        on_left, on_right = filled << 1 & everything | first, filled >> 1 | last
        edges = (filled ^ on_left).bit_count() + (empty & last).bit_count()
        ledges = (filled ^ (filled >> width | floor)).bit_count()
        covered = filled
        for rows_down in (1, 2, 4, 8, 16):
            covered |= covered << rows_down * width
        shaft, shafts = empty & on_left & on_right, 0
        while shaft:  # a shaft of n cells counts 1 + 2 + … + n
            shafts += shaft.bit_count()
            shaft &= shaft << width
        landing = height - (bits.bit_length() + (bits & -bits).bit_length() - 2) / 2 // width
        holes = (covered & empty).bit_count()
        return round(
            34 * (len(rows) - shafts) - 45 * landing - 32 * edges - 93 * ledges - 79 * holes
        )

    def _land(self, move: Move) -> tuple[Well, int]:
        """The well with the piece locked in it, and the bits of that piece."""
        well = Well.of(self.board, self.width)
        entering = well.enter(self.queue[0])
        if not well.place(entering):
            raise Refused("illegal_move", "The board is over.")
        if not isinstance(move, str) or len(move) > MAX_LETTERS:
            raise Refused("illegal_move", f"A move is a text of at most {MAX_LETTERS} letters.")
        piece = _follow(well, entering, move)
        if piece is None:
            raise Refused("illegal_move", "The piece must fit after each letter: L, R, D, U or C.")
        bits = well.drop(piece)
        return replace(well, filled=well.filled | bits), bits


def _follow(well: Well, piece: Piece, path: str) -> Piece | None:
    for letter in path:
        if (moved := well.steer(piece, letter)) is None:
            return None
        piece = moved
    return piece
