"""The connections that are in one room on this node, and sending to them."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from gemrace.net.link import Link
from gemrace.net.wire import Parcel
from gemrace.rooms.fan_out import Courier
from gemrace_core.protocol.messages import Event, Presence
from gemrace_core.room import views
from gemrace_core.room.state import Room

FEW = 8
"""An audience no larger than this is written to at once."""


class Crowd(Struct, frozen=True, array_like=True, gc=False):
    """Who is in a room on one node."""

    players: frozenset[str] = frozenset()
    watching: int = 0


class Member(Protocol):
    link: Link
    binary: bool
    sitting_down: str | None
    wants_presence: bool
    presence: Presence | None  # what it was last told
    heard: float  # when it last sent anything, by the monotonic clock

    @property
    def seated_as(self) -> str | None:
        """The player's id, or None for a spectator."""

    def evict(self) -> None:
        """Leave the room, and say `left`."""


class Audience:
    """What is told or shown is only posted. `send` puts it on its way, in one write for each."""

    __slots__ = ("_courier", "elsewhere", "here", "members", "stir")

    def __init__(self, courier: Courier, stir: Callable[[], None]) -> None:
        self._courier = courier
        self.members: dict[Member, None] = {}
        self.stir = stir  # says that its presence may have changed
        self.here = Crowd()
        self.elsewhere: dict[bytes, tuple[Crowd, float]] = {}  # by node, with when it lapses

    def remove(self, member: Member) -> None:
        del self.members[member]
        self.stir()

    def tell(self, event: Event) -> None:
        parcel = Parcel(event)
        for member in self.members:
            member.link.unsent += parcel.frame(member.binary)

    def send(self) -> None:
        if len(self.members) > FEW:
            self._courier.send_later(member.link for member in self.members if member.link.unsent)
        for member in self.members:
            if member.seated_as or len(self.members) <= FEW:
                member.link.write()

    def show(self, room: Room | None, now: int, only: Member | None = None) -> None:
        """Send the whole room. Whoever has lost their seat, or the room itself, is sent out."""
        self.stir()
        parcels: dict[int | None, Parcel] = {}
        for member in [only] if only else list(self.members):
            player = member.seated_as
            sitter = player or member.sitting_down
            seat = room.seat_of(sitter) if room and sitter else None
            if room is None or (player and seat is None):
                member.evict()
                continue
            if seat not in parcels:
                parcels[seat] = Parcel(views.whole(room, seat, now))
            member.link.unsent += parcels[seat].frame(member.binary)
            if only:
                member.link.write()
