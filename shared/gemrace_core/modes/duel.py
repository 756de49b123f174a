"""Duel mode: swap mode in which big clears throw stones at the other board."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta
from msgspec.structs import replace

from gemrace_core.cells import BOMBS, PLAIN, RAINBOW, STONE
from gemrace_core.game import Combat, Game, Move, Played, Step, Volley
from gemrace_core.modes.gems import GemSettings
from gemrace_core.modes.swap import ClutteredSwap, SwapSettings
from gemrace_core.refusals import Refused
from gemrace_core.stream import Stream

ATTACKS = (0, 0, 0, 0, 3, 5, 5, 6, 6, 8, 8, 10)
"""The stones that are sent, by the gems of a move's first step."""
COMBAT = Combat(wait_ms=1000, most_landing=8, fatal_landed=20, fatal_load=40)
STONE_WORTH = 40
"""To a bot, in points: a stone that is sent, or one of its own that is broken."""


class DuelSettings(SwapSettings, frozen=True, kw_only=True, tag="duel"):
    target: Annotated[int, Meta(ge=0, le=0)] = 0
    handicap: Annotated[int, Meta(ge=0, le=3)] = 0
    handicap_seat: Annotated[int, Meta(ge=0, le=1)] = 0

    since: ClassVar[int] = 2

    @property
    def combat(self) -> Combat:
        return replace(COMBAT, handicap=self.handicap, handicap_seat=self.handicap_seat)

    def start(self, seed: str) -> Game:
        game = DuelGame.start(self, seed)
        if COMBAT.overwhelms(game.burden, 0):
            sentence = f"A level has fewer than {COMBAT.fatal_landed} stones, not {game.burden}."
            raise Refused("bad_settings", sentence, None, "bad_value", "level")
        return game

    def position(self, board: str, pieces: str | None = None) -> Game:
        return DuelGame.showing(self, board)


class DuelGame(ClutteredSwap, frozen=True, gc=False):
    columns: Stream = Stream("stones", "")  # where each stone lands

    obstacles: ClassVar[bytes] = bytes([STONE])

    @classmethod
    def showing(cls, settings: GemSettings, board: str, seed: str = "unknown") -> Self:
        return replace(super().showing(settings, board, seed), columns=Stream("stones", seed))

    @property
    def burden(self) -> int:
        return self.board.count(chr(STONE))

    def attack(self, move: Move) -> int:
        return self._attack_of(self.foresee(move))

    def _attack_of(self, steps: list[Step]) -> int:
        gems = sum(self.board[cell] != chr(STONE) for cell in steps[0].cleared)
        return ATTACKS[min(gems, len(ATTACKS) - 1)]

    def play(self, move: Move) -> Played:
        return self.fight(move, ())

    def fight(self, move: Move, landing: Sequence[Volley]) -> Played:
        """Stones that land are one more step, before the board is judged to be stuck."""
        cells, refills, columns = self.exchange(move), self.new_gems(), self.columns
        steps, placed = self.cascade(cells, refills, move), []
        for _ in range(sum(volley.count for volley in landing)):
            column, columns = columns.below(self.grid.width)
            if (cell := self._highest_plain(cells, column)) is not None:
                cells[cell] = STONE
                placed.append((cell, chr(STONE)))
        played = self.settle(cells, refills, [*steps, Step(0, placed=placed)] if placed else steps)
        assert isinstance(played.game, DuelGame)
        return replace(played, game=replace(played.game, columns=columns))

    def _highest_plain(self, cells: bytearray, column: int) -> int | None:
        """In that column or, if it has none, in the next to the right that has one."""
        width = self.grid.width
        for x in (*range(column, width), *range(column)):
            for cell in range(x, len(cells), width):
                if cells[cell] in PLAIN:
                    return cell
        return None

    def stones_broken(self, move: Move) -> int:
        """As far as a player can see it coming."""
        cells = self.exchange(move)
        self.cascade(cells, None, move)
        return self.burden - cells.count(STONE)

    def worth(self, move: Move) -> int:
        cells = self.exchange(move)
        steps = self.cascade(cells, None, move)
        promised = sum(_promise(ord(special)) for step in steps for _, special in step.made)
        stones = self._attack_of(steps) + self.burden - cells.count(STONE) + promised
        return STONE_WORTH * stones + sum(step.points for step in steps) // 4


def _promise(special: int) -> int:
    """About how many stones a special is worth before it fires."""
    return 5 if special == RAINBOW else 3 if special in BOMBS else 2
