"""The one loop that carries the reads and appends of all live logs to the store.

Whatever the logs want in one pass of the event loop goes in one batch, so the busier a node is,
the less each move costs. Whatever goes wrong with one log is kept to that log.
"""

import asyncio
from collections.abc import Callable
from itertools import islice
from time import perf_counter

from gemrace.alarm import Alarm
from gemrace.limits.scheduler import Account
from gemrace.logs.lanes import Lanes
from gemrace.logs.live_log import DROPPED, STORING, AnyLog
from gemrace.logs.log_copy import PAGE
from gemrace.logs.pacing import Pacing
from gemrace.metrics import Metrics
from gemrace.store import Append, Damaged, Logs, Unavailable

READS = 256
RETRY_SECONDS = 0.1


class Batches:
    """`fail` is given each log that cannot go on, and the cause."""

    def __init__(
        self,
        store: Logs,
        own: Account,
        pacing: Pacing,
        metrics: Metrics,
        fail: Callable[[AnyLog, Exception], None],
    ) -> None:
        self.refusing = Alarm("store takes no appends", "store takes appends again")
        self._wanted = asyncio.Event()
        self.lanes = Lanes(own, self._step, self._wanted.set)
        self._store = store
        self._pacing = pacing
        self._metrics = metrics
        self._fail = fail
        self._to_read: dict[AnyLog, None] = {}
        self._reading: dict[AnyLog, None] = {}
        self._to_append: dict[AnyLog, Append] = {}
        self._in_doubt: dict[AnyLog, Append] = {}  # sent, with no definite answer yet
        self._doubting = asyncio.Event()
        self._parked: set[AnyLog] = set()  # they have something to write when that is possible

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._resend())
            while True:
                if self.lanes.prompt or self._to_read or self._to_append:
                    await asyncio.sleep(0)
                else:
                    self._wanted.clear()
                    await self._wanted.wait()
                    if pause := self._pacing.pause():
                        await asyncio.sleep(pause)
                self.lanes.run_prompt()
                if self._to_read:
                    await self._read()
                    self.lanes.run_prompt()
                if self._to_append:
                    appends, self._to_append = self._to_append, {}
                    await self._append(appends)

    def _step(self, live: AnyLog, until: float) -> None:
        if live.state is STORING or live.state is DROPPED or live in self._reading:
            return
        if live.copy.stale and not live.copy.unfolded:
            self._to_read[live] = self._reading[live] = None
        else:
            try:
                append = live.prepare(until)
            except Exception as error:
                self._fail(live, error)
                return
            if append is None:
                return
            self._to_append[live] = append
        self._wanted.set()

    async def _read(self) -> None:
        batch = list(islice(self._to_read, READS))
        for live in batch:
            del self._to_read[live]
        try:
            await self._read_pages(batch)
        except Unavailable:
            for live in batch:
                self._reading.pop(live, None)
                live.copy.stale = True
            await self._wait_for_store(batch)

    async def _read_pages(self, batch: list[AnyLog]) -> None:
        try:
            pages = await self._store.read(
                [(live.code, live.copy.cursor()) for live in batch], PAGE
            )
        except Damaged as error:
            if len(batch) > 1:
                for live in batch:
                    await self._read_pages([live])
            else:
                del self._reading[batch[0]]
                self._fail(batch[0], error)
            return
        for live, page in zip(batch, pages, strict=True):
            del self._reading[live]
            if live.state is not DROPPED:
                live.receive(page)

    async def _append(self, appends: dict[AnyLog, Append]) -> None:
        """While the store refuses writes, none is added to those in doubt, but checks go on."""
        if self._in_doubt:
            for live in [live for live, append in appends.items() if append.writes]:
                del appends[live]
                self._parked.add(live)
                self._guarded(live, live.withdraw_turn)
        try:
            await self._send(appends)
        except Unavailable as error:
            checks = [live for live, append in appends.items() if not append.writes]
            for live in checks:
                del appends[live]
                self._guarded(live, live.withdraw_turn)
            if appends:
                self.refusing.set(error)
                self._in_doubt |= appends
                self._doubting.set()
            await self._wait_for_store([*checks, *appends])

    async def _send(self, appends: dict[AnyLog, Append]) -> None:
        """Take each append out of `appends` once its answer is definite."""
        batch, began = list(appends.items()), perf_counter()
        try:
            outcomes = await self._store.append([append for _, append in batch]) if batch else []
        except Damaged as error:
            for live, append in batch:
                if len(batch) > 1:
                    await self._send({live: append})
                else:
                    self._fail(live, error)
                del appends[live]
            return
        self._metrics.store_latency.observe(perf_counter() - began)
        moves = 0
        for (live, append), stored in zip(batch, outcomes, strict=True):
            del appends[live]
            try:
                if live.state is STORING:
                    moves += live.conclude(append, stored)
            except Exception as error:
                self._fail(live, error)
        self._metrics.moves.inc(moves)

    async def _resend(self) -> None:
        """Send the same appends until the answer is definite: a try that timed out may yet land."""
        while await self._doubting.wait():
            while self._in_doubt:
                await asyncio.sleep(RETRY_SECONDS)
                try:
                    await self._send(self._in_doubt)
                except Unavailable as error:
                    self.refusing.set(error)
                    for live in list(self._in_doubt):
                        self._guarded(live, live.give_up)
            self._doubting.clear()
            self.refusing.clear()
            while self._parked:
                self.lanes.want(self._parked.pop())

    async def _wait_for_store(self, failed: list[AnyLog]) -> None:
        for live in failed:
            self._guarded(live, live.give_up)
        await asyncio.sleep(RETRY_SECONDS)
        for live in failed:
            self.lanes.want(live)

    def _guarded(self, live: AnyLog, act: Callable[[], None]) -> None:
        try:
            if live.state is not DROPPED:
                act()
        except Exception as error:
            self._fail(live, error)
