"""The connections that are in one room on this node, and sending to them."""

from typing import Protocol

from msgspec import Struct

from gemrace.limits.allowance import Allowance
from gemrace.net.fan_out import FanOut
from gemrace.net.link import Link
from gemrace.net.wire import Frames
from gemrace_core.protocol.messages import Event, Presence
from gemrace_core.room import views
from gemrace_core.room.state import Room

FEW = 8
"""An audience no larger than this is written to at once. In a larger one, only the players are."""


class Headcount(Struct, frozen=True, array_like=True, gc=False):
    """Who is in a room on one node, and which of its players that node knows to have left."""

    players: frozenset[str] = frozenset()
    watching: int = 0
    gone: frozenset[str] = frozenset()


class Signal(Headcount, frozen=True, array_like=True, gc=False):
    """What one node tells the others of a room.

    Release 1.0.0 takes every signal for a headcount, so a gesture rides at the end of one.
    """

    gesture: bytes | None = None

    @property
    def count(self) -> Headcount:
        return Headcount(self.players, self.watching, self.gone)


NOBODY = Headcount()


class Member(Protocol):
    link: Link
    player: str
    seated: bool  # or else a spectator
    sitting_down: bool  # a spectator who has asked for a seat in this room
    wants_presence: bool
    presence: Presence | None  # what it was last told
    heard: float  # when it last sent anything, by the monotonic clock

    def evict(self) -> None:
        """Leave the room, and say `left`."""


class Audience:
    """`changed` is the node's set of the rooms whose presence may have changed."""

    __slots__ = (
        "_changed",
        "_code",
        "_fan_out",
        "allowances",
        "elsewhere",
        "gone",
        "here",
        "members",
    )

    def __init__(self, code: str, fan_out: FanOut, changed: set[str]) -> None:
        self.members: dict[Member, None] = {}
        self.here = NOBODY
        self.elsewhere: dict[bytes, tuple[Headcount, float]] = {}  # by node, with when it lapses
        self.gone: frozenset[str] = NOBODY.gone  # players who chose to leave after the start
        self.allowances: dict[tuple[int, type], Allowance] | None = None  # for seats' gestures
        self._code = code
        self._fan_out = fan_out
        self._changed = changed

    def add(self, member: Member) -> None:
        self.members[member] = None
        self._changed.add(self._code)

    def remove(self, member: Member) -> None:
        del self.members[member]
        self._changed.add(self._code)

    def has(self, player: str) -> bool:
        """Whether a player was connected to their seat on any node, at the last count."""
        elsewhere = (count for count, _ in self.elsewhere.values())
        return any(player in count.players for count in (self.here, *elsewhere))

    def tell(self, *events: Event) -> None:
        frames, few = Frames(*events), len(self.members) <= FEW
        for member in self.members:
            link = member.link
            if few or member.seated:
                link.send(frames[link.binary])
            else:
                self._fan_out.post(link, frames[link.binary])

    def send(self, member: Member, frames: Frames) -> None:
        """Send one member what many others are being sent too."""
        link = member.link
        if member.seated or len(self.members) <= FEW:
            link.send(frames[link.binary])
        else:
            self._fan_out.post(link, frames[link.binary])

    def show(self, room: Room | None, now: int, only: Member | None = None) -> None:
        """Send the whole room. Whoever has lost their seat, or the room itself, is sent out."""
        self._changed.add(self._code)
        by_seat: dict[int | None, Frames] = {}
        for member in [only] if only else list(self.members):
            sits = member.seated or member.sitting_down
            seat = room.seat_of(member.player) if room and sits else None
            if room is None or (member.seated and seat is None):
                member.evict()
                continue
            if seat not in by_seat:
                by_seat[seat] = Frames(views.whole(room, seat, now))
            self.send(member, by_seat[seat])
