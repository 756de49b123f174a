"""What the modes with falling gems share: dealing, clearing, falling and stuck boards."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from gemrace_core.cells import EMPTY, HOLE, OBSTACLES, PLAIN, UNDEALT
from gemrace_core.game import Gems, Move, Played, Settings, Step
from gemrace_core.modes.grid import Grid, grid_of
from gemrace_core.modes.levels import check_cells
from gemrace_core.refusals import Refused
from gemrace_core.stream import Stream

DEAL_ATTEMPTS = 100

Length = Annotated[int, Meta(ge=3, le=10)]
Scoring = Literal["cascade", "square"]


class GemSettings(Settings, frozen=True, kw_only=True):
    width: Length = 8
    height: Length = 8
    level: tuple[str, ...] | None = None
    kinds: int
    refill: bool = True
    scoring: Scoring
    deadlock: Literal["shuffle", "end"] = "shuffle"
    ice: tuple[str, ...] | None = None

    added: ClassVar[Mapping[str, int]] = {"goals": 2, "ice": 2}

    @property
    def board_since(self) -> int:
        return 2 if has_obstacles("".join(self.level or ())) else 1

    @property
    def first_ice(self) -> str | None:
        return None if self.ice is None else "".join(self.ice)


def has_obstacles(board: str) -> bool:
    return any(chr(obstacle) in board for obstacle in OBSTACLES)


class GemGame(Struct, frozen=True, gc=False):
    """A board of gems. A mode adds its moves, and says which boards may be dealt."""

    settings: GemSettings
    grid: Grid
    board: str
    refills: Sequence[Stream]  # one for each column
    shuffle: Stream
    over: bool = False

    pieces: ClassVar[None] = None
    held: ClassVar[None] = None
    precarious: ClassVar[bool] = False
    has_specials: ClassVar[bool] = False
    obstacles: ClassVar[bytes] = OBSTACLES  # those that a level may have

    @abstractmethod
    def allowed_colours(self, cells: bytearray, cell: int) -> bytes:
        """The plain gems that a deal may put in `cell`, in rising order."""

    @abstractmethod
    def playable(self, cells: bytearray) -> bool:
        """Whether these cells are not stuck."""

    @abstractmethod
    def play(self, move: Move) -> Played: ...

    @abstractmethod
    def moves(self) -> list[Move]: ...

    @abstractmethod
    def foresee(self, move: Move) -> list[Step]: ...

    @abstractmethod
    def worth(self, move: Move) -> int: ...

    @classmethod
    def start(cls, settings: GemSettings, seed: str) -> Self:
        level = settings.level or ["?" * settings.width] * settings.height
        check_cells(level, settings.kinds, settings.refill, cls.has_specials, cls.obstacles)
        game = cls.showing(settings, "".join(level), seed)
        cells = bytearray(game.board, "ascii")
        dealt, _ = game.deal(cells, bytes([UNDEALT]), Stream("deal", seed))
        if dealt is None:
            raise game.why_undealt(cells)
        return replace(game, board=dealt.decode())

    def why_undealt(self, cells: bytearray) -> Refused:
        """The refusal of a level whose deal has failed. A mode may know of a cell to blame."""
        sentence = "The level cannot be dealt: no deal gave a board that is at rest and has a move."
        return Refused("bad_settings", sentence, None, "no_first_move", "level")

    @classmethod
    def showing(cls, settings: GemSettings, board: str, seed: str = "unknown") -> Self:
        holes = frozenset(i for i, cell in enumerate(board.encode()) if cell == HOLE)
        grid = grid_of(settings.width, settings.height, holes)
        refills = [Stream(f"refill{x}", seed) for x in range(settings.width)]
        return cls(settings, grid, board, refills, Stream("shuffle", seed))

    def deal(
        self, cells: bytearray, characters: bytes, stream: Stream
    ) -> tuple[bytearray | None, Stream]:
        """Deal the cells that hold one of `characters`. The board is None if the deal fails."""
        chosen = [i for i, cell in enumerate(cells) if cell in characters]
        emptied = bytes(EMPTY if cell in characters else cell for cell in cells)
        for _ in range(DEAL_ATTEMPTS):
            attempt = bytearray(emptied)
            for cell in chosen:
                allowed = self.allowed_colours(attempt, cell)
                if not allowed:
                    break
                choice, stream = stream.below(len(allowed))
                attempt[cell] = allowed[choice]
            else:
                if self.playable(attempt):
                    return attempt, stream
        return None, stream

    def new_gems(self) -> list[Stream] | None:
        """The refill streams, for one move to advance; None if nothing drops in."""
        return list(self.refills) if self.settings.refill else None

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
        """Clear, score, make and fall, changing `cells` and `refills`. `cleared` must rise."""
        width, kinds = self.grid.width, self.settings.kinds
        lowest = {}
        for cell in cleared:
            cells[cell] = EMPTY
            lowest[cell % width] = cell
        for cell, special in made:
            cells[cell] = ord(special)

        falls, new = [], []
        for x, bottom in lowest.items():
            column, filled = self.shaft(cells, bottom), 0
            for cell in column:
                if cells[cell] != EMPTY:
                    landing = column[filled]
                    filled += 1
                    if landing != cell:
                        cells[landing], cells[cell] = cells[cell], EMPTY
                        falls.append((cell, landing))
            if refills is not None:
                for cell in column[filled:]:
                    colour, refills[x] = refills[x].below(kinds)
                    gem = cells[cell] = PLAIN[colour]
                    new.append((cell, chr(gem)))

        points = self.points(len(cleared), number)
        return Step(points, swapped, (), cleared, fired, made, falls or (), new or ())

    def shaft(self, cells: bytearray, bottom: int) -> Sequence[int]:
        """A cell and those above it in which something that falls can come to rest."""
        return self.grid.upwards[bottom]

    def deliver_keys(self, cells: bytearray, refills: list[Stream] | None) -> Step | None:
        """Only a board with `Obstacles` has any."""
        return None

    def points(self, gems: int, step: int) -> int:
        return gems * gems if self.settings.scoring == "square" else 10 * gems * step

    def settle(self, cells: bytearray, refills: list[Stream] | None, steps: list[Step]) -> Played:
        """End a move: a stuck board is shuffled, or else it is over."""
        stuck, shuffle, dealt = not self.playable(cells), self.shuffle, None
        if stuck and self.settings.deadlock == "shuffle":
            dealt, shuffle = self.deal(cells, PLAIN, shuffle)
        shuffled = dealt is not None
        game = type(self)(
            self.settings,
            self.grid,
            (dealt or cells).decode(),
            refills or self.refills,
            shuffle,
            over=stuck and not shuffled,
        )
        return Played(game, steps, sum([step.points for step in steps]), shuffled)
