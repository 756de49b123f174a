"""Looking after the rooms of events: opening them, copying their results, and unsealing them.

Each step does what the event's log says is still to do, and is safe to repeat. So any node can
take over at any moment. A claim in the store only keeps the others from doing the same work.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from time import monotonic
from typing import TypeVar

from gemrace.events.events import Command, Events
from gemrace.limits.scheduler import Account, Priority
from gemrace.logs.live_log import READY, STORING
from gemrace.logs.turn import look, opening_of
from gemrace.rooms.rooms import Rooms
from gemrace.store import Unavailable
from gemrace.store.clock import Clock
from gemrace_core.event import tables, views
from gemrace_core.event.entries import Scored
from gemrace_core.event.state import Event, Table
from gemrace_core.protocol.events import Scores
from gemrace_core.refusals import Refused
from gemrace_core.room import commands, schedule
from gemrace_core.room.state import Room

AT_ONCE = 64
"""How many rooms are asked, or results copied, at a time."""
REST_FOR_A_TABLE = 0.002
"""An event with many tables is looked at less often."""
TRUSTED_SECONDS = 2
"""How long the copy of a room that nobody is in here is believed, unless the room wakes."""

Answer = TypeVar("Answer")

log = logging.getLogger("gemrace")


class Steward:
    def __init__(self, events: Events, rooms: Rooms, clock: Clock, account: Account) -> None:
        self._events = events
        self._rooms = rooms
        self._clock = clock
        self._account = account
        self._tending: dict[str, asyncio.Task[None]] = {}

    async def make_rounds(self) -> None:
        """Renew this node's claims, and look at each event that it is not looking at already."""
        for code in await self._events.claim_overdue(self._clock.now()):
            if code not in self._tending:
                self._tending[code] = asyncio.create_task(self._attend(code))

    def stop(self) -> None:
        for task in self._tending.values():
            task.cancel()

    async def _attend(self, code: str) -> None:
        try:
            with suppress(Refused, Unavailable):  # it is gone, or else it is still overdue
                await self._tend(await self._events.ask(code, self._account))
        except Exception:
            log.exception("tending an event failed event=%s", code)
            await asyncio.sleep(5)
        finally:
            del self._tending[code]

    async def _tend(self, event: Event) -> None:
        event = await self._collect_results(await self._open_tables(event))
        if event.in_round and not event.tables:
            await _for_each(self._reveal, tables.of_round(event))
            event = await self._tell(event, partial(tables.end_round, event.round))
        event = await self._open_tables(event)
        await asyncio.sleep(REST_FOR_A_TABLE * len(event.tables))

    async def _open_tables(self, event: Event) -> Event:
        closed = [table for table in event.tables.values() if not table.called]
        if not closed:
            return event
        shared = None if event.arena else await self._seed(event, closed[0])
        opened = await _for_each(partial(self._open, event, shared), closed)
        codes = list(zip((table.room for table in closed), opened, strict=True))
        ours, taken = [code for code, ok in codes if ok], [code for code, ok in codes if not ok]
        return await self._tell(event, partial(tables.call, ours, taken))

    async def _seed(self, event: Event, table: Table) -> str:
        return await self._account.run(partial(tables.seed_of, event, table), Priority.REQUEST)

    async def _open(self, event: Event, seed: str | None, table: Table) -> bool:
        """False if some other room has the table's code."""
        first = tables.first_entries(event, table, seed or await self._seed(event, table))
        with suppress(Refused):
            room = await self._rooms.ask(table.room, self._account, opening=opening_of(*first))
            return tables.is_room_of(event, table, room)
        return False

    async def _collect_results(self, event: Event) -> Event:
        called = [table for table in event.tables.values() if table.called]
        if not called:
            return event
        rooms = await _for_each(partial(self._look, event), called)
        live = [views.live_table(room) for room in rooms[: views.SHOWN] if room]
        await self._events.show_scores(Scores(event.code, live))
        results = [
            tables.result_of(room) if room else Scored(0, table.room)
            for table, room in zip(called, rooms, strict=True)
            if room is None or room.ended
        ]
        for first in range(0, len(results), AT_ONCE):
            event = await self._tell(event, partial(tables.score, results[first : first + AT_ONCE]))
        return event

    async def _look(self, event: Event, table: Table) -> Room | None:
        """The room as it stands, or None if it is lost."""
        interruption = tables.interruption(event, table)
        if not interruption and (room := self._known(table.room)):
            return room
        with suppress(Refused):
            return await self._rooms.ask(table.room, self._account, interruption or look)
        return None

    def _known(self, code: str) -> Room | None:
        """The room, if this node need not ask the store. One with people in it is up to date."""
        live = self._rooms.live.get(code)
        if live is None or live.room is None or live.state not in (READY, STORING):
            return None
        if live.audience.members:
            return live.room
        deadline = schedule.deadline(live.room)
        quiet = not live.behind and (deadline is None or deadline > self._clock.now())
        return live.room if quiet and monotonic() < live.used + TRUSTED_SECONDS else None

    async def _reveal(self, table: Table) -> None:
        with suppress(Refused):
            await self._rooms.ask(table.room, self._account, commands.reveal)

    async def _tell(self, event: Event, command: Command) -> Event:
        return await self._events.ask(event.code, self._account, command)


async def _for_each(
    work: Callable[[Table], Awaitable[Answer]], tables: Iterable[Table]
) -> list[Answer]:
    answers: list[Answer] = []
    rest = iter(tables)
    while some := list(islice(rest, AT_ONCE)):
        answers += await asyncio.gather(*map(work, some))
    return answers
