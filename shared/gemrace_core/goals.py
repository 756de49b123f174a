"""Goals and ice, in any mode: both are counted from a move's steps, and change no step."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gemrace_core.cells import COLOUR, CRATES, EMPTY, GEMS, HOLE, KEY, STONE
from gemrace_core.game import Game, Goals, Move, Played, Settings, Step

NO_ICE = "."
THINNER = {"2": "1", "1": NO_ICE}
EFFORT_WORTH, LAST_MOVE_WORTH = 100, 100_000
"""To a bot, in points: one gem, layer or hit less to go, and meeting the goals."""
POINTS_WORTH = 4  # how many points are worth one to a bot that has goals


class Quest(Struct, frozen=True, gc=False):
    """A game with its ice, and what it has left to do. It is a `Game` itself."""

    settings: Settings
    game: Game
    ice: str | None  # one character for each cell, like the board
    wanted: Mapping[str, int]  # by colour, how many gems are still to be collected

    @classmethod
    def around(cls, game: Game, settings: Settings) -> "Quest":
        goals = settings.goals
        wanted = {str(colour): count for colour, count in (goals or Goals()).collect.items()}
        return cls(settings, game, settings.first_ice, wanted)

    @property
    def board(self) -> str:
        return self.game.board

    @property
    def pieces(self) -> str | None:
        return self.game.pieces

    @property
    def held(self) -> str | None:
        return self.game.held

    @property
    def precarious(self) -> bool:
        return self.game.precarious

    @property
    def left(self) -> dict[str, int]:
        """How much of each goal is left: by colour, or under `ice`, `stones`, `keys` or `empty`."""
        return _left(self.settings.goals or Goals(), self.board.encode(), self.ice, self.wanted)

    @property
    def met(self) -> bool:
        return self.settings.goals is not None and not any(self.left.values())

    @property
    def over(self) -> bool:
        return self.game.over or self.met

    def moves(self) -> list[Move]:
        return [] if self.met else self.game.moves()

    def play(self, move: Move) -> Played:
        played = self.game.play(move)
        steps, _, ice, wanted = self._follow(played.steps)
        return replace(played, game=Quest(self.settings, played.game, ice, wanted), steps=steps)

    def foresee(self, move: Move) -> list[Step]:
        return self._follow(self.game.foresee(move))[0]

    def worth(self, move: Move) -> int:
        """Mostly how much nearer it brings the goals."""
        goals, worth = self.settings.goals, self.game.worth(move)
        if goals is None:
            return worth
        _, cells, ice, wanted = self._follow(self.game.foresee(move))
        if not any(_left(goals, cells, ice, wanted).values()):
            return LAST_MOVE_WORTH
        before = self._effort(self.board.encode(), self.ice, self.wanted)
        return EFFORT_WORTH * (before - self._effort(cells, ice, wanted)) + worth // POINTS_WORTH

    def _effort(self, cells: bytes, ice: str | None, wanted: Mapping[str, int]) -> int:
        """Like the sum of what is left, but it also counts a crack and a key's way down."""
        goals, width = self.settings.goals, self.settings.width
        assert goals
        effort = sum(_left(goals, cells, ice, wanted).values())
        if goals.stones:
            effort += sum(extra * cells.count(crate) for extra, crate in enumerate(CRATES))
        if goals.keys:
            keys = [cell for cell, held in enumerate(cells) if held == KEY]
            effort += sum(len(cells[cell + width :: width].replace(b"#", b"")) for cell in keys)
        return effort

    def _follow(
        self, steps: Sequence[Step]
    ) -> tuple[list[Step], bytes, str | None, Mapping[str, int]]:
        """The steps with their `thawed`, and the cells, the ice and the gems wanted after them."""
        cells, ice = bytearray(self.board, "ascii"), list(self.ice or "")
        collected, followed = Counter[str](), []
        for step in steps:
            gems = _apply(cells, step)
            collected.update(str(COLOUR[gem]) for gem in gems.values())
            thawed = [cell for cell in gems if ice and ice[cell] != NO_ICE]
            for cell in thawed:
                ice[cell] = THINNER[ice[cell]]
            followed.append(replace(step, thawed=thawed) if thawed else step)
        wanted = {colour: max(0, n - collected[colour]) for colour, n in self.wanted.items()}
        return followed, bytes(cells), "".join(ice) or None, wanted


def _left(goals: Goals, cells: bytes, ice: str | None, wanted: Mapping[str, int]) -> dict[str, int]:
    left = dict(wanted)
    if goals.ice:
        left["ice"] = sum(int(layers) for layers in ice or "" if layers != NO_ICE)
    if goals.stones:
        left["stones"] = sum(map(cells.count, (STONE, *CRATES)))
    if goals.keys:
        left["keys"] = cells.count(KEY)
    if goals.empty:
        left["empty"] = len(cells) - cells.count(EMPTY) - cells.count(HOLE)
    return left


def _apply(cells: bytearray, step: Step) -> dict[int, int]:
    """Change the cells as a step does, and return the gems that it clears, by cell."""
    if step.swapped:
        a, b = step.swapped
        cells[a], cells[b] = cells[b], cells[a]
    for cell, character in step.placed:
        cells[cell] = ord(character)
    gems = {cell: cells[cell] for cell in step.cleared if cells[cell] in GEMS}
    for cell in step.cleared:
        cells[cell] = EMPTY
    for cell, character in (*step.cracked, *step.made):
        cells[cell] = ord(character)
    falling = [(end, cells[start]) for start, end in step.falls]
    for start, _ in step.falls:
        cells[start] = EMPTY
    for cell, held in (*falling, *((cell, ord(gem)) for cell, gem in step.new)):
        cells[cell] = held
    return gems
