"""Stones, crates and keys: what lies on a board of gems without being one."""

from collections.abc import Sequence

from msgspec.structs import replace

from gemrace_core.cells import CRATES, KEY, STONE
from gemrace_core.game import Gems, Step
from gemrace_core.modes.gems import GemGame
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
        step = GemGame.step(self, cells, refills, number, sorted([*cleared, *broken]), made=made)
        points = self.points(len(cleared), number)
        return replace(step, points=points, swapped=swapped, fired=fired, cracked=cracked or ())

    def deliver_keys(self, cells: bytearray, refills: list[Stream] | None) -> Step | None:
        """The step in which the keys that have reached the bottom leave, if any have."""
        keys = [cell for cell in self.grid.bottoms if cells[cell] == KEY]
        if not keys:
            return None
        step = GemGame.step(self, cells, refills, 1, keys)
        return replace(step, points=KEY_POINTS * len(keys))

    def shaft(self, cells: bytearray, bottom: int) -> Sequence[int]:
        """Whatever falls goes behind crates, as it does behind holes."""
        return [cell for cell in self.grid.upwards[bottom] if cells[cell] not in CRATES]
