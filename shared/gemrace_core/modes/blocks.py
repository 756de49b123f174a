"""Blocks mode: steer falling pieces, and fill whole rows."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from gemrace_core.game import (
    Combat,
    Game,
    Move,
    MoveCount,
    Pace,
    Played,
    Seconds,
    Settings,
    Step,
    Target,
    Volley,
)
from gemrace_core.modes.garbage import GARBAGE, raise_rows
from gemrace_core.modes.pieces import Piece, Well, draw_bag
from gemrace_core.refusals import Refused
from gemrace_core.stream import Stream

MAX_LETTERS = 400
SHOWN = 4  # the falling piece and the next three
POINTS = (10, 110, 310, 510, 810)  # by the number of rows cleared
ATTACKS = (0, 0, 1, 2, 4)  # likewise
HOLD = "H"
ATTACK_WORTH, BLOCKING_COST = 150, 400  # to a bot


class BlocksSettings(Settings, frozen=True, kw_only=True, tag="blocks"):
    width: Annotated[int, Meta(ge=4, le=16)] = 10
    height: Annotated[int, Meta(ge=4, le=24)] = 20
    target: Target = 3000
    seconds: Seconds = 180
    moves: MoveCount = 5000
    pace_ms: Pace = 100
    garbage: bool = False
    hold: bool = False

    added: ClassVar[Mapping[str, int]] = {"goals": 2, "garbage": 2, "hold": 2}

    @property
    def combat(self) -> Combat | None:
        """Rows wait until every piece that their target can already see has been played."""
        return Combat(wait_moves=SHOWN, fatal_waiting=self.height) if self.garbage else None

    def start(self, seed: str) -> Game:
        return self._game("." * self.width * self.height, *draw_bag(Stream("bag", seed)))

    def position(self, board: str, pieces: str | None = None) -> Game:
        return self._game(board, pieces or "1234", Stream("bag", "unknown"))

    def _game(self, board: str, queue: str, bag: Stream) -> Game:
        return BlocksGame(self.width, board, queue, bag, "" if self.hold else None, self.garbage)


class BlocksGame(Struct, frozen=True, gc=False):
    width: int
    board: str
    queue: str  # the colours of the pieces that have been drawn from the bag
    bag: Stream
    held: str | None = None
    fights: bool = False
    overflowed: bool = False  # whether rows that landed have pushed a block out at the top

    @property
    def pieces(self) -> str:
        return self.queue[:SHOWN]

    @property
    def over(self) -> bool:
        well = Well.of(self.board, self.width)
        return self.overflowed or not well.place(well.enter(self.queue[0]))

    @property
    def precarious(self) -> bool:
        """In a fight, once the stack fills two fifths of the well."""
        return self.fights and 5 * len(self.board.lstrip(".")) > 2 * len(self.board)

    @property
    def burden(self) -> int:
        return self.board.count(GARBAGE) // (self.width - 1)

    def attack(self, move: Move) -> int:
        return ATTACKS[len(self._land(move)[0].full_rows())]

    def fight(self, move: Move, landing: Sequence[Volley]) -> Played:
        played = self.play(move)
        if not landing:
            return played
        assert isinstance(played.game, BlocksGame)
        board, step = raise_rows(played.game.board, self.width, landing)
        game = replace(played.game, board=board, overflowed=bool(step.cleared))
        return Played(game, [*played.steps, step], played.points)

    def play(self, move: Move) -> Played:
        well, bits = self._land(move)
        colour, queue, held = self._draw(move)
        width, cells = self.width, list(self.board)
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

        bag = self.bag
        if len(queue) < SHOWN:
            more, bag = draw_bag(bag)
            queue += more
        step = Step(POINTS[len(rows)], placed=placed, cleared=cleared or (), falls=falls or ())
        game = BlocksGame(width, "".join(cells), queue, bag, held, self.fights)
        return Played(game, [step], step.points)

    def _draw(self, move: Move) -> tuple[str, str, str | None]:
        """The piece that a move plays, and the queue and the hold that it leaves."""
        if self.held is None or move[:1] != HOLD:
            return self.queue[0], self.queue[1:], self.held
        ready = self.held + self.queue[1:]
        return ready[0], ready[1:], self.queue[0]

    def moves(self) -> list[Move]:
        """A path to each place that turning and then shifting reach: no tucks, and no hold."""
        well = Well.of(self.board, self.width)
        entering = well.enter(self.queue[0])
        paths: dict[int, Move] = {}
        for turn in ("", "U", "C", "UU") if not self.over else ():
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
        kept = 34 * (len(rows) - shafts) - 45 * landing - 32 * edges - 93 * ledges - 79 * holes
        return round(kept + (self._threat(len(rows), bits) if self.fights else 0))

    def _threat(self, rows: int, bits: int) -> int:
        """While the stack is low, the last column is kept open for clears that attack."""
        width = self.width
        stack = len(self.board.lstrip(".")) // width
        if rows > 1 or 2 * stack >= len(self.board) // width or GARBAGE in self.board:
            return ATTACK_WORTH * ATTACKS[rows]
        last = ((1 << len(self.board)) - 1) // ((1 << width) - 1) << width - 1
        return -BLOCKING_COST if bits & last else 0

    def _land(self, move: Move) -> tuple[Well, int]:
        """The well with the piece locked in it, and the bits of that piece."""
        well = Well.of(self.board, self.width)
        if self.overflowed or not well.place(well.enter(self.queue[0])):
            raise Refused("illegal_move", "The board is over.")
        if not isinstance(move, str) or len(move) > MAX_LETTERS:
            raise Refused("illegal_move", f"A move is a text of at most {MAX_LETTERS} letters.")
        entering = well.enter(self._draw(move)[0])
        path = move if self.held is None else move.removeprefix(HOLD)
        piece = _follow(well, entering, path) if well.place(entering) else None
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
