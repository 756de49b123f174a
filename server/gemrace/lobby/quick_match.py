"""Quick match: pairing strangers, wherever they are connected.

A waiter sits in a room of their own and keeps an offer in the store. A newcomer takes the offer
and sits down there. Two who wait apart, as their ratings differ or after a no-show, are brought
together by a later renewal, which moves the newer one. A waiter may be away in a warm-up, and a
renewal then brings them back once they have been paired.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from gemrace.lobby.connection import Connection
from gemrace.lobby.new_rooms import NewRooms
from gemrace.lobby.place import Place
from gemrace.lobby.tickets import Ticket, Tickets
from gemrace.logs.turn import opening_of
from gemrace.players.identity import new_seed
from gemrace.players.ledger import Ledger
from gemrace.rooms.rooms import Rooms
from gemrace.store import Offer, Store, Unavailable
from gemrace.store.clock import Clock
from gemrace_core.modes import MODES, parse_settings
from gemrace_core.refusals import Refused
from gemrace_core.room import among_bots, commands
from gemrace_core.room.commands import Person, describe
from gemrace_core.room.entries import Created
from gemrace_core.room.state import Room


@dataclass
class Search:
    """One player's search for a seat. It outlasts an attempt that the store cuts short."""

    place: Place
    person: Person
    mode: str
    offered: str = ""  # a room that the store's offers have led to, and that has not been tried
    tried: str = ""  # the last room in which it asked for a seat

    @property
    def pool(self) -> str:
        return among_bots.pool_of(self.mode, self.person.bot)

    def new_room(self, code: str) -> Created:
        bots = self.person.bot
        settings = parse_settings(
            among_bots.settings_of(self.mode) if bots else {"mode": self.mode}
        )
        created = replace(describe(code, settings, new_seed()), public=True, quick=True, bots=bots)
        return replace(created, rules=max(created.rules, among_bots.RULES)) if bots else created


class QuickMatch:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        rooms: Rooms,
        new_rooms: NewRooms,
        tickets: Tickets,
        ledger: Ledger,
    ) -> None:
        self._store = store
        self._clock = clock
        self._rooms = rooms
        self._new_rooms = new_rooms
        self._tickets = tickets
        self._ledger = ledger
        self._renewing: set[Connection] = set()

    async def queue(self, connection: Connection, person: Person, mode: str) -> None:
        parse_settings({"mode": mode})
        await connection.enter(partial(self._search, Search(connection.place, person, mode)))

    async def _search(self, search: Search) -> None:
        async with self._tickets.hold(search.place) as ticket:
            for code in dict.fromkeys((search.tried, ticket.room)):
                if await self._return_to(code, search):
                    ticket.room = code
                    return
            await self._find_seat(search, ticket)

    async def _return_to(self, code: str, search: Search) -> bool:
        """A player has one quick match at a time, so lead them back to one that is still on."""
        place, tickets = search.place, self._tickets
        room = await tickets.unfinished(place, code)
        if room is None:
            return False
        asked_for = room.queued and room.pool == search.pool
        try:
            if not asked_for and await tickets.give_up(place, room):
                return False
            knows_rules = search.person.bot or room.created.rules <= MODES[search.mode].since
            if knows_rules and room.created.bots == search.person.bot:
                await place.enter(code, partial(commands.return_to_seat, place.player), seated=True)
                return True
        except Refused:
            return False
        raise Refused("wrong_phase", "You are playing another rated match.")

    async def _find_seat(self, search: Search, ticket: Ticket) -> None:
        player = search.person.player
        profile = await self._ledger.profile_or_new(player)
        may_rate = partial(profile.may_rate, player, self._clock.now())
        sit_down = partial(commands.take_offer, search.person, may_rate)
        while True:
            code, search.offered = search.offered, ""
            if not code:
                code = await self._pair(search, await self._new_rooms.unused_code(), None)
            ticket.room = search.tried = code
            # An offer is posted before its room is made, so whoever comes first makes it.
            created = search.new_room(code)
            try:
                await search.place.enter(code, sit_down, opening_of(created), seated=True)
            except Refused as refusal:
                if refusal.code not in ("room_full", "unreadable"):
                    raise
            else:
                return

    async def _pair(self, search: Search, room: str, since: int | None) -> str:
        player = search.person.player
        profile = await self._ledger.profile_or_new(player)
        rating, since = profile.skill(search.pool).rating, since or self._clock.now()
        return await self._store.pair(Offer(search.pool, player, room, since, rating))

    def renew_offers(self, connections: Iterable[Connection]) -> None:
        """Keep an offer alive for each waiter among these."""
        for connection in connections:
            place = connection.place
            if (place.queue or place.warm_up) and connection not in self._renewing:
                self._renewing.add(connection)
                connection.push(partial(self._renew, connection))

    async def _renew(self, connection: Connection) -> None:
        self._renewing.discard(connection)
        await connection.link.account.admit()
        place, person, warm_up = connection.place, connection.person, connection.place.warm_up
        try:
            room = await self._queue_behind(warm_up, place) if warm_up else place.queue
            if not (room and person and person.bot == room.created.bots):
                return
            search = Search(place, person, room.race.settings.mode)
            paired = not room.waits_for_opponent_of(place.player)
            if not paired:
                search.offered = await self._pair(search, room.code, room.taken[0].since)
        except Unavailable:
            return
        if search.offered != room.code and place.live:
            place.detach()  # so that it is moved by a `room`, with no `left` before
            await connection.enter(partial(self._move, search, room.code, warm_up))

    async def _queue_behind(self, warm_up: Room, place: Place) -> Room | None:
        """The room that a warm-up waits for. A player who has lost their seat there is sent out."""
        room = await self._tickets.unfinished(place, warm_up.created.warm_up or "")
        if room is None:
            place.evict()
        return room

    async def _move(self, search: Search, code: str, warm_up: Room | None) -> None:
        """If an opponent has come meanwhile, the seat is kept and the search leads back to it."""
        leave = partial(commands.leave_if_alone, search.person.player)
        try:
            await self._rooms.ask(code, search.place.link.account, leave)
        except Refused:
            search.tried = code
        await self._search(search)
        if warm_up and not warm_up.ended:
            with suppress(Unavailable):  # then its bot plays it out
                await self._store.delete(warm_up.code)

    async def withdraw(self, place: Place) -> None:
        """Take back the offer of a waiter who goes, so that nobody is sent to an empty seat."""
        if room := place.queue or place.warm_up:
            with suppress(Unavailable):  # then it lapses by itself
                await self._store.withdraw(room.pool, place.player)
