"""One client: who it is, which room it is in, and its messages, taken strictly in order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic

from gemrace.limits.caps import GUESSES_OF_CONNECTION, ROOM_COST, Allowance
from gemrace.metrics import Metrics
from gemrace.net import wire
from gemrace.net.link import Link
from gemrace.net.wire import Parcel
from gemrace.rooms.live_room import UNAVAILABLE, LiveRoom
from gemrace.rooms.turn import Ask
from gemrace.store import Unavailable
from gemrace_core.protocol.messages import Error, Left, Message, Presence
from gemrace_core.protocol.requests import Create, Queue, Rematch, Request
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room.commands import Person

MAX_WAITING = 32
"""With this many messages waiting their turn, the socket is not read."""

MAKE_ROOMS = (Create, Queue, Rematch)

Errand = Callable[[], Awaitable[None]]
"""Something that the server does for a connection, between two of its messages."""

log = logging.getLogger("gemrace")


class Connection:
    """A handler answers at once, or sets `busy` and sees that `finish` is called later."""

    def __init__(
        self,
        link: Link,
        handle: Callable[["Connection", Request], None],
        metrics: Metrics,
        rate: float,
    ) -> None:
        self.link = link
        self.person: Person | None = None
        self.live: LiveRoom | None = None
        self.seated_as: str | None = None
        self.sitting_down: str | None = None  # the player, while it joins the room that it watches
        self.abandoned: str | None = None  # the room that it last chose to leave
        self.entering: object = None  # marks the latest attempt to enter a room
        self.wants_presence = False
        self.presence: Presence | None = None
        self.heard = monotonic()
        self.busy = False
        self.binary = link.subprotocol == wire.MSGPACK
        self._handle = handle
        self._metrics = metrics
        self._allowance = Allowance(rate, rate) if rate else None
        self._room_cost = max(1, min(ROOM_COST, rate / 4))
        self.guesses = Allowance(*GUESSES_OF_CONNECTION)
        self._waiting: list[Request | Error | Errand] = []
        self._current: Request | None = None
        self._task: asyncio.Task[None] | None = None

    def receive(self, data: bytes, text: bool) -> None:
        self.heard = monotonic()
        request = wire.decode(data, self.binary and not text)
        if self.binary and text:
            cause = Refused("bad_message", "This connection takes binary MessagePack frames.")
            request = wire.error_for(request, cause)
        cost = self._room_cost if type(request) in MAKE_ROOMS else 1
        if self._allowance and not self._allowance.spend(cost):
            request = wire.error_for(request, Refused("rate_limited", "Too many messages."))
        self.push(request)

    def push(self, work: Request | Error | Errand) -> None:
        self._waiting.append(work)
        if not self.busy:
            self._proceed()
        elif len(self._waiting) >= MAX_WAITING:
            self.link.hold()

    def _proceed(self) -> None:
        while self._waiting and not self.busy:
            work = self._waiting.pop(0)
            if isinstance(work, Error):
                self._send_error(work)
            elif callable(work):
                self._current = None
                self.run(work())
            else:
                self._current = work
                try:
                    self._handle(self, work)
                except Refused as refusal:
                    self._send_error(wire.error_for(work, refusal))
        if not self._waiting:
            self.link.release()

    def run(self, work: Awaitable[None]) -> None:
        """Hold later messages back until `work` is done, and report its refusal."""
        self.busy = True
        self._task = asyncio.create_task(self._see_through(work))

    async def _see_through(self, work: Awaitable[None]) -> None:
        try:
            await work
        except Refused as refusal:
            self.finish(refusal)
        except Unavailable:
            self.finish(UNAVAILABLE)
        except Exception:
            log.exception("a request failed")
            self.finish(Refused("unavailable", "The server could not do that."))
        else:
            self.finish(None)

    def finish(self, refusal: Refused | None) -> None:
        if refusal and self._current:
            self._send_error(wire.error_for(self._current, refusal))
        if refusal and refusal.code == "unavailable" and self.live:
            self.live.owe_room(self)
        self.busy = False
        if self._waiting:
            self._proceed()

    def say(self, message: Message) -> None:
        self.link.write(Parcel(message).frame(self.binary))

    def _send_error(self, error: Error) -> None:
        self._metrics.refusals.labels(error.code).inc()
        self.say(error)

    def enter(self, live: LiveRoom, player: str | None) -> None:
        """Join a room's audience, and give up any seat in an earlier room that has not started."""
        if self.live and self.live is not live and self.seated_as:
            self.live.submit(Ask(partial(commands.leave, self.seated_as), lambda refusal: None))
        self.detach()
        self.live, self.seated_as = live, player
        live.audience.members[self] = None

    def detach(self) -> None:
        """Stop hearing from the room. The seat is kept."""
        if self.live:
            self.live.audience.remove(self)
        self.live = self.seated_as = self.presence = None

    def evict(self) -> None:
        self.detach()
        self.say(Left())
