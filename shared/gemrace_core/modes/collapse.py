"""Collapse mode: tap a connected group of three or more."""

from typing import Annotated

from msgspec import Meta

from gemrace_core.cells import PLAIN, Cells
from gemrace_core.game import Game, Move, MoveCount, Pace, Played, Seconds, Step, Target
from gemrace_core.modes.gems import GemGame, GemSettings, Scoring, has_obstacles
from gemrace_core.modes.grid import CELL, Grid, plane
from gemrace_core.modes.obstacles import Obstacles
from gemrace_core.refusals import Refused
from gemrace_core.stream import Stream


class CollapseSettings(GemSettings, frozen=True, kw_only=True, tag="collapse"):
    kinds: Annotated[int, Meta(ge=2, le=8)] = 4
    scoring: Scoring = "square"
    target: Target = 0
    seconds: Seconds = 120
    moves: MoveCount = 30
    pace_ms: Pace = 250

    def start(self, seed: str) -> Game:
        return (ClutteredCollapse if self.board_since > 1 else CollapseGame).start(self, seed)

    def position(self, board: str, pieces: str | None = None) -> Game:
        return (ClutteredCollapse if has_obstacles(board) else CollapseGame).showing(self, board)


class CollapseGame(GemGame, frozen=True, gc=False):
    def play(self, move: Move) -> Played:
        cells, refills = bytearray(self.board, "ascii"), self.new_gems()
        return self.settle(cells, refills, self._collapse(cells, refills, move))

    def moves(self) -> list[Move]:
        """The first cell of each group. Any other cell of it gives the same."""
        groups = [] if self.over else _groups(self.grid, self.board.encode())
        return [[cell] for cell in sorted(self.grid.indexes(group)[0] for group in groups)]

    def foresee(self, move: Move) -> list[Step]:
        return self._collapse(bytearray(self.board, "ascii"), None, move)

    def worth(self, move: Move) -> int:
        """Its points, and most of those of the groups that it leaves."""
        cells = bytearray(self.board, "ascii")
        points = sum(step.points for step in self._collapse(cells, None, move))
        left = sum(self.points(group.bit_count(), 1) for group in _groups(self.grid, cells))
        return points + left * 3 // 4

    def allowed_colours(self, cells: bytearray, cell: int) -> bytes:
        return PLAIN[: self.settings.kinds]

    def playable(self, cells: bytearray) -> bool:
        return bool(_joints(self.grid, *_links(self.grid, cells)))

    def _collapse(self, cells: bytearray, refills: list[Stream] | None, move: Move) -> list[Step]:
        if self.over:
            raise Refused("illegal_move", "The board is over.")
        if isinstance(move, str) or len(move) != 1 or not 0 <= move[0] < len(cells):
            raise Refused("illegal_move", "A move is one cell of the board.")
        grid = self.grid
        group = grid.indexes(grid.flood(0xFF << move[0] * CELL, *_links(grid, cells)))
        if len(group) < 3:
            raise Refused("illegal_move", "A group needs three or more gems of one colour.")
        steps = [self.step(cells, refills, 1, group)]
        while delivery := self.deliver_keys(cells, refills):
            steps.append(delivery)
        return steps


class ClutteredCollapse(Obstacles, CollapseGame, frozen=True, gc=False):
    """Collapse mode on a board with obstacles."""


def _links(grid: Grid, cells: Cells) -> tuple[int, int]:
    """Two planes of the cells that have the colour of the next: rightwards, and downwards."""
    colours = plane(cells)
    return colours & colours >> CELL & grid.has_right, colours & colours >> grid.down


def _joints(grid: Grid, right: int, down: int) -> int:
    """The cells with two neighbours of their colour. Each group of three or more has one."""
    left, up = right << CELL, down << grid.down
    return left & right | up & down | (left | right) & (up | down)


def _groups(grid: Grid, cells: Cells) -> list[int]:
    """A plane for each group of three or more."""
    links = _links(grid, cells)
    groups, left = [], _joints(grid, *links)
    while left:
        groups.append(grid.flood(left & -left, *links))
        left &= ~groups[-1]
    return groups
