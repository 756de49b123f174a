"""The entries of a room's log, and their stored form.

An entry is stored as a MessagePack array: its tag, then its fields in order. Logs are kept for
ever, so a field may be added only at the end, with a default. Older code ignores such a field,
and it is left out while it has its default.
"""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from gemrace_core.game import Move
from gemrace_core.race import Reason

Kind = Literal["open", "quick", "rematch", "solo", "event"]
GHOST = "ghost"
GhostMoves = Sequence[tuple[int, Move]]
"""All the moves of a ghost, each with its time."""


class Stamped(Struct, frozen=True, array_like=True, gc=False):
    at: int  # Unix milliseconds, by the store's clock


class Fixture(Struct, frozen=True, array_like=True, gc=False):
    """What makes a room a table of an event."""

    event: str
    round: int
    opens_at: int  # when its countdown begins, whoever is ready
    sealed: bool  # other tables have its seed, which stays secret until `Revealed`


class Journey(Struct, frozen=True, array_like=True, gc=False):
    """The level that a solo room is a try at, and the most moves for two stars and for three."""

    level: str
    stars: tuple[int, int]


class Created(Stamped, frozen=True, tag="created"):
    code: str
    rules: int
    settings: dict[str, Any]
    seed: str
    seed_chosen: bool = False
    public: bool = False
    quick: bool = False
    creator: str | None = None
    daily: str | None = None  # the day whose board it is
    series: dict[str, int] | None = None  # each player's wins in the matches that led to it
    previous: str | None = None  # the room whose rematch it is
    warm_up: str | None = None  # the quick-match room in which its player waits meanwhile
    fixture: Fixture | None = None
    solo: bool = False
    journey: Journey | None = None
    bots: bool = False  # whether it comes of the queue of declared bots
    reserved: bool = False  # its seats stay with the players whom it was opened for

    @property
    def kind(self) -> Kind:
        """The first release stored these as flags, so this is the one place that reads them."""
        if self.fixture:
            return "event"
        if self.solo:
            return "solo"
        if self.series is not None:
            return "rematch"
        return "quick" if self.quick else "open"


class Seated(Stamped, frozen=True, tag="seated"):
    seat: int
    player: str
    name: str
    bot: str | None = None  # its strength, or `GHOST`
    ghost_moves: GhostMoves = ()
    invited: bool = False  # came to a waiting quick match by its code
    ghost_score: int | None = None  # where its moves lead
    declared: bool = False  # a client that said in `hello` that it is a bot


class Unseated(Stamped, frozen=True, tag="unseated"):
    seat: int


class Readied(Stamped, frozen=True, tag="ready"):
    seat: int
    ready: bool = True


class Started(Stamped, frozen=True, tag="started"):
    starts_at: int


class Moved(Stamped, frozen=True, tag="m"):
    seat: int
    move: Move


class Ended(Stamped, frozen=True, tag="ended"):
    reason: Reason
    winner: int | None
    t: int


class Rematched(Stamped, frozen=True, tag="rematch"):
    seat: int
    code: str


class Revealed(Stamped, frozen=True, tag="revealed"):
    """The round is over, so the seed is a secret no more."""


Entry = Created | Seated | Unseated | Readied | Started | Moved | Ended | Rematched | Revealed

FIRST_FIELDS: dict[type[Stamped], int] = {Created: 11, Seated: 6}
"""For each kind that has grown, how many fields it has always had."""

_encode = msgspec.msgpack.Encoder().encode
_decoder = msgspec.msgpack.Decoder(Entry)


def pack(entry: Entry) -> bytes:
    if type(entry) not in FIRST_FIELDS:
        return _encode(entry)
    values, kind = list(msgspec.structs.astuple(entry)), type(entry)
    for field in reversed(msgspec.structs.fields(kind)[FIRST_FIELDS[kind] :]):
        if values[-1] != field.default:
            break
        values.pop()
    return _encode((entry.__struct_config__.tag, *values))


def unpack(data: bytes) -> Entry:
    entry: Entry = _decoder.decode(data)
    return entry
