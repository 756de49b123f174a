"""Swap mode: exchange two gems to make a run, and watch the cascade."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec import Meta

from gemrace_core.cells import BOMBS, COLOUR, GEMS, PLAIN, RAINBOW, SPECIALS, UNDEALT
from gemrace_core.game import Game, Gems, Move, MoveCount, Pace, Played, Seconds, Step, Target
from gemrace_core.modes.gems import GemGame, GemSettings, Scoring, has_obstacles
from gemrace_core.modes.grid import CELL
from gemrace_core.modes.levels import fault
from gemrace_core.modes.obstacles import Obstacles
from gemrace_core.modes.runs import combo_swaps, cover, find_groups, find_runs, matching_swaps
from gemrace_core.modes.specials import fire, is_combo, make, mark_combo
from gemrace_core.refusals import Refused
from gemrace_core.stream import Stream

MAX_STEPS = 50


class SwapSettings(GemSettings, frozen=True, kw_only=True, tag="swap"):
    kinds: Annotated[int, Meta(ge=3, le=8)] = 6
    specials: bool = True
    scoring: Scoring = "cascade"
    target: Target = 4000
    seconds: Seconds = 120
    moves: MoveCount = 5000
    pace_ms: Pace = 250

    has_blasts: ClassVar[bool] = True

    def start(self, seed: str) -> Game:
        return (ClutteredSwap if self.board_since > 1 else SwapGame).start(self, seed)

    def position(self, board: str, pieces: str | None = None) -> Game:
        return (ClutteredSwap if has_obstacles(board) else SwapGame).showing(self, board)


class SwapGame(GemGame, frozen=True, gc=False):
    settings: SwapSettings

    has_specials: ClassVar[bool] = True

    def play(self, move: Move) -> Played:
        cells, refills = self.exchange(move), self.new_gems()
        return self.settle(cells, refills, self.cascade(cells, refills, move))

    def moves(self) -> list[Move]:
        if self.over:
            return []
        grid, cells = self.grid, self.board.encode()
        matching, combos = matching_swaps(grid, cells), combo_swaps(grid, cells)
        pairs = [
            (a, a + apart)
            for axis, apart in enumerate((1, grid.width))
            for a in grid.indexes(matching[axis] | combos[axis])
        ]
        return [[a, b] for a, b in sorted(pairs + [(b, a) for a, b in pairs])]

    def foresee(self, move: Move) -> list[Step]:
        return self.cascade(self.exchange(move), None, move)

    def worth(self, move: Move) -> int:
        steps = self.foresee(move)
        return sum(
            step.points + sum(_promise(ord(special)) for _, special in step.made) for step in steps
        )

    def allowed_colours(self, cells: bytearray, cell: int) -> bytes:
        allowed = PLAIN[: self.settings.kinds]
        for one, other in self.grid.lines[cell]:
            colour = COLOUR[cells[one]]
            if colour and colour == COLOUR[cells[other]]:
                allowed = allowed.replace(PLAIN[colour - 1 : colour], b"")
        return allowed

    def playable(self, cells: bytearray) -> bool:
        grid = self.grid
        return not any(find_runs(grid, cells)) and (
            any(matching_swaps(grid, cells)) or any(combo_swaps(grid, cells))
        )

    def why_undealt(self, cells: bytearray) -> Refused:
        rows, columns = find_runs(self.grid, cells)
        if starts := self.grid.indexes(rows | columns):
            y, x = divmod(starts[0], self.grid.width)
            return fault(x, y, "run_at_start", "three gems of one colour are already in a line")
        for cell, character in enumerate(cells):
            if character == UNDEALT and not self.allowed_colours(cells, cell):
                y, x = divmod(cell, self.grid.width)
                return fault(x, y, "no_colour_fits", "every colour would make three in a line")
        return super().why_undealt(cells)

    def exchange(self, move: Move) -> bytearray:
        """The cells with the two gems exchanged."""
        if self.over:
            raise Refused("illegal_move", "The board is over.")
        if isinstance(move, str) or len(move) != 2:
            raise Refused("illegal_move", "A swap is two cells.")
        a, b = move
        cells = bytearray(self.board, "ascii")
        if not (0 <= a < len(cells) and 0 <= b < len(cells) and self.grid.adjacent(a, b)):
            raise Refused("illegal_move", "The two cells must be next to each other on the board.")
        if cells[a] not in GEMS or cells[b] not in GEMS:
            raise Refused("illegal_move", "Both cells must hold gems.")
        cells[a], cells[b] = cells[b], cells[a]
        return cells

    def cascade(self, cells: bytearray, refills: list[Stream] | None, move: Move) -> list[Step]:
        """Play the steps that follow an exchange."""
        assert not isinstance(move, str)
        grid, down = self.grid, self.grid.down
        a, b = move
        swapped: Sequence[int] = [a, b]
        fired: Gems
        steps = []
        if is_combo(cells[a], cells[b]):
            marked, fired = fire(grid, cells, mark_combo(grid, cells, a, b), spent=swapped)
            steps.append(self.step(cells, refills, 1, marked, swapped, fired))
            swapped = ()
        while len(steps) < MAX_STEPS:
            rows, columns = find_runs(grid, cells)
            if not (rows or columns):
                if not (steps and (delivery := self.deliver_keys(cells, refills))):
                    break
                steps.append(delivery)
                continue
            marked = grid.indexes(cover(rows, CELL) | cover(columns, down))
            made: Gems = ()
            fired = ()
            # Every three in a line has one start, so a larger group shows as cells counted twice.
            if self.settings.specials and len(marked) < 3 * (
                rows.bit_count() + columns.bit_count()
            ):
                made = make(cells, find_groups(grid, rows, columns), swapped)
            for cell in marked:
                if cells[cell] in SPECIALS:
                    marked, fired = fire(grid, cells, marked)
                    break
            steps.append(self.step(cells, refills, len(steps) + 1, marked, swapped, fired, made))
            swapped = ()
        if not steps:
            raise Refused("illegal_move", "That swap makes no run.")
        return steps


class ClutteredSwap(Obstacles, SwapGame, frozen=True, gc=False):
    """Swap mode on a board with obstacles."""


def _promise(special: int) -> int:
    """About what a special will add to the score when it fires."""
    return 150 if special == RAINBOW else 80 if special in BOMBS else 60
