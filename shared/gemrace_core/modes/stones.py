"""Swap mode with stones on the board, which fall like gems and are broken by what clears nearby."""

from collections.abc import Sequence

from msgspec.structs import replace

from gemrace_core.game import Gems, Step
from gemrace_core.modes.grid import STONE
from gemrace_core.modes.specials import blasted
from gemrace_core.modes.swap import SwapGame
from gemrace_core.stream import Stream


class StonyGame(SwapGame, frozen=True, gc=False):
    def step(
        self,
        cells: bytearray,
        refills: list[Stream] | None,
        number: int,
        cleared: list[int],
        swapped: Sequence[int] = (),
        fired: Gems = (),
        made: Gems = (),
    ) -> Step:
        """Broken stones are among the step's `cleared`, and score nothing."""
        if STONE not in cells:
            return super().step(cells, refills, number, cleared, swapped, fired, made)
        hit = blasted(self.grid, cells, swapped, fired).union(*map(self.grid.beside, cleared))
        removed = sorted([*cleared, *(cell for cell in hit if cells[cell] == STONE)])
        step = super().step(cells, refills, number, removed, swapped, fired, made)
        return replace(step, points=self.points(len(cleared), number))
