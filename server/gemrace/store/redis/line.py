"""One connection to Redis that carries many calls at once, until it breaks."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from redis import ResponseError
from redis.asyncio import Connection

from gemrace.store.redis.patience import SILENT_TICKS, TICK_SECONDS

Command = tuple[str | bytes | int, ...]

WINDOW = 64
"""The most calls under way. It bounds what a burst asks of Redis, and of this loop, at a time."""


class Line:
    """Calls are answered in order, and none is ever sent twice.

    A call has no time limit of its own, since a long queue is no fault of Redis. The line breaks,
    and fails them all, when calls wait and Redis has answered none for `SILENT_TICKS`.
    """

    def __init__(
        self,
        connect: Callable[[], Awaitable[Connection]],
        failure: Callable[[Exception], Exception],
    ) -> None:
        self.broken = False
        self._failure = failure  # makes what a caller is to get for an error
        self._loop = asyncio.get_running_loop()
        self._unsent = deque[tuple[Command, asyncio.Future[Any]]]()
        self._sent = deque[asyncio.Future[Any]]()
        self._can_send = asyncio.Event()
        self._silent_ticks = 0
        self._timer: asyncio.TimerHandle | None = None
        self.task = asyncio.create_task(self._run(connect))

    def call(self, command: Command) -> asyncio.Future[Any]:
        answer = self._loop.create_future()
        self._unsent.append((command, answer))
        self._can_send.set()
        if not self._timer:
            self._timer = self._loop.call_later(TICK_SECONDS, self._tick)
        return answer

    def hang_up(self, error: Exception) -> None:
        if not self.broken:
            self._fail_all(error)
            self.task.cancel()

    def _fail_all(self, error: Exception) -> None:
        self.broken = True
        answers = [*self._sent, *(answer for _, answer in self._unsent)]
        self._sent.clear()
        self._unsent.clear()
        for answer in answers:
            if not answer.done():
                answer.set_exception(self._failure(error))

    def _tick(self) -> None:
        self._timer = None
        if not (self._sent or self._unsent):
            self._silent_ticks = 0
        elif self._silent_ticks < SILENT_TICKS:
            self._silent_ticks += 1
            self._timer = self._loop.call_later(TICK_SECONDS, self._tick)
        else:
            self.hang_up(TimeoutError(f"silent for {SILENT_TICKS * TICK_SECONDS:g} s"))

    async def _run(self, connect: Callable[[], Awaitable[Connection]]) -> None:
        connection = None
        try:
            connection = await connect()
            self._silent_ticks = 0
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._send(connection))
                await self._receive(connection)
        except* Exception as errors:  # whatever ends the line, no caller may be left waiting
            self._fail_all(errors.exceptions[0])
        finally:
            if connection:
                await connection.disconnect(nowait=True)

    async def _send(self, connection: Connection) -> None:
        while await self._can_send.wait() and connection.is_connected:
            self._can_send.clear()
            packed: list[bytes] = []
            while self._unsent and len(self._sent) < WINDOW:
                command, answer = self._unsent.popleft()
                if answer.cancelled():
                    continue
                try:
                    packed += connection.pack_command(*command)
                except Exception as error:  # one caller's bad argument must not fail the others
                    answer.set_exception(error)
                else:
                    self._sent.append(answer)
            if packed:
                await connection.send_packed_command(packed, check_health=False)

    async def _receive(self, connection: Connection) -> None:
        """It reads while idle too, so a connection that Redis has closed fails no later call."""
        while not self.broken:
            try:
                reply = await connection.read_response()
            except ResponseError as error:
                reply = self._failure(error)
            if self.broken:
                return
            answer = self._sent.popleft()
            self._silent_ticks = 0
            if self._unsent:
                self._can_send.set()
            if answer.cancelled():
                continue
            if isinstance(reply, Exception):
                answer.set_exception(reply)
            else:
                answer.set_result(reply)
