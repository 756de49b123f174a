"""The entries of an event's log, and their stored form, which grows as that of a room does."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from gemrace_core.protocol.requests import Format
from gemrace_core.race import Reason
from gemrace_core.room.entries import Stamped

FORMAT_VERSION = 1

Attendance = Literal["present", "absent", "resting", "removed"]
"""Only those who are `present` are paired. A player chooses to rest, but is found absent."""


class Options(Struct, frozen=True, array_like=True):
    """What the host may change at any time."""

    locked: bool = False
    made_up: bool = False
    paused: bool = False
    final: bool = False


class Pairing(Struct, frozen=True, array_like=True):
    room: str
    players: tuple[str, str]


class Created(Stamped, frozen=True, tag="event"):
    version: int
    code: str
    host: str
    name: str
    format: Format
    length: int  # in rounds, or for an arena in minutes
    break_seconds: int
    rules: int
    settings: dict[str, Any]
    secret: str  # from which its seeds and its rooms' codes follow
    spare_seed: str  # one that is known to deal a board
    options: Options = Options()
    starts_at: int | None = None  # if it starts by itself
    public: bool = False


class Joined(Stamped, frozen=True, tag="joined"):
    """`alias` stands for `name` while only made-up names are allowed."""

    player: str
    name: str
    alias: str
    attendance: Attendance = "present"
    named_by_host: bool = False
    declared: bool = False  # as a bot


class Renamed(Stamped, frozen=True, tag="renamed"):
    player: str
    name: str
    by_host: bool


class Marked(Stamped, frozen=True, tag="marked"):
    player: str
    attendance: Attendance


class Configured(Stamped, frozen=True, tag="configured"):
    options: Options


class Started(Stamped, frozen=True, tag="started"):
    pass


class Paired(Stamped, frozen=True, tag="paired"):
    """It fixes the codes of rooms that do not exist yet, so any node can open them."""

    round: int
    tables: list[Pairing]


class Recoded(Stamped, frozen=True, tag="recoded"):
    """The code of a table turned out to be that of some other room."""

    room: str
    code: str


class Called(Stamped, frozen=True, tag="called"):
    """These rooms are open, and their players are told."""

    rooms: list[str]


class Scored(Stamped, frozen=True, tag="scored"):
    """The result of a table. It has no `reason` if its room was deleted or cannot be read."""

    room: str
    reason: Reason | None = None
    winner: int | None = None
    scores: tuple[int, int] = (0, 0)
    absent: tuple[bool, bool] = (False, False)


class RoundEnded(Stamped, frozen=True, tag="round_ended"):
    """Every table has a result, and has given away its seed."""


class Closed(Stamped, frozen=True, tag="closed"):
    """Nobody is paired any more. If it is `early`, the matches that are on are stopped."""

    early: bool


class Ended(Stamped, frozen=True, tag="ended"):
    pass


class Repeated(Stamped, frozen=True, tag="repeated"):
    code: str


Entry = (
    Created
    | Joined
    | Renamed
    | Marked
    | Configured
    | Started
    | Paired
    | Recoded
    | Called
    | Scored
    | RoundEnded
    | Closed
    | Ended
    | Repeated
)

pack = msgspec.msgpack.Encoder().encode
unpack = msgspec.msgpack.Decoder(Entry).decode
