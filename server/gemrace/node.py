"""The parts of one server, wired together, and the chores that they need."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic
from typing import Any

from gemrace.alarm import Alarm
from gemrace.config import Config
from gemrace.events.events import Events
from gemrace.events.new_events import NewEvents
from gemrace.events.steward import Steward
from gemrace.govern import reports, roll_call
from gemrace.govern.enforcer import Enforcer
from gemrace.govern.flags import Lookout
from gemrace.govern.forget.duty import Forgetting
from gemrace.govern.naming import Naming
from gemrace.govern.register import Register
from gemrace.health import Health
from gemrace.limits.quotas import Quotas
from gemrace.limits.scheduler import Account, Scheduler
from gemrace.lobby.connection import Connection
from gemrace.lobby.new_rooms import NewRooms
from gemrace.lobby.public_list import PublicList
from gemrace.lobby.quick_match import QuickMatch
from gemrace.lobby.recent_list import RecentList
from gemrace.lobby.tickets import Tickets
from gemrace.metrics import Metrics
from gemrace.players.book import Book
from gemrace.players.ledger import Ledger
from gemrace.players.logins import Logins
from gemrace.players.progress_book import ProgressBook, oldest_ranked
from gemrace.rooms.archive import Archive
from gemrace.rooms.backlog import Backlog
from gemrace.rooms.gestures import Gestures
from gemrace.rooms.presence import PresenceTracker
from gemrace.rooms.rooms import Rooms
from gemrace.store import Damaged, Store, Unavailable
from gemrace.store.clock import Clock

log = logging.getLogger("gemrace")


class Node:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.logins = Logins(config)
        self.clock = clock = Clock(store)
        self.metrics = Metrics()
        self.scheduler = Scheduler()
        countdown_ms, limited = round(config.countdown * 1000), bool(config.rate)
        self.rooms = rooms = Rooms(store, clock, self.scheduler, self.metrics, countdown_ms)
        self.archive = Archive(store, rooms)
        self.presence = PresenceTracker(store, rooms)
        self.gestures = Gestures(store)
        self.register = register = Register(store.books)
        self.naming = Naming(config, register)
        shown = self.naming.shown
        self.ledger = Ledger(store, shown, lambda since: register.banned(clock.now(), since))
        self.progress = ProgressBook(store, self.ledger)
        self.quotas = Quotas(limited, self.scheduler, rooms.waits)
        self.new_rooms = NewRooms(
            store, clock, rooms, self.archive, self.presence, self.quotas, shown
        )
        self.tickets = Tickets(store, rooms)
        self.quick_match = QuickMatch(
            store, clock, rooms, self.new_rooms, self.tickets, self.ledger
        )
        self.events = Events(store.events, clock, self.scheduler, self.metrics, countdown_ms)
        self.new_events = NewEvents(store.events, clock, self.events, self.new_rooms, self.quotas)
        self.steward = Steward(self.events, rooms, clock, Account(self.scheduler, limited=False))
        self.public_list = PublicList(store, clock, rooms, limited)
        self.recent_list = RecentList(store, self.archive, rooms.own_account)
        self.lookout = Lookout(store.books, clock, self.archive, rooms.own_account)
        self.ledger.counted = self.lookout.note
        self.health = Health(store, rooms.batches.refusing)
        self.lan_url: str | None = None
        self.connections: set[Connection] = set()
        self.enforcer = Enforcer(
            store, clock, register, self.connections, rooms, self.events, self.quick_match
        )
        self._roll_calls = roll_call.RollCalls(store.books, self.connections)
        self.forgetting = Forgetting(
            store, self.register, self.connections, rooms, self.events, self.recent_list
        )
        self.stopping = False
        self._online_elsewhere = 0
        self.metrics.connections.set_function(self.connections.__len__)

    async def run(self) -> None:
        chores: list[tuple[float, str, Callable[[], Awaitable[object]]]] = [
            (0.25, "tending events", self.steward.make_rounds),
            (0.25, "honouring tombstones", self.forgetting.honour),
            (0.5, "checking health", self.health.trouble),
            (0.5, "reading decrees", self.register.refresh),
            (0.25, "enforcing decrees", self.enforcer.sweep),
            (
                roll_call.POLL_SECONDS,
                "saying who is online",
                lambda: self._roll_calls.answer(self.clock.now()),
            ),
            (
                60,
                "deleting old reports",
                lambda: reports.drop_old(self.store.books, self.clock.now()),
            ),
            (0.5, "setting the clock", self.clock.sync),
            (0.5, "visiting overdue rooms", self.rooms.visit_overdue),
            (0.5, "renewing offers", self._renew_offers),
            (0.5, "counting results", partial(self._count_results, self.ledger)),
            (0.5, "counting progress", partial(self._count_results, self.progress)),
            (1, "forgetting players", self.forgetting.sweep),
            (1, "looking for flags", self.lookout.look),
            (1, "reviewing rooms", self.rooms.review),
            (1, "reviewing events", self.events.review),
            (1, "reviewing the public list", self.public_list.review),
            (1, "listing recent matches", self.recent_list.refreshing.serve),
            (1, "loading listed rooms", self.public_list.loading.serve),
            (1, "enrolling earlier matches", Backlog(self.store, self.rooms.own_account).work_off),
            (2, "counting players", self._take_census),
            (1, "deleting old matches", self._forget_old_matches),
            (1, "deleting old rankings", self._forget_old_rankings),
            (10, "tidying quotas", lambda: self.rooms.own_account.gather(self.quotas.tidy())),
        ]
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.rooms.batches.run())
                tasks.create_task(self.events.batches.run())
                tasks.create_task(self.presence.run())
                tasks.create_task(self.gestures.run())
                for chore in chores:
                    tasks.create_task(self._every(*chore))
        finally:
            self.steward.stop()
            self.scheduler.stop()

    async def _every(
        self, seconds: float, name: str, chore: Callable[[], Awaitable[object]]
    ) -> None:
        damage = Alarm(f"{name} meets damage", f"{name} works again")
        while True:
            try:
                await chore()
                damage.clear()
            except Damaged as error:
                damage.set(error)
            except Unavailable:
                pass  # `Health` reports it
            except Exception:  # no chore may take the matches down with it
                log.exception("%s failed", name)
            asleep = monotonic()
            await asyncio.sleep(seconds)
            self.metrics.loop_lag.observe(max(0, monotonic() - asleep - seconds))

    async def _renew_offers(self) -> None:
        connections = list(self.connections)
        for first in range(0, len(connections), 1000):
            self.quick_match.renew_offers(connections[first : first + 1000])
            await asyncio.sleep(0)

    async def _count_results(self, book: Book[Any, Any]) -> None:
        while await book.count_some():  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def _take_census(self) -> None:
        self._online_elsewhere = await self.store.census(self.quotas.players)

    @property
    def online(self) -> int:
        """How many players are connected. One who is on two nodes counts twice."""
        return self.quotas.players + self._online_elsewhere

    def kept_since(self) -> int:
        """Matches and events that ended before this are deleted."""
        days = self.config.keep_days
        return 0 if days is None else self.clock.now() - round(days * 24 * 3600 * 1000)

    async def _forget_old_rankings(self) -> None:
        await self.progress.drop_rankings(oldest_ranked(self.clock.now(), self.kept_since()))

    async def _forget_old_matches(self) -> None:
        if self.config.keep_days is None:
            return
        await self.rooms.delete_ended(self.kept_since())
        await self.events.delete_ended(self.kept_since())
