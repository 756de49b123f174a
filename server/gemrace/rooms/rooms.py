"""All live rooms of a node, and the one loop that carries their work to the store.

Whatever the rooms want in one turn of the event loop goes in one batch, so the busier a node
is, the less each move costs.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from time import monotonic, perf_counter

from gemrace.limits.slices import SLICE_SECONDS
from gemrace.metrics import Metrics
from gemrace.rooms.audience import Audience
from gemrace.rooms.fan_out import Courier
from gemrace.rooms.live_room import PAGE, LiveRoom
from gemrace.rooms.turn import Ask, Opening
from gemrace.store import Append, Store, Unavailable
from gemrace.store.clock import Clock
from gemrace_core.refusals import Refused
from gemrace_core.room.commands import Command, look
from gemrace_core.room.state import Room

BATCH = 256
RETRY_SECONDS = 0.1
IDLE_SECONDS = 30
COMPARE_SECONDS = 1

LINGER_SECONDS, CROWD = 0.015, 500
"""With a crowd of rooms or more, batches start this far apart; with fewer, so much closer.

A batch costs as much as several moves, and this keeps that from being paid for each of them.
"""

log = logging.getLogger("gemrace")


class Rooms:
    def __init__(self, store: Store, clock: Clock, metrics: Metrics, countdown_ms: int) -> None:
        self.live: dict[str, LiveRoom] = {}
        self.stirred: set[str] = set()  # those whose presence may have changed
        self.stuck = False  # the store is refusing a batch, though it may answer reads
        self._store = store
        self._clock = clock
        self._metrics = metrics
        self._countdown_ms = countdown_ms
        self._courier = Courier()
        self._wanting: dict[LiveRoom, None] = {}
        self._wanted = asyncio.Event()
        store.wake = self.wake
        metrics.rooms.set_function(self.live.__len__)

    def load(self, code: str) -> LiveRoom:
        live = self.live.get(code)
        if live is None:
            audience = Audience(self._courier, partial(self.stirred.add, code))
            live = self.live[code] = LiveRoom(code, self._clock, audience, self._want)
            self._store.follow(code)
        return live

    async def ask(
        self,
        code: str,
        command: Command = look,
        *,
        opening: Opening | None = None,
        stored: Callable[[Room, bool], None] | None = None,
    ) -> Room:
        """Run a command and return the room as it then stands, or raise `Refused`."""
        finished: asyncio.Future[Refused | None] = asyncio.get_running_loop().create_future()
        seen: list[Room] = []

        def keep(room: Room, changed: bool) -> None:
            seen.append(room)
            if stored:
                stored(room, changed)

        def finish(refusal: Refused | None) -> None:
            if not finished.cancelled():
                finished.set_result(refusal)

        self.load(code).submit(Ask(command, finish, keep, opening))
        if refusal := await finished:
            raise Refused(refusal.code, refusal.message)
        return seen[0]

    def waits(self, code: str) -> bool:
        """False if the room is known to have started, or to be deleted or deserted."""
        live = self.live.get(code)
        if live is None or live.room is None:
            return live is None
        room = live.room
        return room.phase == "waiting" and (room.v == 1 or any(not seat.bot for seat in room.taken))

    def wake(self, code: str) -> None:
        if live := self.live.get(code):
            live.behind = True
            self._want(live)

    def _want(self, live: LiveRoom) -> None:
        if self.live.get(live.code) is live:
            self._wanting[live] = None
            self._wanted.set()

    async def run(self) -> None:
        rested = 0.0
        while True:
            if not self._wanting:
                self._wanted.clear()
                await self._wanted.wait()
            await asyncio.sleep(linger if (linger := rested - perf_counter()) > 0.001 else 0)
            rested = perf_counter() + LINGER_SECONDS * min(1, len(self.live) / CROWD)
            batch = list(islice(self._wanting, BATCH))
            if await self._read(batch):
                appends = self._prepare(batch)
                if self._wanting:  # there is more than one batch can take
                    rested = 0
                await self._append(appends)

    async def _read(self, batch: list[LiveRoom]) -> bool:
        cursors = {live: cursor for live in batch if live.behind and (cursor := live.cursor())}
        if not cursors:
            return True
        try:
            pages = await self._store.read(list(cursors.values()), PAGE)
        except Unavailable:
            for live in cursors:
                live.behind = True
            await self._wait_for_store()
            return False
        for live, page in zip(cursors, pages, strict=True):
            live.receive(page)
        return True

    def _prepare(self, batch: list[LiveRoom]) -> dict[LiveRoom, Append]:
        appends = {}
        until = perf_counter() + SLICE_SECONDS
        for live in batch:
            if not live.behind:  # if it was woken during the read, it stays for the next round
                del self._wanting[live]
            else:
                self._wanting[live] = self._wanting.pop(live)
            try:
                if append := live.prepare(self._countdown_ms, until):
                    appends[live] = append
            except Exception as error:  # one unreadable log must not stop all the others
                log.error("room dropped room=%s cause=%r", live.code, error)
                self._drop(live)
            if perf_counter() > until:
                break
        return appends

    async def _append(self, appends: dict[LiveRoom, Append]) -> None:
        """Send the same batch until the answer is definite: a try that timed out may yet land."""
        while appends:
            began = perf_counter()
            try:
                outcomes = await self._store.append(list(appends.values()))
            except Unavailable as error:
                if not self.stuck:
                    log.warning("store takes no appends cause=%r", str(error))
                self.stuck = True
                await self._wait_for_store(*appends)
                continue
            if self.stuck:
                log.info("store takes appends again")
            self.stuck = False
            self._metrics.store_latency.observe(perf_counter() - began)
            moves = 0
            for (live, append), stored in zip(appends.items(), outcomes, strict=True):
                moves += live.conclude(append, stored)
            self._metrics.moves.inc(moves)
            return

    async def _wait_for_store(self, *in_doubt: LiveRoom) -> None:
        for live in [*in_doubt, *self._wanting]:
            live.give_up()
        await asyncio.sleep(RETRY_SECONDS)

    async def review(self) -> None:
        """Compare the rooms in use with the store, since a wake can be lost, and drop idle ones."""
        now, ends = monotonic(), []
        for count, live in enumerate(list(self.live.values()), 1):
            if not live.idle:
                live.used = now
                ends.append((live.code, live.last))
            elif live not in self._wanting and (now - live.used > IDLE_SECONDS or not live.room):
                self._drop(live)
            if count % 500 == 0:
                await asyncio.sleep(0)
        with suppress(Unavailable):
            for code in await self._store.changed(ends):
                self.wake(code)

    def _drop(self, live: LiveRoom) -> None:
        if self.live.get(live.code) is live:
            del self.live[live.code]
            self._wanting.pop(live, None)
            self._store.follow(live.code, False)
            live.abandon()
