"""The store's connections, clock and queue, as Redis commands and scripts."""

import asyncio
import logging
import secrets
from math import inf
from time import monotonic

import msgspec

from gemrace.config import StartError
from gemrace.store.interface import (
    CENSUS_MS,
    NEAR,
    OFFER_MS,
    TICKET_LOCK_MS,
    TICKET_MS,
    Offer,
    Store,
    Unavailable,
)
from gemrace.store.redis.heartbeat import Heartbeat
from gemrace.store.redis.link import Link
from gemrace.store.redis.logs import RedisLogs
from gemrace.store.redis.opening import check_format, check_version, mark_format, risks_of
from gemrace.store.redis.profiles import RedisProfiles
from gemrace.store.redis.subscriber import Subscriber
from gemrace.store.redis.url import parse

STEP_BACK_MS = 1000

log = logging.getLogger("gemrace")


class RedisStore(RedisLogs, RedisProfiles, Store):
    def __init__(self, url: str, prefix: str) -> None:
        link, node = Link(parse(url), prefix), secrets.token_hex(4).encode()
        self._subscriber = Subscriber(link, node)
        RedisLogs.__init__(self, link, self._subscriber, node, "")
        RedisProfiles.__init__(self, link, "")
        self.progress = RedisProfiles(link, "progress:")
        self.events = RedisLogs(link, self._subscriber, node, "events:")
        self.books = RedisLogs(link, self._subscriber, node, "books:")
        self._heartbeat = Heartbeat(self._link, self._subscriber)
        self._link.moved = self._subscriber.reconnect
        self._tasks: list[asyncio.Task[None]] = []
        self._least_offset = -inf  # of Redis's clock from the monotonic one, when last asked

    async def open(self, *, serving: bool, create: bool = True) -> None:
        self._link.primary_only = serving
        try:
            await check_version(self._link.rest, self._prefix)
            await check_format(self._link.rest, self._prefix, create)
            self._tasks.append(asyncio.create_task(self._link.follow_sentinels()))
            if serving:
                self._tasks.append(asyncio.create_task(self._subscriber.run()))
                await self._heartbeat.beat()  # so that the first `check` knows
                self._tasks.append(asyncio.create_task(self._heartbeat.run()))
        except BaseException as error:
            await self.close()
            if isinstance(error, Unavailable | ValueError):
                raise StartError(f"cannot use Redis at {self._link.url}: {error}") from None
            raise

    async def risks(self) -> list[str]:
        return await risks_of(self._link.rest)

    async def check(self) -> None:
        await mark_format(self._moves, self._prefix)
        if self._heartbeat.deafness:
            raise Unavailable(self._heartbeat.deafness)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=0.5)
        await self._link.close()

    async def time(self) -> int:
        asked = monotonic() * 1000
        seconds, microseconds = await self._moves.call("TIME")
        now = int(seconds) * 1000 + int(microseconds) // 1000
        if (step := self._least_offset - (now - asked)) > STEP_BACK_MS:
            cause = "the time was set on its machine, or a failover led to one that is behind"
            log.warning("the clock of Redis stepped back seconds=%.1f cause=%r", step / 1000, cause)
        self._least_offset = now - monotonic() * 1000
        return now

    async def pair(self, offer: Offer) -> str:
        room: bytes = await self._run("pair", *msgspec.structs.astuple(offer), OFFER_MS, NEAR)
        return room.decode()

    async def withdraw(self, mode: str, player: str) -> None:
        await self._call("HDEL", f"{self._prefix}offers:{mode}", player)

    async def census(self, here: int) -> int:
        return int(await self._run("census", self._node, here, CENSUS_MS))

    async def take_ticket(self, player: str) -> str | None:
        ticket: bytes | None = await self._run("take_ticket", player, self._node, TICKET_LOCK_MS)
        return None if ticket is None else ticket.decode()

    async def return_ticket(self, player: str, room: str) -> None:
        await self._run("return_ticket", player, room, TICKET_MS)
