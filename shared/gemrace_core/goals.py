"""Goals and ice, in any mode: both are counted from a move's steps, and change no step."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import inf
from operator import mul

from msgspec import Struct
from msgspec.structs import replace

from gemrace_core.cells import COLOUR, CRATES, EMPTY, GEMS, HOLE, KEY, STONE
from gemrace_core.emptying import filled, ways_to_empty
from gemrace_core.game import Game, Goals, Move, Played, Settings, Step
from gemrace_core.refusals import Refused

NO_ICE = "."
THINNER = {"2": "1", "1": NO_ICE}
LAYERS = bytes(b".12".find(cell) % 3 for cell in range(256))
HITS = bytes(CRATES.find(cell) + 1 or cell == STONE for cell in range(256))
ONLY_HOLES = bytes(cell == HOLE for cell in range(256))

# What things are worth to a bot that has goals.
WIN_WORTH, WAY_WORTH, DOUBT_COST, DETOUR_COST = 1_000_000, 200_000, 15_000, 400
GEM_WORTH, ROW_WORTH, HIT_WORTH, WALL_WORTH = 100, 200, 120, 60
SPECIAL_WORTH, STIR_WORTH, CHURN_WORTH = 300, 20, 20


class Outlook(Struct, frozen=True, gc=False):
    steps: list[Step]
    wins: bool
    nearer: int  # in worth
    way: float | None  # further moves that empty the board: `inf` for no way, None if not known


class Quest(Struct, frozen=True, gc=False):
    """A game with its ice, and what it has left to do. It is a `Game` itself."""

    settings: Settings
    game: Game
    ice: str | None  # one character for each cell, like the board
    wanted: Mapping[str, int]  # by colour, how many gems are still to be collected
    moves_left: int

    @classmethod
    def around(cls, game: Game, settings: Settings) -> "Quest":
        goals = settings.goals
        wanted = {str(colour): count for colour, count in (goals or Goals()).collect.items()}
        return cls(settings, game, settings.first_ice, wanted, settings.moves)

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
        if self.met:
            raise Refused("illegal_move", "The board is over.")
        played = self.game.play(move)
        steps, _, ice, wanted = self._follow(played.steps)
        after = Quest(self.settings, played.game, ice, wanted, self.moves_left - 1)
        return replace(played, game=after, steps=steps)

    def foresee(self, move: Move) -> list[Step]:
        return self._follow(self.game.foresee(move))[0]

    def worth(self, move: Move) -> int:
        """Mostly how much nearer it brings the goals. Fresh gems and specials may do so later."""
        if self.settings.goals is None:
            return self.game.worth(move)
        outlook = self.outlook(move)
        if outlook.wins:
            return WIN_WORTH
        steps = outlook.steps
        if self.pieces:  # a stack that is badly kept ends the game
            return outlook.nearer + self.game.worth(move)
        made = "".join(special for step in steps for _, special in step.made)
        promise = SPECIAL_WORTH * (len(made) + made.count("*")) if self.moves_left > 1 else 0
        churn = CHURN_WORTH * sum(len(step.cleared) for step in steps)
        return outlook.nearer + promise + churn + self._stirred(steps) + _prospect(outlook.way)

    def outlook(self, move: Move) -> Outlook:
        """What a player can see that a legal move will do for the goals."""
        goals = self.settings.goals
        assert goals
        steps, cells, ice, wanted = self._follow(self.game.foresee(move))
        before = self._effort(self.board.encode(), self.ice, self.wanted)
        after = self._effort(cells, ice, wanted)
        way: float | None = inf
        if goals.empty:
            way = ways_to_empty(self.settings, self.board, self.moves_left).get(cells.decode())
        return Outlook(steps, not after, before - after, way)

    def _effort(self, cells: bytes, ice: str | None, wanted: Mapping[str, int]) -> int:
        """The worth of all that is still to do. A crack counts, and so does a key's way down."""
        goals, width = self.settings.goals, self.settings.width
        assert goals
        effort = GEM_WORTH * sum(wanted.values())
        if goals.ice and ice:
            reach = _worth_of_hits(width, cells.translate(ONLY_HOLES))
            effort += sum(map(mul, reach, ice.encode().translate(LAYERS)))
        if goals.stones:
            reach = _worth_of_hits(width, cells.translate(ONLY_HOLES))
            effort += sum(map(mul, reach, cells.translate(HITS)))
        if goals.keys:
            keys = (cell for cell, held in enumerate(cells) if held == KEY)
            effort += ROW_WORTH * sum(len(cells[key::width].replace(b"#", b"")) for key in keys)
        if goals.empty:
            effort += GEM_WORTH * filled(cells.decode())
        return effort

    def _stirred(self, steps: Sequence[Step]) -> int:
        """New neighbours for what has to be hit may give the next move a way to hit it."""
        goals, width = self.settings.goals, self.settings.width
        assert goals
        lowest = [-1] * width  # for each column, the lowest row that changes
        for cell in (cell for step in steps for cell in step.cleared):
            lowest[cell % width] = max(lowest[cell % width], cell // width)
        targets = [
            divmod(cell, width)
            for cell, held in enumerate(self.board.encode())
            if (goals.ice and self.ice and self.ice[cell] != NO_ICE)
            or (goals.stones and HITS[held])
            or (goals.keys and held == KEY)
        ]
        near = sum(row >= y for y, x in targets for row in lowest[max(0, x - 1) : x + 2])
        return STIR_WORTH * near // max(1, len(targets))

    def _follow(
        self, steps: Sequence[Step]
    ) -> tuple[list[Step], bytes, str | None, Mapping[str, int]]:
        """The steps with their `thawed`, and the cells, the ice and the gems wanted after them."""
        cells, ice = bytearray(self.board, "ascii"), list(self.ice or "")
        collected, followed = Counter[str](), []
        for step in steps:
            gems = apply_step(cells, step)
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
        left["empty"] = filled(cells.decode())
    return left


def _prospect(way: float | None) -> int:
    if way is None:
        return WAY_WORTH - DOUBT_COST
    return 0 if way == inf else WAY_WORTH - DETOUR_COST * int(way)


@lru_cache(maxsize=64)
def _worth_of_hits(width: int, holes: bytes) -> list[int]:
    """For each cell. Few runs pass along walls and through corners, so a chance there is rare."""
    height = len(holes) // width

    def is_wall(x: int, y: int) -> bool:
        return not (0 <= x < width and 0 <= y < height) or bool(holes[y * width + x])

    sides = ((-1, 0), (1, 0), (0, -1), (0, 1))
    return [
        HIT_WORTH + WALL_WORTH * sum(is_wall(x + dx, y + dy) for dx, dy in sides)
        for y in range(height)
        for x in range(width)
    ]


def apply_step(cells: bytearray, step: Step) -> dict[int, int]:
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
