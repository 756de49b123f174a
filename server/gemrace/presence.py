"""Who is connected to a room: a passing signal between nodes, never a log entry."""

import asyncio
from contextlib import suppress
from itertools import count
from time import monotonic

import msgspec

from gemrace.audience import Audience, Crowd
from gemrace.rooms import Rooms
from gemrace.store import Store, Unavailable
from gemrace.wire import Parcel
from gemrace_core import messages
from gemrace_core.room import Room

TICK_SECONDS = 0.1
TICKS_IN_A_ROUND = 15  # each room is looked at once a round, and sooner if it stirs
SETTLE_SECONDS = 0.3
"""From a change to telling of it, so that other nodes can answer and changes are gathered."""
LAPSE_SECONDS = 5
"""After this long in silence a node's signal, or a client that asked for presence, is gone."""

_decode = msgspec.msgpack.Decoder(Crowd).decode


class Presence:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self._tell_at: dict[str, float] = {}
        store.hear = self._hear

    def _hear(self, code: str, node: bytes, signal: bytes) -> None:
        if live := self._rooms.live.get(code):
            audience, crowd = live.audience, _decode(signal)
            known = audience.elsewhere.get(node)
            audience.elsewhere[node] = crowd, monotonic() + LAPSE_SECONDS
            if known is None or known[0] != crowd:
                audience.stirred = True

    async def run(self) -> None:
        for tick in count():
            await asyncio.sleep(TICK_SECONDS)
            now, signals = monotonic(), []
            for number, live in enumerate(self._rooms.live.values(), tick):
                audience = live.audience
                if audience.stirred or (number % TICKS_IN_A_ROUND == 0 and audience.members):
                    audience.stirred = False
                    audience.here = _count_heads(audience, now)
                    signals.append((live.code, audience.here))
                    self._tell_at.setdefault(live.code, now + SETTLE_SECONDS)
            for code in [code for code, at in self._tell_at.items() if at <= now]:
                del self._tell_at[code]
                if (due := self._rooms.live.get(code)) and due.room:
                    _tell(due.audience, due.room, now)
            if signals:
                with suppress(Unavailable):
                    await self._store.signal(
                        [(code, msgspec.msgpack.encode(crowd)) for code, crowd in signals]
                    )


def _count_heads(audience: Audience, now: float) -> Crowd:
    heard = [
        member.seated_as
        for member in audience.members
        if not member.wants_presence or now < member.heard + LAPSE_SECONDS
    ]
    return Crowd(frozenset(filter(None, heard)), heard.count(None))


def _tell(audience: Audience, room: Room, now: float) -> None:
    listeners = [member for member in audience.members if member.wants_presence]
    if audience.elsewhere:
        audience.elsewhere = {
            node: signal for node, signal in audience.elsewhere.items() if signal[1] > now
        }
    if not listeners:
        return
    crowds = [audience.here, *(crowd for crowd, _ in audience.elsewhere.values())]
    online = [
        bool(seat and (seat.bot or any(seat.player in crowd.players for crowd in crowds)))
        for seat in room.seats
    ]
    presence = messages.Presence(online, sum(crowd.watching for crowd in crowds))
    parcel = Parcel(presence)
    for member in listeners:
        if member.presence != presence:
            member.presence = presence
            member.link.unsent += parcel.frame(member.binary)
    audience.send()
