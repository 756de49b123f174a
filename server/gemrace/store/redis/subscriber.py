"""One pub/sub connection to Redis, kept subscribed to a changing set of rooms."""

import asyncio
import logging
from collections.abc import Callable

from redis import RedisError
from redis.asyncio import Connection
from redis.exceptions import NoPermissionError

from gemrace.store.interface import Unavailable
from gemrace.store.redis.link import Link

RETRY_SECONDS = 0.2

Listener = Callable[[str, bytes], None]
"""Takes a room and a message."""

log = logging.getLogger("gemrace")


class Subscriber:
    """A room has two channels, whose messages go to `hear` and to `hear_news`.

    What is published while the connection is down is lost, so after each subscription `hear` gets
    an empty message, which means "catch up".
    It cannot tell by itself that a connection has gone quiet: see `Heartbeat`.
    """

    def __init__(self, link: Link, node: bytes, hear: Listener, hear_news: Listener) -> None:
        self.heard: set[str] = set()  # the rooms whose subscription Redis has confirmed
        self.channel = f"{link.prefix}node:".encode() + node  # this node's own
        self.answered = asyncio.Event()  # Redis has confirmed that channel, or forbidden it
        self.forbidden = False
        self.trouble = ""  # what ended the last connection, until another is confirmed
        self.message_came = asyncio.Event()
        self._link = link
        self._hear = hear
        self._hear_news = hear_news
        self._rooms = {""}  # no room, but it shows at once whether rooms' channels are allowed
        self._changed: set[str] = set()
        self._change = asyncio.Event()
        self._attempt: asyncio.Task[None] | None = None

    def follow(self, room: str, following: bool) -> None:
        (self._rooms.add if following else self._rooms.discard)(room)
        self.heard.discard(room)
        self._changed.add(room)
        self._change.set()

    def reconnect(self) -> None:
        if self._attempt and not self._attempt.cancelling():
            self._attempt.cancel()
            self._forget()

    async def run(self) -> None:
        while True:
            self._attempt = asyncio.create_task(self._subscribe())
            await asyncio.gather(self._attempt, return_exceptions=True)
            await asyncio.sleep(RETRY_SECONDS)

    async def _subscribe(self) -> None:
        connection = None
        try:
            connection = await self._link.connect()
            self._changed.clear()
            await connection.send_command("SUBSCRIBE", self.channel, *self._channels(self._rooms))
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._steer(connection))
                await self._listen(connection)
        except* (RedisError, OSError, Unavailable) as errors:
            self.forbidden = isinstance(errors.exceptions[0], NoPermissionError)
            self.trouble = str(self._link.describe(errors.exceptions[0]))
        except* Exception:
            log.exception("a message from another node could not be handled")
        finally:
            self._forget()
            if connection:
                await connection.disconnect(nowait=True)

    def _forget(self) -> None:
        self.heard.clear()
        (self.answered.set if self.forbidden else self.answered.clear)()

    async def _listen(self, connection: Connection) -> None:
        while True:
            kind, channel, data = await connection.read_response()
            if kind == b"message":
                self.message_came.set()
            if channel == self.channel:
                self.forbidden, self.trouble = False, ""
                self.answered.set()
            elif kind != b"unsubscribe":
                topic, _, room = channel.decode().removeprefix(self._link.prefix).partition(":")
                if not room or room not in self._rooms:
                    continue
                if topic == "log":
                    self.heard.add(room)
                    self._hear(room, data if kind == b"message" else b"")
                elif kind == b"message":
                    self._hear_news(room, data)

    async def _steer(self, connection: Connection) -> None:
        while await self._change.wait() and connection.is_connected:
            self._change.clear()
            changed, self._changed = self._changed, set()
            joining, leaving = changed & self._rooms, changed - self._rooms
            if joining:
                await connection.send_command("SUBSCRIBE", *self._channels(joining))
            if leaving:
                await connection.send_command("UNSUBSCRIBE", *self._channels(leaving))

    def _channels(self, rooms: set[str]) -> list[str]:
        return [f"{self._link.prefix}{topic}:{room}" for room in rooms for topic in ("news", "log")]
