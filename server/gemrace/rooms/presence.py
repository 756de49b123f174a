"""Who is connected to a room: a passing signal between nodes, never a log entry."""

import asyncio
from contextlib import suppress
from time import monotonic

import msgspec
from msgspec import UNSET, UnsetType

from gemrace.logs.turn import Ask, look
from gemrace.net.wire import Frames
from gemrace.rooms import gestures
from gemrace.rooms.audience import Audience, Headcount, Signal
from gemrace.rooms.live_room import LiveRoom
from gemrace.rooms.rooms import Rooms
from gemrace.store import Logs, Unavailable
from gemrace_core.protocol import messages
from gemrace_core.room.state import Room, Seat

TICK_SECONDS = 0.1
ROUND_TICKS = 15
"""Every room is counted and signalled once in so many ticks, and at the next if it has changed."""
SETTLE_SECONDS = 0.3
"""From a change to telling of it, so that other nodes can answer and changes are gathered."""
LAPSE_SECONDS = 5
"""After this long in silence a node's signal, or a client that asked for presence, is gone."""
LOOK_SECONDS = 2
"""Within this long, every node that has someone in a room has signalled it."""

_encode = msgspec.msgpack.encode
_decode = msgspec.msgpack.Decoder(Signal).decode


class PresenceTracker:
    def __init__(self, store: Logs, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self._tell_at: dict[str, float] = {}
        store.hear = self._hear

    def _hear(self, code: str, node: bytes, signal: bytes) -> None:
        if live := self._rooms.live.get(code):
            try:
                audience, heard = live.audience, _decode(signal)
            except msgspec.DecodeError:  # a kind of signal that only newer nodes know
                return
            if heard.gesture:
                gestures.pass_on(audience, heard.gesture)
                return
            count, known = heard.count, audience.elsewhere.get(node)
            audience.elsewhere[node] = count, monotonic() + LAPSE_SECONDS
            if known is None or known[0] != count:
                audience.gone |= count.gone
                self._rooms.presence_changed.add(code)

    async def absent_opponent(self, room: Room, player: str) -> str | None:
        """The opponent in a rematch that waits, if they are ready and yet connected nowhere."""
        others = [seat for seat in room.taken if seat.player != player and not seat.bot]
        if room.phase != "waiting" or room.created.series is None or not others:
            return None
        other, until = others[0], monotonic() + LOOK_SECONDS
        while other.ready:
            audience = self._rooms.load(room.code).audience
            here = _count_heads(audience, monotonic()).players
            elsewhere = [count.players for count, _ in audience.elsewhere.values()]
            if any(other.player in players for players in (here, *elsewhere)):
                break
            if monotonic() > until:
                return other.player
            await asyncio.sleep(TICK_SECONDS)
        return None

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
            if audience.gone:
                audience.gone = frozenset(each for each in audience.gone if not audience.has(each))
                audience.here = msgspec.structs.replace(audience.here, gone=audience.gone)
            self._follow_partner(rooms[code], now)
            if code in changed or (audience.here, len(audience.elsewhere)) != before:
                self._tell_at.setdefault(code, now + SETTLE_SECONDS)
            if code in changed or audience.members:
                signals.append((code, _encode(audience.here)))
        changed.clear()
        for code in [code for code, at in self._tell_at.items() if at <= now]:
            del self._tell_at[code]
            if live := rooms.get(code):
                partner = rooms.get(_partner_of(live.room))
                _tell(live, partner)
                if partner:
                    _tell(partner, live)
        return signals

    def _follow_partner(self, live: LiveRoom, now: float) -> None:
        code = _partner_of(live.room)
        if code and any(member.wants_presence for member in live.audience.members):
            partner = self._rooms.load(code)
            partner.used = now
            if partner.behind and not partner.awaited:
                partner.submit(Ask(look, lambda *answer: None))


def _partner_of(room: Room | None) -> str:
    """The rematch of a match, or the match that a waiting rematch follows. Or else no code."""
    if room and room.rematch:
        return room.rematch.room
    return room.created.previous or "" if room and room.phase == "waiting" else ""


def _count_heads(audience: Audience, now: float) -> Headcount:
    heard = [
        member.player if member.seated else None
        for member in audience.members
        if not member.wants_presence or now < member.heard + LAPSE_SECONDS
    ]
    return Headcount(frozenset(filter(None, heard)), heard.count(None))


def _tell(live: LiveRoom, partner: LiveRoom | None) -> None:
    audience, room = live.audience, live.room
    listeners = [member for member in audience.members if member.wants_presence]
    if not (listeners and room):
        return
    counts = [audience.here, *(count for count, _ in audience.elsewhere.values())]
    online = [bool(seat and (seat.bot or audience.has(seat.player))) for seat in room.seats]
    rematch: list[messages.Whereabouts] | UnsetType = UNSET
    if room.phase == "waiting" and room.created.previous:
        rematch = [_whereabouts(seat, partner, live) for seat in room.seats]
    elif room.ended and not (partner and partner.room and partner.room.phase != "waiting"):
        rematch = [_whereabouts(seat, live, partner) for seat in room.seats]
    presence = messages.Presence(online, sum(count.watching for count in counts), rematch)
    frames = Frames(presence)
    for member in listeners:
        if member.presence != presence:
            member.presence = presence
            audience.send(member, frames)


def _whereabouts(
    seat: Seat | None, finished: LiveRoom | None, rematch: LiveRoom | None
) -> messages.Whereabouts:
    if seat is None:
        return "gone"
    if seat.bot or (rematch and rematch.audience.has(seat.player)):
        return "waiting"
    if finished and finished.audience.has(seat.player):
        return "deciding"
    unseated = rematch and rematch.room and rematch.room.seat_of(seat.player) is None
    return "gone" if unseated or (finished and seat.player in finished.audience.gone) else "offline"
