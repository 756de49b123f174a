"""What every mode provides: settings, a game that can be played, and the steps to animate."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Protocol

from msgspec import Meta, Struct

Move = Sequence[int] | str
"""Cell indexes, or in blocks mode the letters that steer the piece."""

Gems = Sequence[tuple[int, str]]
"""Pairs of a cell's index and a cell character."""

Target = Annotated[int, Meta(ge=0, le=1_000_000)]
Seconds = Annotated[int, Meta(ge=1, le=3600)]
MoveCount = Annotated[int, Meta(ge=1, le=5000)]
Pace = Annotated[int, Meta(ge=0, le=2000)]

Colour = Literal["1", "2", "3", "4", "5", "6", "7", "8"]


class Goals(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What has to be done: so many gems of each colour, and all there is of the other things."""

    collect: dict[Colour, Annotated[int, Meta(ge=1, le=9999)]] = {}
    ice: bool = False
    stones: bool = False  # and crates
    keys: bool = False
    empty: bool = False


class Step(Struct, frozen=True, omit_defaults=True, gc=False):
    """One round of clearing and falling. Applying its fields gives the next board."""

    points: int
    swapped: Sequence[int] = ()
    placed: Gems = ()
    cleared: Sequence[int] = ()
    fired: Gems = ()
    made: Gems = ()
    falls: Sequence[tuple[int, int]] = ()
    new: Gems = ()
    cracked: Gems = ()  # crates that were hit and hold, as they now are
    thawed: Sequence[int] = ()  # cells that lose a layer of ice


class Volley(Struct, frozen=True, omit_defaults=True, gc=False):
    """Stones or rows that wait beside a board.

    They can land at the end of its first move whose time is at least `t`, and whose number is at
    least `n`. Rows have their gap in column `gap`.
    """

    count: int
    t: int = 0
    n: int = 0
    gap: int | None = None


class Combat(Struct, frozen=True, kw_only=True, gc=False):
    """How a mode fights. A limit of 0 is no limit."""

    wait_ms: int = 0
    wait_moves: int = 0
    most_landing: int = 0  # after one move
    fatal_landed: int = 0
    fatal_waiting: int = 0
    fatal_load: int = 0  # landed and waiting together
    handicap: int = 0
    handicap_seat: int = 0

    def strength(self, seat: int, attack: int) -> int:
        """An attack, after the handicap."""
        if seat == self.handicap_seat:
            return attack * (4 - self.handicap) // 4
        return attack + self.handicap

    def overwhelms(self, landed: int, waiting: int) -> bool:
        return (
            0 < self.fatal_landed <= landed
            or 0 < self.fatal_waiting <= waiting
            or 0 < self.fatal_load <= landed + waiting
        )


class Game(Protocol):
    """One board. It is immutable, and knows of no clock, seat or score."""

    @property
    def board(self) -> str:
        """One character for each cell, row by row from the top."""

    @property
    def over(self) -> bool:
        """Whether no further move can be played."""

    @property
    def pieces(self) -> str | None:
        """The colours of the falling piece and the next three, in a mode that has pieces."""

    @property
    def held(self) -> str | None:
        """The colour of the piece in the hold, or "", in a game that has a hold."""

    @property
    def precarious(self) -> bool:
        """Whether careless moves alone could soon lose the match."""

    def play(self, move: Move) -> "Played":
        """Play a move, or raise `Refused`."""

    def moves(self) -> list[Move]:
        """List legal moves. Of those that lead to the same board, a mode may list one."""

    def foresee(self, move: Move) -> list[Step]:
        """The steps of a legal move as far as a player can see them coming: no gem drops in."""

    def worth(self, move: Move) -> int:
        """Rate a legal move by what a player can see, never by gems still to come."""


class Played(Struct, frozen=True, gc=False):
    """The outcome of a move."""

    game: Game
    steps: list[Step]
    points: int
    shuffled: bool = False


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="mode"):
    """The settings that all modes share. A mode adds its own, and gives the defaults."""

    width: int
    height: int
    target: Target
    seconds: Seconds
    moves: MoveCount
    pace_ms: Pace
    goals: Goals | None = None

    since: ClassVar[int] = 1
    """The rules version that added this mode."""
    has_blasts: ClassVar[bool] = False
    """Whether gems can be cleared without two others of their colour."""
    added: ClassVar[Mapping[str, int]] = {"goals": 2}
    """The settings that a later rules version added to it, each with that version."""

    @property
    def mode(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def combat(self) -> Combat | None:
        """How moves attack the other board, if they do. The game is then a `Fighter`."""
        return None

    @property
    def board_since(self) -> int:
        """The rules version that added what its first board holds."""
        return 1

    @property
    def first_ice(self) -> str | None:
        """The ice at the start, with one character for each cell."""
        return None

    def start(self, seed: str) -> Game:
        """Deal the first board, or raise `Refused`."""
        raise TypeError("only the settings of a mode can start a game")

    def position(self, board: str, pieces: str | None = None) -> Game:
        """A game that looks like this to a player. What is still to come in it is made up."""
        raise TypeError("only the settings of a mode can show a position")
