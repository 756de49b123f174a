"""When each live log gets its CPU: at once in the next batch, or from the scheduler."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from gemrace.limits.scheduler import SLICE_SECONDS, Account, Priority
from gemrace.logs.live_log import DROPPED, LOADING, READY, STORING, AnyLog

BATCH_SECONDS = 0.005
CROWD = 16
"""With so many in line, one that only has a deadline gives way. A round's tables all share one."""
READ_SECONDS = 0.0003
"""What reading a page of a log is taken to cost."""


class Lanes:
    """`step` does a log's next piece of work, and `hurry` asks for a call of `run_prompt`."""

    def __init__(
        self, own: Account, step: Callable[[AnyLog, float], None], hurry: Callable[[], None]
    ) -> None:
        self.prompt: dict[AnyLog, None] = {}
        self._deferred: dict[AnyLog, tuple[Account, Priority]] = {}
        self._own = own
        self._step = step
        self._hurry = hurry
        self._stepping: AnyLog | None = None

    def want(self, live: AnyLog) -> None:
        state, attended = live.state, live.audience.members
        if state is STORING or state is DROPPED:  # the end of its turn asks again
            return
        gives_way = len(self.prompt) >= CROWD and live.only_due
        if attended and state is not LOADING and live is not self._stepping and not gives_way:
            if not self.prompt:
                self._hurry()
            self.prompt[live] = None
        elif attended:
            self._defer(live, live.payer, Priority.PLAY)
        elif live.awaited:
            self._defer(live, live.payer, Priority.BULK)
        elif live.outdated:
            self._defer(live, self._own, Priority.BULK)

    def run_prompt(self) -> None:
        """Step the logs that people are in, for as long as one batch may take."""
        now = perf_counter()
        end, prompt = now + BATCH_SECONDS, self.prompt
        for live in list(prompt):
            del prompt[live]
            if live.payer.within_share(now):
                now = self._run(live, now)
                if now > end:
                    break
            else:
                self._defer(live, live.payer, Priority.PLAY)

    def _defer(self, live: AnyLog, account: Account, priority: Priority) -> None:
        lane = account, priority
        if self._deferred.get(live) != lane:
            self._deferred[live] = lane
            reading = READ_SECONDS if live.copy.stale else 0
            account.defer(partial(self._run_deferred, live, lane), priority, live.cost, reading)

    def _run_deferred(self, live: AnyLog, lane: tuple[Account, Priority]) -> None:
        if self._deferred.get(live) is lane:  # or else it has been put in another lane since
            del self._deferred[live]
            if not live.idle:
                self._run(live, perf_counter())

    def _run(self, live: AnyLog, began: float) -> float:
        attended = live.audience.members and live.state is READY
        self._stepping = live
        self._step(live, began + SLICE_SECONDS)
        self._stepping = None
        now = perf_counter()
        if attended:
            live.cost = now - began
            live.payer.charge(2 * live.cost, now)  # storing and sending take about as long again
        else:  # the longer it has been at it, the further back in line, so short work ends first
            live.cost += now - began
        return now
