"""One pub/sub connection to Redis, kept subscribed to a changing set of channels."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

PING_SECONDS = 2
RETRY_SECONDS = 0.2


class Subscriber:
    """Calls `heard` with each message, and with None after each subscription.

    What is published while the connection is down is lost, so None means "catch up".
    """

    def __init__(self, redis: Redis, home: str, heard: Callable[[str, bytes | None], None]) -> None:
        self._redis = redis
        self._heard = heard
        self._channels = {home}  # one that is never left keeps the connection a subscriber
        self._changed: set[str] = set()
        self._change = asyncio.Event()

    def follow(self, channel: str, following: bool) -> None:
        (self._channels.add if following else self._channels.discard)(channel)
        self._changed.add(channel)
        self._change.set()

    async def run(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
                    self._changed.clear()
                    await pubsub.subscribe(*self._channels)
                    tasks.create_task(self._steer(pubsub))
                    await self._listen(pubsub)
            except* (RedisError, OSError):
                await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, pubsub: PubSub) -> None:
        while message := await pubsub.get_message(timeout=2 * PING_SECONDS):
            if message["type"] == "message":
                self._heard(message["channel"].decode(), message["data"])
            elif message["type"] == "subscribe":
                self._heard(message["channel"].decode(), None)
        raise TimeoutError("not even a ping was answered")

    async def _steer(self, pubsub: PubSub) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS):
                    await self._change.wait()
            self._change.clear()
            changed, self._changed = self._changed, set()
            joining, leaving = changed & self._channels, changed - self._channels
            if joining:
                await pubsub.subscribe(*joining)
            if leaving:
                await pubsub.unsubscribe(*leaving)
            if not changed:
                await pubsub.ping()
