"""A node's part in forgetting: closing sockets, sweeping at leisure, and clearing its memory."""

import asyncio
import logging
from collections.abc import Collection
from time import monotonic

from websockets.frames import CloseCode

from gemrace.events.events import Events
from gemrace.govern.decrees import Decree, Erased
from gemrace.govern.forget import tombstones
from gemrace.govern.register import Register
from gemrace.limits.scheduler import Priority
from gemrace.lobby.connection import Connection
from gemrace.lobby.recent_list import RecentList
from gemrace.rooms.rooms import Rooms
from gemrace.store import Store
from gemrace_core.protocol import messages
from gemrace_core.refusals import Refused
from gemrace_core.room.entries import GHOST

CLAIM = "forgetting"
REST = 3
"""After each piece of a sweep, the node leaves it alone for so many times as long."""
LONGEST_REST_SECONDS = 0.1

log = logging.getLogger("gemrace")


class Forgetting:
    def __init__(
        self,
        store: Store,
        register: Register,
        connections: Collection[Connection],
        rooms: Rooms,
        events: Events,
        recent_list: RecentList,
    ) -> None:
        self._store = store
        self._register = register
        self._connections = connections
        self._rooms = rooms
        self._events = events
        self._recent_list = recent_list
        self._erased: set[str] = set()  # whose names may still be in memory
        self._claimed = self._resumed = 0.0
        register.listeners.append(self._hear)

    async def begin(self, player: str) -> None:
        await tombstones.begin(self._store, self._register, player)
        self._close_sockets()

    def check_hello(self, player: str) -> None:
        """Whatever they stored now would be swept away with the rest."""
        if player in self._register.erasing:
            raise Refused("unavailable", "This player is being forgotten. Please try again soon.")

    async def honour(self) -> None:
        self._close_sockets()
        if erased := self._erased:
            self._erased = set()
            self._clear_memory(erased)

    async def sweep(self) -> None:
        """One node does it, and another starts again if that one dies."""
        if self._register.erasing and await self._store.books.claim([CLAIM]):
            self._claimed = self._resumed = monotonic()
            damaged = await tombstones.finish(
                self._store, self._register, self._pace, patient=False
            )
            await self.honour()
            if damaged:
                log.warning("damaged records may keep a forgotten name in=%r", ", ".join(damaged))

    async def _pace(self) -> None:
        await asyncio.sleep(min(REST * (monotonic() - self._resumed), LONGEST_REST_SECONDS))
        await self._rooms.own_account.admit(Priority.BULK)
        if monotonic() > self._claimed + 0.5:
            self._claimed = monotonic()
            await self._store.books.claim([CLAIM])
        self._resumed = monotonic()

    def _hear(self, decree: Decree) -> None:
        if isinstance(decree, Erased):
            self._erased.add(decree.player)

    def _close_sockets(self) -> None:
        erasing = self._register.erasing
        for connection in list(self._connections) if erasing else ():
            if connection.place.player in erasing and connection.link.open:
                connection.say(messages.Forgotten())
                connection.link.say_goodbye(CloseCode.NORMAL_CLOSURE, "forgotten")

    def _clear_memory(self, players: set[str]) -> None:
        """A log that somebody is in finds out by itself. An idle one has to be told."""
        self._recent_list.forget(players)
        for live in self._rooms.live.values():
            seats = live.room.taken if live.room else []
            if any(seat.player in players or seat.bot == GHOST for seat in seats):
                live.wake()
        for each in self._events.live.values():
            event = each.copy.value
            if event and not players.isdisjoint([event.created.host, *event.entrants]):
                each.wake()
