"""The parts of one server, wired together, and the upkeep that they need."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from gemrace.config import Config
from gemrace.limits.quotas import Quotas
from gemrace.limits.slices import Slices
from gemrace.lobby.connection import Connection
from gemrace.lobby.lobby import Lobby
from gemrace.lobby.quick_match import QuickMatch
from gemrace.metrics import Metrics
from gemrace.players.ledger import Ledger
from gemrace.rooms.presence import Presence
from gemrace.rooms.rooms import COMPARE_SECONDS, Rooms
from gemrace.store import Store, Unavailable
from gemrace.store.clock import Clock

OVERDUE_MS = 500
"""How long a deadline is left to the nodes that have someone in the room."""

log = logging.getLogger("gemrace")


class Node:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.clock = Clock(store)
        self.metrics = Metrics()
        self.rooms = Rooms(store, self.clock, self.metrics, round(config.countdown * 1000))
        self.ledger = Ledger(store)
        self.slices = Slices()
        self.quotas = Quotas(bool(config.rate), self.rooms.waits)
        self.lobby = Lobby(store, self.clock, self.rooms, self.slices)
        self.quick_match = QuickMatch(store, self.clock, self.rooms, self.lobby, self.ledger)
        self.presence = Presence(store, self.rooms)
        self.lan_url: str | None = None
        self.connections: set[Connection] = set()
        self.stopping = False
        self._store_answers = True
        self.metrics.connections.set_function(self.connections.__len__)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.rooms.run())
            tasks.create_task(self.presence.run())
            tasks.create_task(self._every(COMPARE_SECONDS, self.rooms.review))
            tasks.create_task(self._every(0.5, self._upkeep))
            tasks.create_task(self._every(1, self._forget_old_matches))
            tasks.create_task(self._every(0.5, self._count_results))
            tasks.create_task(self._every(10, lambda: self.slices.gather(self.quotas.tidy())))

    async def _every(self, seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
        while True:
            try:
                await chore()
            except Exception:  # a damaged record must not take the matches down with it
                log.exception("a chore failed")
            asleep = monotonic()
            await asyncio.sleep(seconds)
            self.metrics.loop_lag.observe(max(0, monotonic() - asleep - seconds))

    async def _upkeep(self) -> None:
        try:
            await self.clock.sync()
            overdue = await self.store.overdue(self.clock.now() - OVERDUE_MS, limit=500)
        except Unavailable as error:
            if self._store_answers:
                log.warning("store unavailable cause=%r", str(error))
            self._store_answers = False
            return
        if not self._store_answers:
            log.info("store available again")
        self._store_answers = True
        for code in overdue:
            self.rooms.load(code)
            self.rooms.wake(code)
        self.quick_match.renew_offers()

    async def _count_results(self) -> None:
        with suppress(Unavailable):
            while await self.ledger.count_some():  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    def kept_since(self) -> int:
        """Matches that ended before this are deleted."""
        days = self.config.keep_days
        return 0 if days is None else self.clock.now() - round(days * 24 * 3600 * 1000)

    async def _forget_old_matches(self) -> None:
        if self.config.keep_days is not None:
            with suppress(Unavailable):
                for code in await self.store.ended(self.kept_since(), limit=1000):
                    await self.store.delete(code)
                    await asyncio.sleep(0)
