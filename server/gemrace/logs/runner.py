"""All live logs of one kind on a node: asking them, and loading and dropping them."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Generic, TypeVar

from gemrace.limits.scheduler import Account, Priority, Scheduler
from gemrace.logs.batches import Batches
from gemrace.logs.kind import Entry, Kind, Value
from gemrace.logs.live_log import LOADING, UNAVAILABLE, AnyLog
from gemrace.logs.pacing import Pacing
from gemrace.logs.turn import Ask, Opening, look
from gemrace.metrics import Metrics
from gemrace.store import Damaged, Logs, Unavailable
from gemrace_core.refusals import Refused
from gemrace_core.room.state import NewerRoom

IDLE_SECONDS = 30
NEW_VISITS = 200
"""How many more overdue logs are taken on at a time."""
BROKEN_SECONDS = 600
"""How long a log that has failed is neither visited nor logged again."""
OWN_REST = 3
"""Work that nobody waits for takes at most a quarter of the CPU."""

log = logging.getLogger("gemrace")


Live = TypeVar("Live", bound=AnyLog)


class Runner(ABC, Generic[Value, Live]):
    def __init__(
        self, kind: Kind[Value], store: Logs, scheduler: Scheduler, metrics: Metrics
    ) -> None:
        self.kind = kind
        self.live: dict[str, Live] = {}
        self.own_account = Account(scheduler, rest=OWN_REST)
        pacing = Pacing(self.live, scheduler)
        self.batches = Batches(store, self.own_account, pacing, metrics, self._fail)
        self._store = store
        self._broken: dict[str, float] = {}  # until when
        self._undeletable: set[str] = set()
        self._overdue = 0  # how many there were at the last look
        store.wake, store.deliver = self.wake, self._deliver

    @abstractmethod
    def _new(self, code: str) -> Live: ...

    def load(self, code: str) -> Live:
        live = self.live.get(code)
        if live is None:
            live = self.live[code] = self._new(code)
            self._store.follow(code)
        return live

    async def ask(
        self,
        code: str,
        account: Account,
        command: Callable[[Value, int], Sequence[Entry]] = look,
        *,
        opening: Opening | None = None,
        then: Callable[[Value, bool], None] | None = None,
    ) -> Value:
        """Run a command and return the state after it, or raise `Refused` or `Unavailable`.

        `then` is given the state and whether it changed, before the log sends anything further.
        Cancelling withdraws the command, unless its turn is with the store already.
        """
        answered: asyncio.Future[Value | Refused] = asyncio.get_running_loop().create_future()

        def done(outcome: Value | Refused, changed: bool) -> None:
            if not answered.cancelled():
                answered.set_result(outcome)
                if then and not isinstance(outcome, Refused):
                    then(outcome, changed)

        live, ask = self.load(code), Ask(command, done, opening)
        live.used = monotonic()
        if not live.audience.members:
            live.payer = account
        live.submit(ask)
        try:
            outcome = await answered
        finally:
            ask.done = None
        if outcome is UNAVAILABLE:
            raise Unavailable(UNAVAILABLE.message)
        if isinstance(outcome, Refused):
            raise Refused(
                outcome.code, outcome.message, outcome.cell, outcome.cause, outcome.setting
            )
        return outcome

    def wake(self, code: str) -> None:
        if live := self.live.get(code):
            live.wake()

    def _deliver(self, code: str, last: bytes, records: list[bytes]) -> bool:
        live = self.live.get(code)
        return bool(live and live.audience.members and live.deliver(last, records))

    async def claim_overdue(self, before: int) -> list[str]:
        """The logs whose deadline had passed by then, and which no other node has taken on."""
        overdue = await self._store.overdue(before, self._overdue + NEW_VISITS)
        self._overdue = len(overdue)
        codes = [code for code in overdue if code not in self._broken]
        return await self._store.claim(codes) if codes else []

    async def review(self) -> None:
        """Compare the logs in use with the store, since a wake can be lost, and drop idle ones."""
        now, ends = monotonic(), []
        self._broken = {code: until for code, until in self._broken.items() if until > now}
        for count, live in enumerate(list(self.live.values()), 1):
            if live.audience.members:
                live.used = now
                ends.append((live.code, live.copy.last))
            elif live.idle and (
                live.state is LOADING or not live.copy.value or now > live.used + IDLE_SECONDS
            ):
                self._drop(live, UNAVAILABLE)
            if count % 500 == 0:
                await asyncio.sleep(0)
        for code in await self._store.changed(ends):
            self.wake(code)

    async def delete_ended(self, before: int) -> None:
        for code in await self._store.ended(before, 1000 + len(self._undeletable)):
            if code not in self._undeletable:
                await self.own_account.admit(Priority.BULK)
                try:
                    await self._store.delete(code)
                except Damaged as error:
                    self._undeletable.add(code)
                    self.report(code, error)

    def report(self, code: str, error: Exception) -> Refused:
        """Log that a log cannot be read, unless that is known, and give the refusal for it."""
        noun = self.kind.noun
        if isinstance(error, NewerRoom):
            level, sentence = logging.WARNING, f"This {noun} needs a newer version of the server."
        else:
            level, sentence = logging.ERROR, f"This {noun} cannot be read."
        if code not in self._broken:
            self._broken[code] = monotonic() + BROKEN_SECONDS
            log.log(level, "%s dropped %s=%s cause=%r", noun, noun, code, error)
        return Refused("unreadable", sentence)

    def _fail(self, live: AnyLog, error: Exception) -> None:
        self._drop(live, self.report(live.code, error))

    def _drop(self, live: AnyLog, refusal: Refused) -> None:
        if self.live.get(live.code) is live:
            del self.live[live.code]
            self._store.follow(live.code, False)
            live.drop(refusal)
