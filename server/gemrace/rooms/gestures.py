"""What a player does that others may see but no log keeps: emotes, and steering a piece."""

import asyncio
from contextlib import suppress

import msgspec

from gemrace.limits import caps
from gemrace.limits.allowance import Allowance
from gemrace.net.wire import Frames
from gemrace.rooms.audience import Audience, Member, Signal
from gemrace.rooms.live_room import LiveRoom
from gemrace.store import Logs, Unavailable
from gemrace_core.protocol.messages import Emote, Gesture, Steered

GATHER_SECONDS = 0.03
MOST_GATHERED = 2000
"""While the store is slow, further gestures stay on this node."""

_decode = msgspec.msgpack.Decoder(Gesture).decode


class Gestures:
    def __init__(self, store: Logs) -> None:
        self._store = store
        self._outbox: list[tuple[str, bytes]] = []
        self._posted = asyncio.Event()

    def make(self, live: LiveRoom, maker: Member, gesture: Gesture) -> bool:
        """Show it to the room on every node. False means that its seat has made too many."""
        audience = live.audience
        if not _allowance(audience, gesture).spend(_cost(audience, gesture)):
            return False
        _show(audience, gesture, maker if isinstance(gesture, Steered) else None)
        if audience.elsewhere and len(self._outbox) < MOST_GATHERED:
            here = audience.here
            signal = Signal(here.players, here.watching, here.gone, msgspec.msgpack.encode(gesture))
            self._outbox.append((live.code, msgspec.msgpack.encode(signal)))
            self._posted.set()
        return True

    async def run(self) -> None:
        while await self._posted.wait():
            self._posted.clear()
            signals, self._outbox = self._outbox, []
            with suppress(Unavailable):
                await self._store.signal(signals)
            await asyncio.sleep(GATHER_SECONDS)


def pass_on(audience: Audience, encoded: bytes) -> None:
    """Show a gesture from another node, unless it is of a kind that only newer nodes know."""
    with suppress(msgspec.DecodeError):
        _show(audience, _decode(encoded), None)


def _allowance(audience: Audience, gesture: Gesture) -> Allowance:
    if audience.allowances is None:
        audience.allowances = {}
    limit = caps.EMOTES_OF_SEAT if isinstance(gesture, Emote) else caps.STEERS_OF_SEAT
    return audience.allowances.setdefault((gesture.seat, type(gesture)), Allowance(*limit))


def _cost(audience: Audience, gesture: Gesture) -> float:
    """A crowd sees a piece move less smoothly, so that it cannot take over the nodes."""
    if isinstance(gesture, Emote):
        return 1
    watching = len(audience.members) + sum(each.watching for each, _ in audience.elsewhere.values())
    return 1 + watching // caps.WATCHERS_FOR_A_STEER


def _show(audience: Audience, gesture: Gesture, but: Member | None) -> None:
    frames = Frames(gesture)
    for member in audience.members:
        if member is not but:
            audience.send(member, frames)
