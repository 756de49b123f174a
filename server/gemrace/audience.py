"""The connections that are in one room on this node, and sending to them."""

from typing import Protocol

from gemrace.wire import Parcel
from gemrace_core import views
from gemrace_core.messages import Event
from gemrace_core.room import Room


class Member(Protocol):
    @property
    def seated_as(self) -> str | None:
        """The player's id, or None for a spectator."""

    def send(self, parcel: Parcel) -> None: ...

    def evict(self) -> None:
        """Leave the room, and say `left`."""


class Audience:
    __slots__ = ("members",)

    def __init__(self) -> None:
        self.members: dict[Member, None] = {}

    def tell(self, event: Event) -> None:
        parcel = Parcel(event)
        for member in self.members:
            member.send(parcel)

    def show(self, room: Room | None, now: int, only: Member | None = None) -> None:
        """Send the whole room. Whoever has lost their seat, or the room itself, is sent out."""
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
