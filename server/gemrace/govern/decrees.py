"""The entries of the one log that holds all bans, imposed names and tombstones.

They are stored as a room's entries are, and grow by the same rules.
"""

import msgspec
from msgspec import Struct


class Stamped(Struct, frozen=True, array_like=True, gc=False):
    at: int  # Unix milliseconds, by the store's clock
    player: str


class Banned(Stamped, frozen=True, tag="banned"):
    until: int | None = None


class Unbanned(Stamped, frozen=True, tag="unbanned"):
    pass


class Renamed(Stamped, frozen=True, tag="renamed"):
    """The player has this name, whatever they say in `hello`. None lets them choose again."""

    name: str | None


class Forgotten(Stamped, frozen=True, tag="forgotten"):
    """A tombstone. The player is kept out until `Erased` follows."""


class Erased(Stamped, frozen=True, tag="erased"):
    """Nothing that was stored before this names the player. `at` is that of their tombstone."""


Decree = Banned | Unbanned | Renamed | Forgotten | Erased

pack = msgspec.msgpack.Encoder().encode
unpack = msgspec.msgpack.Decoder(Decree).decode
