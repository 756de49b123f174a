"""Quick match: pairing strangers, wherever they are connected.

A waiter sits in a room of their own and keeps an offer in the store. A newcomer takes the offer
and sits down there. Two who wait apart, as their ratings differ or after a no-show, are brought
together by a later renewal, which moves the newer one.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from gemrace.lobby.connection import Connection
from gemrace.lobby.lobby import Lobby, describe, opening_of
from gemrace.players.identity import new_seed
from gemrace.players.ledger import Ledger
from gemrace.rooms.rooms import Rooms
from gemrace.store import Offer, Store, Unavailable
from gemrace.store.clock import Clock
from gemrace_core.modes import parse_settings
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room.commands import Person
from gemrace_core.room.state import Room


@dataclass
class Ticket:
    """The last quick-match room of a player. Only one connection holds it at a time."""

    room: str


class QuickMatch:
    def __init__(
        self, store: Store, clock: Clock, rooms: Rooms, lobby: Lobby, ledger: Ledger
    ) -> None:
        self._store = store
        self._clock = clock
        self._rooms = rooms
        self._lobby = lobby
        self._ledger = ledger
        self._renewing: set[Connection] = set()

    async def queue(self, connection: Connection, person: Person, mode: str) -> None:
        parse_settings({"mode": mode})
        async with self._ticket(person.player) as ticket:
            if not await self._return_to(ticket.room, connection, person, mode):
                await self._find_seat(connection, person, mode, ticket)

    @asynccontextmanager
    async def _ticket(self, player: str) -> AsyncIterator[Ticket]:
        while (room := await self._store.take_ticket(player)) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        ticket = Ticket(room)
        try:
            yield ticket
        finally:
            await self._store.return_ticket(player, ticket.room)

    async def _return_to(
        self, code: str, connection: Connection, person: Person, mode: str
    ) -> bool:
        """A player has one quick match at a time, so lead them back to one that is still on."""
        if not code or code == connection.abandoned:
            return False
        try:
            room = await self._rooms.ask(code)
            if room.phase == "waiting" and room.race.settings.mode != mode:
                room = await self._rooms.ask(code, partial(commands.leave, person.player))
                await self._store.withdraw(room.race.settings.mode, person.player)
            if room.phase == "ended" or room.seat_of(person.player) is None:
                return False
            await self._lobby.enter(connection, code, person.player, partial(commands.join, person))
        except Refused as refusal:
            if refusal.code == "unavailable":
                raise
            return False
        return True

    async def _find_seat(
        self, connection: Connection, person: Person, mode: str, ticket: Ticket, code: str = ""
    ) -> None:
        """Sit down in `code`, or wherever the store's offers lead."""
        settings, join = parse_settings({"mode": mode}), partial(commands.take_offer, person)
        while True:
            if not code:
                own = await self._lobby.unused_code()
                code = await self._pair(mode, person, own, self._clock.now())
            ticket.room = code
            # An offer is posted before its room is made, so whoever comes first makes it.
            opening = opening_of(
                replace(describe(code, settings, new_seed()), public=True, quick=True)
            )
            try:
                await self._lobby.enter(connection, code, person.player, join, opening)
            except Refused as refusal:
                if refusal.code != "room_full":
                    raise
                code = ""
            else:
                return

    async def _pair(self, mode: str, person: Person, room: str, since: int) -> str:
        rating = (await self._ledger.profile(person.player)).skill(mode).rating
        return await self._store.pair(Offer(mode, person.player, room, since, rating))

    def renew_offers(self) -> None:
        """Keep an offer alive for each waiter who is connected to this node."""
        for live in self._rooms.live.values():
            if live.room and _is_waiting(live.room):
                for member in list(live.audience.members):
                    if (
                        isinstance(member, Connection)
                        and member.seated_as
                        and member not in self._renewing
                    ):
                        self._renewing.add(member)
                        member.push(partial(self._renew, member))

    async def _renew(self, connection: Connection) -> None:
        self._renewing.discard(connection)
        room, person = connection.live and connection.live.room, connection.person
        if not (room and person and connection.seated_as and _is_waiting(room)):
            return
        mode = room.race.settings.mode
        older = await self._pair(mode, person, room.code, room.taken[0].since)
        if older == room.code:
            return
        async with self._ticket(person.player) as ticket:
            if connection.live is None:
                return
            connection.detach()  # so that it is moved by a `room`, with no `left` before
            try:
                await self._rooms.ask(room.code, partial(commands.leave_if_alone, person.player))
                if ticket.room == room.code or not await self._return_to(
                    ticket.room, connection, person, mode
                ):
                    await self._find_seat(connection, person, mode, ticket, older)
            finally:
                if connection.live is None:  # an opponent came first, or the store failed
                    live = self._rooms.load(room.code)
                    connection.enter(live, person.player)
                    live.owe_room(connection)

    async def withdraw(self, connection: Connection) -> None:
        """Take back the offer of a waiter who goes, so that nobody is sent to an empty seat."""
        room = connection.live and connection.live.room
        if room and connection.seated_as and _is_waiting(room):
            with suppress(Unavailable):  # then it lapses by itself
                await self._store.withdraw(room.race.settings.mode, connection.seated_as)


def _is_waiting(room: Room) -> bool:
    return room.queued and room.phase == "waiting" and len(room.taken) == 1
