"""One client: who it is, and its messages, which are taken strictly in order."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from random import uniform
from time import monotonic, perf_counter
from typing import Any

from gemrace.limits import caps
from gemrace.limits.allowance import Allowance
from gemrace.limits.scheduler import REQUEST_SECONDS, Priority
from gemrace.lobby.place import Place
from gemrace.logs.live_log import UNAVAILABLE
from gemrace.metrics import Metrics
from gemrace.net import wire
from gemrace.store import Damaged, Unavailable
from gemrace_core.protocol import requests
from gemrace_core.protocol.messages import Error, Message
from gemrace_core.protocol.requests import Request
from gemrace_core.refusals import Refused
from gemrace_core.room.commands import Person

MAX_WAITING, MAX_WAITING_BYTES = 32, 8 * 1024
"""With this much waiting its turn, the socket is not read."""
RETRY_SECONDS = 0.2, 0.6

PROMPT = frozenset({requests.Move, requests.Steer, requests.Ping})
MAKE_ROOMS = frozenset(
    {requests.Create, requests.Queue, requests.Rematch, requests.CreateEvent, requests.RepeatEvent}
)
ONLY_READ = frozenset(
    {requests.Watch, requests.WatchEvent, requests.Hint, requests.Rooms, requests.Profile}
)
"""Nobody gains by these once their connection has closed, so they are cancelled."""

Work = Coroutine[Any, Any, object]
Handler = Callable[["Connection", Any], Work | None]
"""It returns work to wait for, or raises `Refused`, or sees to it that `finish` is called."""
Chore = Callable[[], Work]
"""Something that the server does for a connection, between two of its messages."""

log = logging.getLogger("gemrace")


class Connection:
    __slots__ = (
        "_allowance",
        "_busy",
        "_handlers",
        "_metrics",
        "_request",
        "_retrying",
        "_room_cost",
        "_see_off",
        "_task",
        "_waiting",
        "began",
        "guesses",
        "link",
        "person",
        "place",
    )

    def __init__(
        self,
        place: Place,
        handlers: dict[type, Handler],
        see_off: Callable[["Connection"], Work],
        metrics: Metrics,
        rate: float,
    ) -> None:
        self.place = place
        self.link = place.link
        self.person: Person | None = None
        self.guesses = Allowance(*caps.GUESSES_OF_CONNECTION)
        self.began = 0.0  # when the present request was taken up, by `perf_counter`
        self._handlers = handlers
        self._see_off = see_off
        self._metrics = metrics
        self._allowance = Allowance(rate, rate) if rate else None
        self._room_cost = max(1, min(caps.ROOM_COST, rate / 4))
        self._waiting: list[tuple[bytes, bool] | Chore] = []
        self._busy = False
        self._request: Request | Error | None = None  # None during a chore
        self._task: asyncio.Task[None] | None = None
        self._retrying: asyncio.Task[None] | None = None

    def receive(self, data: bytes, text: bool) -> None:
        self.place.heard = monotonic()
        if self._busy:
            self._waiting.append((data, text))
            held = sum(len(each[0]) for each in self._waiting if isinstance(each, tuple))
            if len(self._waiting) >= MAX_WAITING or held >= MAX_WAITING_BYTES:
                self.link.hold()
        else:
            self._take_up(data, text)

    def push(self, chore: Chore) -> None:
        self._waiting.append(chore)
        if not self._busy:
            self.finish(None)

    def closed(self) -> None:
        """What it has sent is still done, unless only the connection itself would gain by it."""
        if self._task and type(self._request) in ONLY_READ:
            self._task.cancel()
        self.stop_retrying()
        self.push(partial(self._see_off, self))

    def who(self) -> Person:
        if self.person is None:
            raise Refused("hello_first", "Say hello first.")
        return self.person

    def say(self, message: Message) -> None:
        self.link.send(wire.frame(message, self.link.binary))

    def _take_up(self, data: bytes, text: bool) -> None:
        binary, self._busy, self.began = self.link.binary, True, perf_counter()
        request = self._request = wire.decode(data, binary and not text)
        kind = type(request)
        cost = self._room_cost if kind in MAKE_ROOMS else 1
        if self._allowance and not self._allowance.spend(cost):
            self.finish(Refused("rate_limited", "Too many messages."))
        elif binary and text:
            self.finish(Refused("bad_message", "This connection takes binary MessagePack frames."))
        elif kind in PROMPT:
            self._handle()
        elif isinstance(request, Error):
            self.finish(Refused("bad_message", request.message))
        else:
            self.link.account.defer(self._handle, Priority.REQUEST, later=REQUEST_SECONDS)

    def _handle(self) -> None:
        kind = type(self._request)
        try:
            if not self.link.open and kind in ONLY_READ:
                self.finish(None)
            elif work := self._handlers[kind](self, self._request):
                self._run(work)
        except Exception as error:
            self.finish(_refusal_for(error))

    def _run(self, work: Work) -> None:
        self._task = asyncio.create_task(work)  # type: ignore[arg-type]
        self._task.add_done_callback(self._task_ended)

    def _task_ended(self, task: asyncio.Task[None]) -> None:
        error, self._task = None if task.cancelled() else task.exception(), None
        self.finish(_refusal_for(error) if error else None)

    def finish(self, refusal: Refused | None) -> None:
        """The one end of every request and chore. The next never starts inside this call."""
        if refusal:
            self._refuse(self._request, refusal)
            if refusal is UNAVAILABLE and not self._retrying:
                self.place.catch_up()
        self._request, self._busy = None, bool(self._waiting)
        if self._busy:
            self.link.account.defer(self._take_next, Priority.PLAY)

    def _take_next(self) -> None:
        work = self._waiting.pop(0)
        if not self._waiting:
            self.link.release()
        if isinstance(work, tuple):
            self._take_up(*work)
        else:
            self._run(work())

    def _refuse(self, request: Request | Error | None, refusal: Refused) -> None:
        if request:
            self._metrics.refusals.labels(refusal.code).inc()
            self.say(wire.error_for(request, refusal))

    async def enter(self, attempt: Callable[[], Awaitable[object]]) -> None:
        """Make an attempt to enter a room, which must be safe to repeat.

        If the store fails, the request ends with `unavailable`, which promises that a `room`
        follows. So the attempt is repeated beside later requests, until one of them goes elsewhere.
        """
        self.stop_retrying()
        try:
            await attempt()
        except Unavailable as error:
            if self.link.open and not isinstance(error, Damaged):
                self._retrying = asyncio.create_task(self._retry(self._request, attempt))
            raise

    async def _retry(
        self, request: Request | Error | None, attempt: Callable[[], Awaitable[object]]
    ) -> None:
        refusal: Refused | None = UNAVAILABLE
        while refusal is UNAVAILABLE:
            await asyncio.sleep(uniform(*RETRY_SECONDS))
            await self.link.account.admit()
            try:
                await attempt()
                refusal = None
            except Exception as error:
                refusal = _refusal_for(error)
        self._retrying = None
        if refusal:
            self._refuse(request, refusal)

    def stop_retrying(self) -> None:
        if self._retrying:
            self._retrying.cancel()
            self._retrying = None


def _refusal_for(error: BaseException) -> Refused:
    if isinstance(error, Refused):
        return error.with_traceback(None)
    if isinstance(error, Damaged):
        return Refused("unreadable", "What the server has stored for this cannot be read.")
    if isinstance(error, Unavailable):
        return UNAVAILABLE
    log.error("a request failed", exc_info=error)
    return Refused("unavailable", "The server could not do that.")
