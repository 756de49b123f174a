"""The list of public rooms. A room is on it while a player, or its creator, is connected to it."""

import asyncio
from collections import Counter
from contextlib import suppress
from time import monotonic

import msgspec
from msgspec.structs import replace

from gemrace.limits import caps
from gemrace.lobby.on_demand import OnDemand
from gemrace.logs.live_log import LOADING
from gemrace.rooms.live_room import LiveRoom
from gemrace.rooms.rooms import Rooms
from gemrace.store import Logs
from gemrace.store.clock import Clock
from gemrace_core.protocol.messages import Listing
from gemrace_core.refusals import Refused
from gemrace_core.room import views
from gemrace_core.room.state import Room

SHOWN, CONSIDERED = 100, 200
SCORED = 24
"""So many rooms at the top of the list are kept in memory while their scores are asked for."""

_decode = msgspec.msgpack.Decoder(Listing).decode


class PublicList:
    def __init__(self, store: Logs, clock: Clock, rooms: Rooms, capped: bool) -> None:
        self.loading = OnDemand(self._load_missing)
        self._missing: list[str] = []
        self._store = store
        self._clock = clock
        self._rooms = rooms
        self._capped = capped

    async def listings(self, scores: bool) -> list[Listing]:
        """The newest first. If there are too many, rooms with nobody seated are left out first."""
        found = [_decode(listing) for listing in await self._store.listings(CONSIDERED)]
        kept = sorted(range(len(found)), key=lambda place: not found[place].names)[:SHOWN]
        listings = [found[place] for place in sorted(kept)]
        if not scores:
            return listings
        top = listings[:SCORED]
        self._missing = [each.room for each in top if not self._is_current(each.room)]
        if self._missing:
            await self.loading.want()
        return [*map(self._with_scores, top), *listings[SCORED:]]

    def _is_current(self, code: str) -> bool:
        live = self._rooms.live.get(code)
        return bool(live and (live.audience.members or not live.behind))

    def _folded(self, code: str) -> Room | None:
        live = self._rooms.live.get(code)
        if live is None or live.state is LOADING:
            return None
        live.used = monotonic()
        return live.room

    def _with_scores(self, listing: Listing) -> Listing:
        room = self._folded(listing.room)
        if room is None:
            return listing
        names, players = [seat.name for seat in room.taken], [seat.player for seat in room.taken]
        return replace(
            listing,
            names=names,
            players=players,
            scores=room.race.scores,
            rated=room.rated,
            loads=views.loads(room),
            goals_left=views.goals_left(room),
        )

    async def _load_missing(self) -> None:
        for code in self._missing:
            with suppress(Refused):
                await self._rooms.ask(code, self._rooms.own_account)

    async def review(self) -> None:
        """Take deserted rooms off the list, and keep the others on it."""
        listed = Counter[str]()
        for count, live in enumerate(list(self._rooms.live.values()), 1):
            room = live.room
            if room and room.created.public and room.phase != "ended":
                if address := _host_here(live, room):
                    listed[address] += not room.created.quick
                    hosted = not self._capped or listed[address] <= caps.LISTED_ROOMS_OF_ADDRESS
                    hosted |= room.created.quick
                else:
                    hosted = any(there.players for there, _ in live.audience.elsewhere.values())
                renewing = address is not None and room.phase == "waiting"
                if live.listing.needs_writing(hosted, renewing, self._clock.now()):
                    live.visit()
            if count % 500 == 0:
                await asyncio.sleep(0)


def _host_here(live: LiveRoom, room: Room) -> str | None:
    """The address of someone on this node who hosts the room."""
    for member in live.audience.members:
        if member.seated or member.player == room.created.creator:
            return member.link.address
    return None
