"""One pub/sub connection to Redis, kept subscribed to a changing set of rooms."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

PING_SECONDS = 2
RETRY_SECONDS = 0.2


class Subscriber:
    """Calls `hear` with each message, and with an empty one after each subscription.

    What is published while the connection is down is lost, so that one means "catch up".
    """

    def __init__(self, redis: Redis, prefix: str, hear: Callable[[str, bytes], None]) -> None:
        self.heard: set[str] = set()  # the rooms whose subscription Redis has confirmed
        self._redis = redis
        self._prefix = prefix
        self._hear = hear
        self._rooms = {""}  # one that is never left keeps the connection a subscriber
        self._changed: set[str] = set()
        self._change = asyncio.Event()

    def follow(self, room: str, following: bool) -> None:
        (self._rooms.add if following else self._rooms.discard)(room)
        self.heard.discard(room)
        self._changed.add(room)
        self._change.set()

    async def run(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
                    self._changed.clear()
                    async with asyncio.timeout(PING_SECONDS):
                        await pubsub.subscribe(*self._channels(self._rooms))
                    tasks.create_task(self._steer(pubsub))
                    await self._listen(pubsub)
            except* (RedisError, OSError):
                self.heard.clear()
                await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, pubsub: PubSub) -> None:
        while message := await pubsub.get_message(timeout=2 * PING_SECONDS):
            if message["type"] in ("message", "subscribe"):
                room = message["channel"].decode().removeprefix(self._prefix)
                if room in self._rooms:
                    self.heard.add(room)
                    self._hear(room, message["data"] if message["type"] == "message" else b"")
        raise TimeoutError("not even a ping was answered")

    async def _steer(self, pubsub: PubSub) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS):
                    await self._change.wait()
            self._change.clear()
            changed, self._changed = self._changed, set()
            joining, leaving = changed & self._rooms, changed - self._rooms
            if joining:
                await pubsub.subscribe(*self._channels(joining))
            if leaving:
                await pubsub.unsubscribe(*self._channels(leaving))
            if not changed:
                await pubsub.ping()

    def _channels(self, rooms: set[str]) -> list[str]:
        return [self._prefix + room for room in rooms]
