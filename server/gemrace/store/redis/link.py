"""The way to the primary: connecting, calling, and starting afresh after a failover."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis import ReadOnlyError, ResponseError
from redis.asyncio import Connection, SSLConnection

from gemrace.store.interface import Unavailable
from gemrace.store.redis.causes import Demoted, NoScript, explain
from gemrace.store.redis.line import Line
from gemrace.store.redis.sentinels import Sentinels
from gemrace.store.redis.url import Url, spelled

SENTINEL_SECONDS = 0.5

SCRIPTS = {
    file.name.removesuffix(".lua"): file.read_bytes()
    for file in (files("gemrace.store.redis") / "lua").iterdir()
    if file.name.endswith(".lua")
}
DIGESTS = {name: sha1(text, usedforsecurity=False).hexdigest() for name, text in SCRIPTS.items()}


class Lane:
    """Calls that queue behind each other. Each raises `Unavailable` if it gets no good answer."""

    def __init__(self, link: "Link") -> None:
        self._link = link
        self.line: Line | None = None

    def call(self, *command: str | bytes | int) -> asyncio.Future[Any]:
        if not self.line or self.line.broken:
            self.line = self._link.new_line()
        return self.line.call(command)

    async def run(self, script: str, *arguments: str | bytes | int, shelf: str = "") -> Any:
        """Run a script of `lua/`. Its first argument is the key prefix, followed by `shelf`."""
        prefix = self._link.prefix + shelf
        try:
            return await self.call("EVALSHA", DIGESTS[script], 0, prefix, *arguments)
        except NoScript:
            return await self.call("EVAL", SCRIPTS[script], 0, prefix, *arguments)


class Link:
    """`moves` is for the calls that a player at a board waits for, and `rest` for all others."""

    def __init__(self, url: Url, prefix: str) -> None:
        self.url = url
        self.prefix = prefix
        self.moves, self.rest = Lane(self), Lane(self)
        self.primary_only = False
        self.moved: Callable[[], None] = lambda: None  # connections made elsewhere are stale too
        self._sentinels = Sentinels(url) if url.service else None
        self._epochs: dict[Connection, int] = {}  # in which the sentinels led each to its server
        self._lines: set[asyncio.Task[None]] = set()
        self._closed = False

    def new_line(self) -> Line:
        if self._closed:
            raise Unavailable("the store is closed")
        line = Line(self.connect, self._failure)
        self._lines.add(line.task)
        line.task.add_done_callback(self._lines.discard)
        return line

    async def connect(self) -> Connection:
        """A connection with no time limits and no retries: those are its user's to decide."""
        epoch, (host, port) = 0, self.url.addresses[0]
        if self._sentinels:
            epoch, (host, port) = await self._sentinels.primary()
        connection = (SSLConnection if self.url.tls else Connection)(
            host=host,
            port=port,
            protocol=2,
            socket_timeout=None,
            socket_connect_timeout=None,
            **self.url.redis_options,
        )
        try:
            await connection.connect()  # type: ignore[no-untyped-call]
            if self.primary_only:
                await self._refuse_a_replica(connection)
        except BaseException:
            await connection.disconnect(nowait=True)
            raise
        self._epochs = self._live_epochs() | {connection: epoch}
        return connection

    def _live_epochs(self) -> dict[Connection, int]:
        return {each: epoch for each, epoch in self._epochs.items() if each.is_connected}

    async def _refuse_a_replica(self, connection: Connection) -> None:
        """Its logs may be behind. ROLE would tell, but needs a right that few users are given."""
        await connection.send_command("SET", f"{self.prefix}probe", "", "XX")
        try:
            await connection.read_response()
        except ReadOnlyError:
            raise
        except ResponseError:
            pass

    async def follow_sentinels(self) -> None:
        """A primary that they have replaced may go on taking writes, all of which it will lose."""
        while self._sentinels:
            with suppress(Unavailable):  # play goes on without them
                named = await self._sentinels.primary()
                if any(epoch < named.epoch for epoch in self._live_epochs().values()):
                    self._start_afresh(Unavailable(f"Redis is moving to {spelled(named.address)}"))
            await asyncio.sleep(SENTINEL_SECONDS)

    def describe(self, error: Exception) -> Unavailable:
        kind, cause = explain(error, self.url)
        return kind(self.url.censor(cause))

    def _failure(self, error: Exception) -> Unavailable:
        failure = self.describe(error)
        if isinstance(failure, Demoted):
            self._start_afresh(Unavailable(str(failure)))
        return failure

    def _start_afresh(self, cause: Unavailable) -> None:
        for lane in (self.moves, self.rest):
            if lane.line:
                lane.line.hang_up(cause)
        self.moved()

    async def close(self) -> None:
        self._closed = True
        self._start_afresh(Unavailable("the store is closed"))
        if self._lines:
            await asyncio.wait(self._lines, timeout=0.5)
        if self._sentinels:
            await self._sentinels.close()
