"""The store's operations as Redis commands and scripts."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from math import inf
from time import monotonic

import msgpack
import msgspec

from gemrace.config import StartError
from gemrace.store.interface import (
    CENSUS_MS,
    CLAIM_MS,
    NEAR,
    OFFER_MS,
    TICKET_LOCK_MS,
    TICKET_MS,
    Append,
    Offer,
    Save,
    Store,
    Unavailable,
)
from gemrace.store.redis.heartbeat import Heartbeat
from gemrace.store.redis.link import Link
from gemrace.store.redis.opening import check_format, check_version, mark_format, risks_of, scan
from gemrace.store.redis.subscriber import Subscriber
from gemrace.store.redis.url import parse

TURN_MS = 750
"""How long other nodes stand back for one that lost an append."""
STEP_BACK_MS = 1000

log = logging.getLogger("gemrace")

# Lua's MessagePack has no type for bytes, but its strings can hold any.
_pack = msgpack.Packer(use_bin_type=False, default=msgspec.structs.astuple).pack


class RedisStore(Store):
    def __init__(self, url: str, prefix: str) -> None:
        self._prefix = prefix
        self._node = secrets.token_hex(4).encode()
        self._link = Link(parse(url), prefix)
        self._moves = self._link.moves
        self._call, self._run = self._link.rest.call, self._link.rest.run
        self._subscriber = Subscriber(self._link, self._node, self._heard, self._heard_news)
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

    async def append(self, appends: Sequence[Append]) -> list[bool]:
        stored = [True] * len(appends)
        unheard = {each.room: True for each in appends if each.room not in self._subscriber.heard}
        batch = _pack((appends, unheard))
        for position in await self._moves.run("append", self._node, TURN_MS, batch):
            stored[position] = False
        return stored

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[list[bytes]]:
        return list(await self._moves.run("read", limit, _pack(cursors)))

    async def changed(self, ends: Sequence[tuple[str, bytes]]) -> list[str]:
        rooms = []
        for first in range(0, len(ends), 500):
            rooms += await self._run("changed", _pack(ends[first : first + 500]))
        return [room.decode() for room in rooms]

    def follow(self, room: str, following: bool = True) -> None:
        self._subscriber.follow(room, following)

    def _heard(self, room: str, message: bytes) -> None:
        """A message is the id of a node that has appended, or that id and a signal."""
        node, signal = message[: len(self._node)], message[len(self._node) :]
        if node == self._node:
            return
        if signal:
            self.hear(room, node, signal)
        else:
            self.wake(room)

    def _heard_news(self, room: str, message: bytes) -> None:
        """A message is the id of a node, the record that it appended to, and what it appended."""
        if not message.startswith(self._node):
            last, records = msgpack.unpackb(message[len(self._node) :], raw=True)
            if not self.deliver(room, last, records):
                self.wake(room)

    async def signal(self, signals: Sequence[tuple[str, bytes]]) -> None:
        await self._run("signal", self._node, _pack(signals))

    async def listings(self, limit: int) -> list[bytes]:
        rooms = await self._call("ZRANGE", f"{self._prefix}listed", 0, limit - 1, "REV")
        found = await self._call("HMGET", f"{self._prefix}listings", *rooms) if rooms else []
        return [listing for listing in found if listing]

    async def overdue(self, before: int, limit: int) -> list[str]:
        return await self._earliest("deadlines", before, limit)

    async def claim(self, rooms: Sequence[str]) -> list[str]:
        claimed = await self._run("claim", self._node, CLAIM_MS, _pack(rooms))
        return [room.decode() for room in claimed]

    async def ended(self, before: int, limit: int) -> list[str]:
        return await self._earliest("endings", before, limit)

    async def latest(self, limit: int) -> list[str]:
        rooms = await self._call("ZRANGE", f"{self._prefix}endings", 0, limit - 1, "REV")
        return [room.decode() for room in rooms]

    async def _earliest(self, index: str, before: int, limit: int) -> list[str]:
        key = self._prefix + index
        rooms = await self._call("ZRANGE", key, "-inf", before, "BYSCORE", "LIMIT", 0, limit)
        return [room.decode() for room in rooms]

    def rooms(self) -> AsyncIterator[str]:
        return scan(self._link.rest, f"{self._prefix}log:")

    def players(self) -> AsyncIterator[str]:
        return scan(self._link.rest, f"{self._prefix}player:")

    async def results(self, limit: int, room: str | None = None) -> list[bytes]:
        key = f"{self._prefix}results"
        if room:
            return [result for result in await self._call("HMGET", key, room) if result]
        return list((await self._call("HRANDFIELD", key, limit, "WITHVALUES"))[1::2])

    async def profiles(self, players: Sequence[str]) -> list[bytes]:
        return list(await self._run("profiles", _pack(players))) if players else []

    async def save(self, saves: Sequence[Save], taking: Sequence[str] = ()) -> bool:
        return bool(await self._run("save", _pack((saves, taking))))

    async def ranking(self, mode: str, limit: int) -> list[str]:
        players = await self._call("ZRANGE", f"{self._prefix}ranks:{mode}", 0, limit - 1, "REV")
        return [player.decode() for player in players]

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
