"""All live rooms of a node."""

from gemrace.limits.scheduler import Scheduler
from gemrace.logs.runner import Runner
from gemrace.metrics import Metrics
from gemrace.net.fan_out import FanOut
from gemrace.rooms.audience import Audience
from gemrace.rooms.live_room import LiveRoom
from gemrace.rooms.records import room_kind
from gemrace.store import Logs
from gemrace.store.clock import Clock
from gemrace_core.room.state import Room

OVERDUE_MS = 500
"""How long a deadline is left to the nodes that have someone in the room."""


class Rooms(Runner[Room, LiveRoom]):
    def __init__(
        self, store: Logs, clock: Clock, scheduler: Scheduler, metrics: Metrics, countdown_ms: int
    ) -> None:
        super().__init__(room_kind(countdown_ms), store, scheduler, metrics)
        self.presence_changed: set[str] = set()
        self._clock = clock
        self._fan_out = FanOut()
        self._want = self.batches.lanes.want
        metrics.rooms.set_function(self.live.__len__)

    def _new(self, code: str) -> LiveRoom:
        audience = Audience(code, self._fan_out, self.presence_changed)
        return LiveRoom(code, self.kind, self._clock, audience, self.own_account, self._want)

    def waits(self, code: str) -> bool:
        """False if the room is known to have started, or to be deleted or given up."""
        live = self.live.get(code)
        if live is None or live.room is None:
            return live is None or not live.idle
        room = live.room
        nobody_left = room.v == 1 + len(room.taken)
        return room.phase == "waiting" and (nobody_left or any(not seat.bot for seat in room.taken))

    async def visit_overdue(self) -> None:
        """Take on the rooms whose deadline has passed with nobody in them, each on one node."""
        for code in await self.claim_overdue(self._clock.now() - OVERDUE_MS):
            self.load(code).visit()
