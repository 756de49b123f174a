"""Who is connected to a room: a passing signal between nodes, never a log entry."""

import asyncio
from contextlib import suppress
from time import monotonic

import msgspec

from gemrace.net.wire import Frames
from gemrace.rooms.audience import Audience, Headcount
from gemrace.rooms.rooms import Rooms
from gemrace.store import Logs, Unavailable
from gemrace_core.protocol import messages
from gemrace_core.room.state import Room

TICK_SECONDS = 0.1
ROUND_TICKS = 15
"""Every room is counted and signalled once in so many ticks, and at the next if it has changed."""
SETTLE_SECONDS = 0.3
"""From a change to telling of it, so that other nodes can answer and changes are gathered."""
LAPSE_SECONDS = 5
"""After this long in silence a node's signal, or a client that asked for presence, is gone."""

_encode = msgspec.msgpack.encode
_decode = msgspec.msgpack.Decoder(Headcount).decode


class PresenceTracker:
    def __init__(self, store: Logs, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self._tell_at: dict[str, float] = {}
        store.hear = self._hear

    def _hear(self, code: str, node: bytes, signal: bytes) -> None:
        if live := self._rooms.live.get(code):
            try:
                audience, count = live.audience, _decode(signal)
            except msgspec.DecodeError:  # a kind of signal that only newer nodes know
                return
            known = audience.elsewhere.get(node)
            audience.elsewhere[node] = count, monotonic() + LAPSE_SECONDS
            if known is None or known[0] != count:
                self._rooms.presence_changed.add(code)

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
        rooms, changed, signals = self._rooms.live, self._rooms.presence_changed, []
        for code in filter(rooms.__contains__, {*codes, *changed}):
            audience = rooms[code].audience
            before = audience.here, len(audience.elsewhere)
            audience.here = _count_heads(audience, now)
            for node in [node for node, (_, lapse) in audience.elsewhere.items() if lapse < now]:
                del audience.elsewhere[node]
            if code in changed or (audience.here, len(audience.elsewhere)) != before:
                self._tell_at.setdefault(code, now + SETTLE_SECONDS)
            if code in changed or audience.members:
                signals.append((code, _encode(audience.here)))
        changed.clear()
        for code in [code for code, at in self._tell_at.items() if at <= now]:
            del self._tell_at[code]
            if (live := rooms.get(code)) and live.room:
                _tell(live.audience, live.room)
        return signals


def _count_heads(audience: Audience, now: float) -> Headcount:
    heard = [
        member.player if member.seated else None
        for member in audience.members
        if not member.wants_presence or now < member.heard + LAPSE_SECONDS
    ]
    return Headcount(frozenset(filter(None, heard)), heard.count(None))


def _tell(audience: Audience, room: Room) -> None:
    listeners = [member for member in audience.members if member.wants_presence]
    if not listeners:
        return
    counts = [audience.here, *(count for count, _ in audience.elsewhere.values())]
    online = [
        bool(seat and (seat.bot or any(seat.player in count.players for count in counts)))
        for seat in room.seats
    ]
    presence = messages.Presence(online, sum(count.watching for count in counts))
    frames = Frames(presence)
    for member in listeners:
        if member.presence != presence:
            member.presence = presence
            audience.send(member, frames)
