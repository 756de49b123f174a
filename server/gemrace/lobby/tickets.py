"""One rated match at a time: every way into one goes through the player's ticket."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from gemrace.lobby.place import Place
from gemrace.rooms.rooms import Rooms
from gemrace.store import Queue, Unavailable
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room.state import Room


@dataclass
class Ticket:
    """The last rated room of a player. Only one connection holds it at a time."""

    room: str


class Tickets:
    def __init__(self, store: Queue, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms

    @asynccontextmanager
    async def hold(self, place: Place) -> AsyncIterator[Ticket]:
        while (room := await self._store.take_ticket(place.player)) is None:
            await asyncio.sleep(0.02)
            await place.link.account.admit()
        ticket = Ticket(room)
        try:
            yield ticket
        except BaseException:
            with suppress(Unavailable):  # it must not stand in for a cancellation or a refusal
                await self._store.return_ticket(place.player, ticket.room)
            raise
        await self._store.return_ticket(place.player, ticket.room)

    @asynccontextmanager
    async def only_in(self, place: Place, code: str) -> AsyncIterator[Ticket]:
        """Around getting ready in a rated room: give up a seat that waits in any other."""
        async with self.hold(place) as ticket:
            other = await self.unfinished(place, ticket.room) if ticket.room != code else None
            if other and not await self.give_up(place, other):
                raise Refused("wrong_phase", "You are playing another rated match.")
            ticket.room = code
            yield ticket

    async def unfinished(self, place: Place, code: str) -> Room | None:
        """That room, if the player still has a seat and a match to play there."""
        if not code or code == place.abandoned:
            return None
        try:
            room = await self._rooms.ask(code, place.link.account)
        except Refused:
            return None
        return room if room.phase != "ended" and room.seat_of(place.player) is not None else None

    async def give_up(self, place: Place, room: Room) -> bool:
        """Free the player's seat. False means that it is too late, as the match has started."""
        leave = partial(commands.leave, place.player)
        room = await self._rooms.ask(room.code, place.link.account, leave)
        await self._store.withdraw(room.pool, place.player)
        return room.seat_of(place.player) is None
