"""Who is connected to a room: a passing signal between nodes, never a log entry."""

import asyncio
from contextlib import suppress
from time import monotonic

import msgspec

from gemrace.net.wire import Parcel
from gemrace.rooms.audience import Audience, Crowd
from gemrace.rooms.rooms import Rooms
from gemrace.store import Store, Unavailable
from gemrace_core.protocol import messages
from gemrace_core.room.state import Room

TICK_SECONDS = 0.1
ROUND_TICKS = 15
"""Every room is counted and signalled once in so many ticks, and at the next if it stirs."""
SETTLE_SECONDS = 0.3
"""From a change to telling of it, so that other nodes can answer and changes are gathered."""
LAPSE_SECONDS = 5
"""After this long in silence a node's signal, or a client that asked for presence, is gone."""

_encode = msgspec.msgpack.encode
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
                audience.stir()

    async def run(self) -> None:
        while True:
            codes = list(self._rooms.live)
            share = max(100, -(-len(codes) // ROUND_TICKS))
            for tick in range(ROUND_TICKS):
                await asyncio.sleep(TICK_SECONDS)
                if signals := self._tick(codes[tick * share : (tick + 1) * share], monotonic()):
                    with suppress(Unavailable):
                        await self._store.signal(signals)

    def _tick(self, codes: list[str], now: float) -> list[tuple[str, bytes]]:
        rooms, stirred, signals = self._rooms.live, self._rooms.stirred, []
        for code in filter(rooms.__contains__, {*codes, *stirred}):
            audience = rooms[code].audience
            before = audience.here, len(audience.elsewhere)
            audience.here = _count_heads(audience, now)
            for node in [node for node, (_, lapse) in audience.elsewhere.items() if lapse < now]:
                del audience.elsewhere[node]
            if code in stirred or (audience.here, len(audience.elsewhere)) != before:
                self._tell_at.setdefault(code, now + SETTLE_SECONDS)
            if code in stirred or audience.members:
                signals.append((code, _encode(audience.here)))
        stirred.clear()
        for code in [code for code, at in self._tell_at.items() if at <= now]:
            del self._tell_at[code]
            if (live := rooms.get(code)) and live.room:
                _tell(live.audience, live.room)
        return signals


def _count_heads(audience: Audience, now: float) -> Crowd:
    heard = [
        member.seated_as
        for member in audience.members
        if not member.wants_presence or now < member.heard + LAPSE_SECONDS
    ]
    return Crowd(frozenset(filter(None, heard)), heard.count(None))


def _tell(audience: Audience, room: Room) -> None:
    listeners = [member for member in audience.members if member.wants_presence]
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
