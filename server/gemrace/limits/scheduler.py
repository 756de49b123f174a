"""Sharing the CPU, so that people at a board come first.

Work is either prompt or deferred. Prompt work, which is moves and pings, runs as it comes. All
else is deferred: it waits here, and runs for one short slice in each pass of the event loop. An
address that takes more than its share of prompt time has its prompt work deferred too.

Deferred work is shared evenly among addresses, however much each one asks for. Nothing is refused
here, and no CPU is left idle while somebody waits.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from math import inf
from time import perf_counter
from typing import Generic, TypeVar

from gemrace.limits import caps

SLICE_SECONDS = 0.002
REQUEST_SECONDS = 0.0004
"""What a request is taken to cost, since most of its work is done after it has been let in."""
LONGEST_REST_SECONDS = 0.01
LONGEST_DEBT_SECONDS = 1

Item = TypeVar("Item")

log = logging.getLogger("gemrace")


class Priority(IntEnum):
    """The order among the deferred work of one address."""

    PLAY = 0
    REQUEST = 1
    BULK = 2


class FairQueue(Generic[Item]):
    """Within a priority, an item waits in proportion to its cost, so a cheap one overtakes."""

    __slots__ = ("_clocks", "_heap")
    _arrivals = count()

    def __init__(self) -> None:
        self._heap: list[tuple[Priority, float, int, Item]] = []
        self._clocks = [0.0] * len(Priority)

    def __bool__(self) -> bool:
        return bool(self._heap)

    def push(self, item: Item, cost: float, priority: Priority = Priority.PLAY) -> None:
        heappush(self._heap, (priority, self._clocks[priority] + cost, next(self._arrivals), item))

    def pop(self) -> Item:
        priority, self._clocks[priority], _, item = heappop(self._heap)
        return item


class Account:
    """Whoever work is done for: one address, or the node itself.

    With `rest`, it stands aside after each long job for so many times the job's length, even when
    nobody else wants the CPU.
    """

    __slots__ = ("_grace", "_paid_until", "_scheduler", "_share", "in_line", "jobs", "rest")

    def __init__(self, scheduler: "Scheduler", *, limited: bool = True, rest: float = 0) -> None:
        self.jobs = FairQueue[tuple[Callable[[], object], float]]()
        self.in_line = False
        self.rest = rest
        self._scheduler = scheduler
        self._share, burst = caps.PROMPT_CPU_OF_ADDRESS
        self._grace = burst / self._share if limited else inf
        self._paid_until = 0.0

    def within_share(self, now: float) -> bool:
        """Whether its prompt work may run at once. `now` is from `perf_counter`."""
        return self._paid_until < now + self._grace

    def charge(self, seconds: float, now: float) -> None:
        """Count CPU that went on moves or frames, whether they ran at once or were deferred."""
        paid = (self._paid_until if self._paid_until > now else now) + seconds / self._share
        self._paid_until = paid if paid < now + LONGEST_DEBT_SECONDS else now + LONGEST_DEBT_SECONDS

    def defer(
        self, job: Callable[[], object], priority: Priority, cost: float = 0, later: float = 0
    ) -> None:
        """`cost` is how long the job is likely to take, and `later` how much work it sets off."""
        self.jobs.push((job, later), cost + later, priority)
        if not self.in_line:
            self._scheduler.line_up(self, later)

    async def run(
        self, work: Callable[[], Item], priority: Priority, cost: float = 0, later: float = 0
    ) -> Item:
        """Defer a call and return its result. If the caller is cancelled, it is never made."""
        result: asyncio.Future[Item] = asyncio.get_running_loop().create_future()

        def job() -> None:
            if not result.cancelled():
                try:
                    result.set_result(work())
                except Exception as error:
                    result.set_exception(error)

        self.defer(job, priority, cost, later)
        return await result

    async def admit(self, priority: Priority = Priority.REQUEST) -> None:
        """Wait for a turn to do a little work that cannot be timed, such as asking the store."""
        await self.run(lambda: None, priority, later=REQUEST_SECONDS)

    async def take(self, items: Iterator[Item]) -> list[Item]:
        """As many items as one slice gives: at least one, unless there are no more."""

        def one_slice() -> list[Item]:
            taken, until = [], perf_counter() + SLICE_SECONDS
            for item in items:
                taken.append(item)
                if perf_counter() > until:
                    break
            return taken

        return await self.run(one_slice, Priority.BULK, SLICE_SECONDS)

    async def gather(self, items: Iterable[Item]) -> list[Item]:
        """Like `list(items)`, a slice at a time."""
        gathered, rest = [], iter(items)
        while taken := await self.take(rest):
            gathered += taken
        return gathered


class Scheduler:
    """Runs the deferred jobs of all accounts."""

    def __init__(self) -> None:
        self.spent = 0.0  # seconds that all jobs have taken
        self._accounts = FairQueue[Account]()
        self._running = False
        self._stopped = False

    def line_up(self, account: Account, cost: float) -> None:
        account.in_line = True
        self._accounts.push(account, cost)
        if not self._running:
            self._running = True
            asyncio.get_running_loop().call_soon(self._run_slice)

    def _line_up_again(self, account: Account, cost: float) -> None:
        account.in_line = False
        if account.jobs:
            self.line_up(account, cost)

    def stop(self) -> None:
        self._stopped = True

    def _run_slice(self) -> None:
        loop, used = asyncio.get_running_loop(), 0.0
        if self._stopped:
            return
        while self._accounts and used < SLICE_SECONDS:
            account = self._accounts.pop()
            cost = self._run_job(account)
            used += cost
            if account.rest and cost > SLICE_SECONDS / 2:
                loop.call_later(cost * account.rest, self._line_up_again, account, cost)
            else:
                self._line_up_again(account, cost)
        if used > 3 * SLICE_SECONDS:
            # A job that could not be split ran long. A move takes several passes of the loop, and
            # must not meet another such job in each of them.
            loop.call_later(min(used, LONGEST_REST_SECONDS), self._run_slice)
        elif self._accounts:
            loop.call_soon(self._run_slice)
        else:
            self._running = False

    def _run_job(self, account: Account) -> float:
        (job, later), began = account.jobs.pop(), perf_counter()
        try:
            job()
        except Exception:
            log.exception("a deferred job failed")
        took = perf_counter() - began
        self.spent += took
        return took + later
