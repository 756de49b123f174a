"""Stones, crates and keys: what lies on a board of gems without being one."""

from collections.abc import Sequence

from msgspec.structs import replace

from gemrace_core.cells import CRATES, HOLE, KEY, STONE
from gemrace_core.game import Gems, Step
from gemrace_core.modes.gems import GemGame
from gemrace_core.modes.grid import grid_of
from gemrace_core.modes.specials import blasted
from gemrace_core.stream import Stream

KEY_POINTS = 100


class Obstacles(GemGame, frozen=True, gc=False):
    """What a game with falling gems is mixed with, if its board has obstacles."""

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
        """What breaks is among the step's `cleared`, and scores nothing."""
        hit = blasted(self.grid, cells, swapped, fired).union(*map(self.grid.beside, cleared))
        broken = [cell for cell in hit if cells[cell] in (STONE, CRATES[0])]
        cracked = [
            (cell, chr(cells[cell] - 1)) for cell in sorted(hit) if cells[cell] in CRATES[1:]
        ]
        for cell, crate in cracked:
            cells[cell] = ord(crate)
        step = self._remove(cells, refills, sorted([*cleared, *broken]), made)
        points = self.points(len(cleared), number)
        return replace(step, points=points, swapped=swapped, fired=fired, cracked=cracked or ())

    def deliver_keys(self, cells: bytearray, refills: list[Stream] | None) -> Step | None:
        """The step in which the keys that have reached the bottom leave, if any have."""
        keys = [cell for cell in self.grid.bottoms if cells[cell] == KEY]
        if not keys:
            return None
        return replace(self._remove(cells, refills, keys), points=KEY_POINTS * len(keys))

    def _remove(
        self, cells: bytearray, refills: list[Stream] | None, removed: list[int], made: Gems = ()
    ) -> Step:
        """Whatever falls goes behind the crates that are left, as it does behind holes."""
        fixed = [cell for cell, held in enumerate(cells) if held == HOLE or held in CRATES]
        falling = grid_of(self.grid.width, self.grid.height, frozenset(fixed) - set(removed))
        return GemGame.step(replace(self, grid=falling), cells, refills, 1, removed, made=made)
