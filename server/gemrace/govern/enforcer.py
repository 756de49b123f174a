"""Carrying out bans and renames on one node: on its sockets, and in rooms and events that are on.

Each step is safe to repeat, so every node takes all of them, and again when it starts.
"""

import logging
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from msgspec import UNSET
from websockets.frames import CloseCode

from gemrace.events.events import Events
from gemrace.govern import survey
from gemrace.govern.actions import term
from gemrace.govern.decrees import Banned, Decree, Renamed, Unbanned
from gemrace.govern.register import Register
from gemrace.limits.scheduler import Priority
from gemrace.lobby.connection import Connection
from gemrace.lobby.quick_match import QuickMatch
from gemrace.rooms.rooms import Rooms
from gemrace.store import Store
from gemrace.store.clock import Clock
from gemrace_core.event import commands as event_commands
from gemrace_core.event import entries as event_entries
from gemrace_core.event.state import Event
from gemrace_core.protocol.messages import Error
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room.entries import Entry, Seated
from gemrace_core.room.state import Room

log = logging.getLogger("gemrace")


def turn_away(connection: Connection, ban: Banned, re: str | None = None) -> None:
    sentence = f"You are banned from this server {term(ban.until)}."
    connection.say(Error("banned", sentence, re, until=ban.until or UNSET))
    connection.link.say_goodbye(CloseCode.POLICY_VIOLATION, "banned")


class Enforcer:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        register: Register,
        connections: Collection[Connection],
        rooms: Rooms,
        events: Events,
        quick_match: QuickMatch,
    ) -> None:
        self._store = store
        self._clock = clock
        self._register = register
        self._connections = connections
        self._rooms = rooms
        self._events = events
        self._quick_match = quick_match
        self._unswept: set[str] = set()  # players whose seats and events are still to be seen to
        register.listeners.append(self._hear)

    def _hear(self, decree: Decree) -> None:
        if not isinstance(decree, Banned | Unbanned | Renamed):
            return
        player, now = decree.player, self._clock.now()
        if now - decree.at < 10_000:  # and so not the history that a node reads as it starts
            log.info("decree in force kind=%s player=%s", type(decree).__name__.lower(), player)
        self._unswept.add(player)
        ban, name = self._register.ban_of(player, now), self._register.names.get(player)
        for connection in [each for each in self._connections if each.place.player == player]:
            if ban:
                turn_away(connection, ban)
            elif name:
                connection.person = connection.who()._replace(name=name)
            connection.push(partial(self._after_requests, connection))

    async def _after_requests(self, connection: Connection) -> None:
        """What it had already sent may have led it to a seat."""
        place = connection.place
        self._unswept.add(place.player)
        if self._register.ban_of(place.player, self._clock.now()):
            await self._quick_match.withdraw(place)
        if place.live and place.seated:
            await self._settle_room(place.live.code, place.player)

    async def sweep(self) -> None:
        """Look through all that is on, since a seat is kept while its player is offline."""
        players, self._unswept = self._unswept, set()
        register, now = self._register, self._clock.now()
        players = {each for each in players if register.ban_of(each, now) or each in register.names}
        try:
            if players:
                await self._sweep(players)
        except BaseException:
            self._unswept |= players
            raise

    async def _sweep(self, players: set[str]) -> None:
        account = self._events.own_account
        for code in {*self._events.live, *await survey.unfinished(self._store.events)}:
            with suppress(Refused):
                event = await self._events.ask(code, account)
                for player in players.intersection(event.entrants):
                    await self._events.ask(code, account, partial(self._in_event, player))
        codes, pause = await survey.unfinished(self._store), partial(account.admit, Priority.BULK)
        async for code, seats in survey.seats_of(self._store, codes, pause):
            for player in players.intersection(seat.player for seat in seats):
                await self._settle_room(code, player)

    async def _settle_room(self, code: str, player: str) -> None:
        with suppress(Refused):
            await self._rooms.ask(code, self._rooms.own_account, partial(self._in_room, player))

    def _in_room(self, player: str, room: Room, now: int) -> list[Entry]:
        number, name = room.seat_of(player), self._register.names.get(player)
        if number is None or room.phase == "ended":
            return []
        if self._register.ban_of(player, now):
            give_up = commands.leave if room.phase == "waiting" else commands.resign
            return give_up(player, room, now)
        seat = room.seats[number]
        if name and seat and seat.name != name and room.phase == "waiting":
            table = room.created.fixture  # which has the name that its event gave it
            return [] if table else [Seated(now, number, player, name, invited=room.invited)]
        return []

    def _in_event(self, player: str, event: Event, now: int) -> list[event_entries.Entry]:
        """A removal is for ever, so whoever is banned for a time only leaves."""
        host, ban = event.created.host, self._register.ban_of(player, now)
        entries = []
        if name := self._register.names.get(player):
            entries += event_commands.rename(host, player, name, event, now)
        if ban and ban.until is None and player != host and event.phase != "ended":
            entries += event_commands.remove(host, player, event, now)
        elif ban:
            entries += event_commands.leave(player, event, now)
        return entries
