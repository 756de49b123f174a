"""Proving twice a second that this node hears what is published, and mending it if not."""

import asyncio
from contextlib import suppress

from gemrace.store.interface import Unavailable
from gemrace.store.redis.causes import Declined
from gemrace.store.redis.link import Link
from gemrace.store.redis.opening import mark_format
from gemrace.store.redis.patience import happens
from gemrace.store.redis.subscriber import Subscriber

BEAT_SECONDS = 0.5
MISSES = 3
"""How many beats in a row must be missed, each followed by a new subscription, to be deaf."""


class Heartbeat:
    def __init__(self, link: Link, subscriber: Subscriber) -> None:
        self.deafness: str | None = None  # why this node hears nothing
        self._link = link
        self._subscriber = subscriber
        self._misses = 0

    async def run(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            await self.beat()

    async def beat(self) -> None:
        try:
            for lane in (self._link.moves, self._link.rest):
                with suppress(Declined):
                    await mark_format(lane, self._link.prefix)  # only a write shows a demotion
            await self._listen()
        except Declined as error:
            self._judge(str(error))
        except Unavailable:  # an outage has a cause of its own, and says nothing about hearing
            self._misses = 0

    async def _listen(self) -> None:
        subscriber = self._subscriber
        if not await happens(subscriber.answered):
            return self._miss(subscriber.trouble or "Redis does not confirm its subscription")
        if subscriber.forbidden:
            return self._lack_rights(subscriber.trouble)
        subscriber.message_came.clear()
        answer = await self._link.moves.run("heartbeat", subscriber.channel)
        if isinstance(answer, bytes):
            return self._lack_rights(answer.decode(errors="replace"))
        if not answer:
            return self._miss("its subscription and its commands reach different servers")
        if not await happens(subscriber.message_came):
            return self._miss("what it publishes does not come back")
        self._misses = 0
        return self._judge(None)

    def _miss(self, cause: str) -> None:
        self._subscriber.reconnect()
        self._misses += 1
        if self._misses >= MISSES:
            self._judge(f"{cause}; see that every connection can reach the one primary")

    def _lack_rights(self, error: str) -> None:
        rights = f"&{self._link.prefix}* +@pubsub"
        self._judge(f"give the Redis user the channels and their commands, {rights} ({error})")

    def _judge(self, cause: str | None) -> None:
        self.deafness = cause and f"this node cannot hear the others on pub/sub: {cause}"
