"""Logs and their lists as Redis commands and scripts."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

import msgpack
import msgspec

from gemrace.store.interface import CLAIM_MS, Append, Logs
from gemrace.store.redis.link import Link
from gemrace.store.redis.opening import scan
from gemrace.store.redis.subscriber import Subscriber

TURN_MS = 750
"""How long other nodes stand back for one that lost an append."""

# Lua's MessagePack has no type for bytes, but its strings can hold any.
pack = msgpack.Packer(use_bin_type=False, default=msgspec.structs.astuple).pack


class RedisLogs(Logs):
    """Its keys and channels begin with the store's prefix, and then `shelf`."""

    def __init__(self, link: Link, subscriber: Subscriber, node: bytes, shelf: str) -> None:
        self._link = link
        self._node = node
        self._shelf = shelf
        self._prefix = link.prefix + shelf
        self._moves = link.moves
        self._call, self._run = link.rest.call, partial(link.rest.run, shelf=shelf)
        self._channels = subscriber.add_shelf(shelf, self._heard, self._heard_news)

    async def append(self, appends: Sequence[Append]) -> list[bool]:
        stored = [True] * len(appends)
        unheard = {each.room: True for each in appends if each.room not in self._channels.heard}
        batch = pack((appends, unheard))
        for position in await self._moves.run(
            "append", self._node, TURN_MS, batch, shelf=self._shelf
        ):
            stored[position] = False
        return stored

    async def rewrite(self, room: str, last: bytes, records: Sequence[bytes]) -> bool:
        done = bool(await self._run("rewrite", self._node, pack((room, last, records))))
        self.wake(room)
        return done

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[list[bytes]]:
        return list(await self._moves.run("read", limit, pack(cursors), shelf=self._shelf))

    async def changed(self, ends: Sequence[tuple[str, bytes]]) -> list[str]:
        rooms = []
        for first in range(0, len(ends), 500):
            rooms += await self._run("changed", pack(ends[first : first + 500]))
        return [room.decode() for room in rooms]

    def follow(self, room: str, following: bool = True) -> None:
        self._channels.follow(room, following)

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
        await self._run("signal", self._node, pack(signals))

    async def listings(self, limit: int) -> list[bytes]:
        rooms = await self._call("ZRANGE", f"{self._prefix}listed", 0, limit - 1, "REV")
        found = await self._call("HMGET", f"{self._prefix}listings", *rooms) if rooms else []
        return [listing for listing in found if listing]

    async def overdue(self, before: int, limit: int) -> list[str]:
        return await self._earliest("deadlines", before, limit)

    async def claim(self, rooms: Sequence[str]) -> list[str]:
        claimed = await self._run("claim", self._node, CLAIM_MS, pack(rooms))
        return [room.decode() for room in claimed]

    async def ended(self, before: int, limit: int) -> list[str]:
        return await self._earliest("endings", before, limit)

    async def latest(self, limit: int) -> list[str]:
        rooms = await self._call("ZRANGE", f"{self._prefix}endings", 0, limit - 1, "REV")
        return [room.decode() for room in rooms]

    async def finished(self, after: int, limit: int) -> list[tuple[int, str]]:
        found = await self._run("finished", after, limit)
        return [
            (int(float(at)), room.decode())
            for room, at in zip(found[::2], found[1::2], strict=True)
        ]

    async def enrol(self, since: int, limit: int) -> int | None:
        reached = await self._run("enrol", since, limit)
        return int(float(reached)) if reached else None

    async def _earliest(self, index: str, before: int, limit: int) -> list[str]:
        key = self._prefix + index
        rooms = await self._call("ZRANGE", key, "-inf", before, "BYSCORE", "LIMIT", 0, limit)
        return [room.decode() for room in rooms]

    def rooms(self) -> AsyncIterator[str]:
        return scan(self._link.rest, f"{self._prefix}log:")
