"""The connections that are in one room on this node, and sending to them."""

from typing import Protocol

from msgspec import Struct

from gemrace.wire import Parcel
from gemrace_core import views
from gemrace_core.messages import Event, Presence
from gemrace_core.room import Room


class Crowd(Struct, frozen=True, array_like=True, gc=False):
    """Who is in a room on one node."""

    players: frozenset[str] = frozenset()
    watching: int = 0


class Member(Protocol):
    wants_presence: bool
    presence: Presence | None  # what it was last told
    heard: float  # when it last sent anything, by the monotonic clock

    @property
    def seated_as(self) -> str | None:
        """The player's id, or None for a spectator."""

    def send(self, parcel: Parcel) -> None: ...

    def evict(self) -> None:
        """Leave the room, and say `left`."""


class Audience:
    __slots__ = ("elsewhere", "here", "members", "stirred")

    def __init__(self) -> None:
        self.members: dict[Member, None] = {}
        self.stirred = False  # its presence may have changed
        self.here = Crowd()
        self.elsewhere: dict[bytes, tuple[Crowd, float]] = {}  # by node, with when it lapses

    def remove(self, member: Member) -> None:
        del self.members[member]
        self.stirred = True

    def tell(self, event: Event) -> None:
        parcel = Parcel(event)
        for member in self.members:
            member.send(parcel)

    def show(self, room: Room | None, now: int, only: Member | None = None) -> None:
        """Send the whole room. Whoever has lost their seat, or the room itself, is sent out."""
        self.stirred = True
        parcels: dict[int | None, Parcel] = {}
        for member in [only] if only else list(self.members):
            player = member.seated_as
            seat = room.seat_of(player) if room and player else None
            if room is None or (player and seat is None):
                member.evict()
                continue
            if seat not in parcels:
                parcels[seat] = Parcel(views.whole(room, seat, now))
            member.send(parcels[seat])
