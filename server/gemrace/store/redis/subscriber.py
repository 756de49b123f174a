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


class Channels:
    """The rooms that are followed on one shelf. Each has a channel for `hear` and for `hear_news`.

    What is published while the connection is down is lost, so after each subscription `hear` gets
    an empty message, which means "catch up".
    """

    def __init__(
        self, prefix: str, change: asyncio.Event, hear: Listener, hear_news: Listener
    ) -> None:
        self.rooms = {""}  # no room, but it shows at once whether rooms' channels are allowed
        self.heard: set[str] = set()  # those whose subscription Redis has confirmed
        self.changed: set[str] = set()
        self._prefix = prefix
        self._change = change
        self._hear = hear
        self._hear_news = hear_news

    def follow(self, room: str, following: bool) -> None:
        (self.rooms.add if following else self.rooms.discard)(room)
        self.heard.discard(room)
        self.changed.add(room)
        self._change.set()

    def names(self, rooms: set[str]) -> list[str]:
        return [f"{self._prefix}{topic}:{room}" for room in rooms for topic in ("news", "log")]

    def take(self, channel: str, message: bytes | None) -> None:
        """With no message, a subscription is confirmed. Other shelves' channels are ignored."""
        topic, _, room = channel.removeprefix(self._prefix).partition(":")
        if not room or room not in self.rooms:
            return
        if topic == "log":
            self.heard.add(room)
            self._hear(room, message or b"")
        elif topic == "news" and message:
            self._hear_news(room, message)


class Subscriber:
    """It cannot tell by itself that a connection has gone quiet: see `Heartbeat`."""

    def __init__(self, link: Link, node: bytes) -> None:
        self.channel = f"{link.prefix}node:".encode() + node  # this node's own
        self.answered = asyncio.Event()  # Redis has confirmed that channel, or forbidden it
        self.forbidden = False
        self.trouble = ""  # what ended the last connection, until another is confirmed
        self.message_came = asyncio.Event()
        self._link = link
        self._shelves: list[Channels] = []
        self._change = asyncio.Event()
        self._attempt: asyncio.Task[None] | None = None

    def add_shelf(self, shelf: str, hear: Listener, hear_news: Listener) -> Channels:
        self._shelves.append(Channels(self._link.prefix + shelf, self._change, hear, hear_news))
        return self._shelves[-1]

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
            names = []
            for shelf in self._shelves:
                shelf.changed.clear()
                names += shelf.names(shelf.rooms)
            await connection.send_command("SUBSCRIBE", self.channel, *names)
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
        for shelf in self._shelves:
            shelf.heard.clear()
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
                for shelf in self._shelves:
                    shelf.take(channel.decode(), data if kind == b"message" else None)

    async def _steer(self, connection: Connection) -> None:
        while await self._change.wait() and connection.is_connected:
            self._change.clear()
            for shelf in self._shelves:
                changed, shelf.changed = shelf.changed, set()
                joining, leaving = changed & shelf.rooms, changed - shelf.rooms
                if joining:
                    await connection.send_command("SUBSCRIBE", *shelf.names(joining))
                if leaving:
                    await connection.send_command("UNSUBSCRIBE", *shelf.names(leaving))
