"""All live rooms of a node: asking them, and loading, visiting and dropping them."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic

from gemrace.limits.scheduler import Account, Scheduler
from gemrace.metrics import Metrics
from gemrace.net.fan_out import FanOut
from gemrace.rooms.audience import Audience
from gemrace.rooms.batches import Batches
from gemrace.rooms.live_room import LOADING, UNAVAILABLE, LiveRoom
from gemrace.rooms.pacing import Pacing
from gemrace.rooms.turn import Ask, Opening
from gemrace.store import Logs, Unavailable
from gemrace.store.clock import Clock
from gemrace_core.refusals import Refused
from gemrace_core.room.commands import Command, look
from gemrace_core.room.state import NewerRoom, Room

IDLE_SECONDS = 30
OVERDUE_MS = 500
"""How long a deadline is left to the nodes that have someone in the room."""
NEW_VISITS = 200
"""How many more overdue rooms are taken on at a time."""
BROKEN_SECONDS = 600
"""How long a room that has failed is neither visited nor logged again."""
OWN_REST = 3
"""Work that nobody waits for takes at most a quarter of the CPU."""

log = logging.getLogger("gemrace")


class Rooms:
    def __init__(
        self, store: Logs, clock: Clock, scheduler: Scheduler, metrics: Metrics, countdown_ms: int
    ) -> None:
        self.live: dict[str, LiveRoom] = {}
        self.presence_changed: set[str] = set()
        self.own_account = Account(scheduler, rest=OWN_REST)
        pacing = Pacing(self.live, scheduler)
        self.batches = Batches(store, self.own_account, pacing, metrics, self._fail)
        self._store = store
        self._clock = clock
        self._countdown_ms = countdown_ms
        self._fan_out = FanOut()
        self._want = self.batches.lanes.want
        self._broken: dict[str, float] = {}  # until when
        self._overdue = 0  # how many there were at the last look
        store.wake, store.deliver = self.wake, self._deliver
        metrics.rooms.set_function(self.live.__len__)

    def load(self, code: str) -> LiveRoom:
        live = self.live.get(code)
        if live is None:
            audience = Audience(code, self._fan_out, self.presence_changed)
            live = self.live[code] = LiveRoom(
                code, self._clock, self._countdown_ms, audience, self.own_account, self._want
            )
            self._store.follow(code)
        return live

    async def ask(
        self,
        code: str,
        account: Account,
        command: Command = look,
        *,
        opening: Opening | None = None,
        then: Callable[[Room, bool], None] | None = None,
    ) -> Room:
        """Run a command and return the room as it then stands, or raise `Refused` or `Unavailable`.

        `then` is given the room and whether it changed, before the room sends anything further.
        Cancelling withdraws the command, unless its turn is with the store already.
        """
        answered: asyncio.Future[Room | Refused] = asyncio.get_running_loop().create_future()

        def done(outcome: Room | Refused, changed: bool) -> None:
            if not answered.cancelled():
                answered.set_result(outcome)
                if then and isinstance(outcome, Room):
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
            raise Unavailable(outcome.message)
        if isinstance(outcome, Refused):
            raise Refused(
                outcome.code, outcome.message, outcome.cell, outcome.cause, outcome.setting
            )
        return outcome

    def waits(self, code: str) -> bool:
        """False if the room is known to have started, or to be deleted or given up."""
        live = self.live.get(code)
        if live is None or live.room is None:
            return live is None or not live.idle
        room = live.room
        nobody_left = room.v == 1 + len(room.taken)
        return room.phase == "waiting" and (nobody_left or any(not seat.bot for seat in room.taken))

    def wake(self, code: str) -> None:
        if live := self.live.get(code):
            live.wake()

    def _deliver(self, code: str, last: bytes, records: list[bytes]) -> bool:
        live = self.live.get(code)
        return bool(live and live.audience.members and live.deliver(last, records))

    async def visit_overdue(self) -> None:
        """Take on the rooms whose deadline has passed with nobody in them, each on one node."""
        before = self._clock.now() - OVERDUE_MS
        overdue = await self._store.overdue(before, self._overdue + NEW_VISITS)
        self._overdue = len(overdue)
        if codes := [code for code in overdue if code not in self._broken]:
            for code in await self._store.claim(codes):
                self.load(code).visit()

    async def review(self) -> None:
        """Compare the rooms in use with the store, since a wake can be lost, and drop idle ones."""
        now, ends = monotonic(), []
        self._broken = {code: until for code, until in self._broken.items() if until > now}
        for count, live in enumerate(list(self.live.values()), 1):
            if live.audience.members:
                live.used = now
                ends.append((live.code, live.copy.last))
            elif live.idle and (
                live.state is LOADING or not live.room or now > live.used + IDLE_SECONDS
            ):
                self._drop(live, UNAVAILABLE)
            if count % 500 == 0:
                await asyncio.sleep(0)
        for code in await self._store.changed(ends):
            self.wake(code)

    def report(self, code: str, error: Exception) -> Refused:
        """Log that a room cannot be read, unless that is known, and give the refusal for it."""
        if isinstance(error, NewerRoom):
            level, sentence = logging.WARNING, "This room needs a newer version of the server."
        else:
            level, sentence = logging.ERROR, "This room cannot be read."
        if code not in self._broken:
            self._broken[code] = monotonic() + BROKEN_SECONDS
            log.log(level, "room dropped room=%s cause=%r", code, error)
        return Refused("unreadable", sentence)

    def _fail(self, live: LiveRoom, error: Exception) -> None:
        self._drop(live, self.report(live.code, error))

    def _drop(self, live: LiveRoom, refusal: Refused) -> None:
        if self.live.get(live.code) is live:
            del self.live[live.code]
            self._store.follow(live.code, False)
            live.drop(refusal)
