"""The store's operations as Redis commands and scripts."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Sequence
from hashlib import sha1
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

import msgpack
import msgspec
from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, ReadOnlyError

from gemrace.config import StartError
from gemrace.store.interface import (
    CLAIM_MS,
    FORMAT_VERSION,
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
from gemrace.store.redis.subscriber import Subscriber

TIMEOUT_SECONDS = 1.5
TURN_MS = 750
"""How long other nodes stand back for one that lost an append."""

SAFE_SETTINGS = {
    "appendonly": ("yes", "its restart can lose matches"),
    "appendfsync": ("always", "a power cut can lose the latest moves"),
    "maxmemory-policy": ("noeviction", "it can lose matches when its memory is full"),
}

SCRIPTS = {
    name: (files("gemrace.store.redis") / "lua" / f"{name}.lua").read_bytes()
    for name in ("append", "read", "changed", "pair", "signal", "save", "claim")
}
DIGESTS = {name: sha1(text, usedforsecurity=False).hexdigest() for name, text in SCRIPTS.items()}

# Lua's MessagePack has no type for bytes, but its strings can hold any.
_pack = msgpack.Packer(use_bin_type=False, default=msgspec.structs.astuple).pack


class RedisStore(Store):
    def __init__(self, url: str, prefix: str) -> None:
        try:
            if "@" in "".join(urlsplit(url)[2:]):
                raise ValueError("a character of the password was taken for the end of the host")
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=16,
                timeout=None,
                socket_timeout=None,  # it costs a task for each write, so `_call` has its own
                socket_connect_timeout=TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 0),  # whether to try again is the caller's decision
                protocol=2,
            )
        except ValueError:
            # The error would quote a part of the URL, which may be the password.
            raise StartError("the Redis URL is malformed; percent-encode a password") from None
        where = pool.connection_kwargs
        self._address = f"{where.get('host', 'localhost')}:{where.get('port', 6379)}"
        self._password = where.get("password")
        self._redis = Redis.from_pool(pool)
        self._prefix = prefix
        self._node = secrets.token_hex(4).encode()
        self._subscriber = Subscriber(self._redis, f"{prefix}log:", self._heard)
        self._listening: asyncio.Task[None] | None = None

    async def open(self, *, serving: bool, create: bool = True) -> None:
        try:
            if create:
                await self._call("SET", f"{self._prefix}format", FORMAT_VERSION, "NX")
            version = int(await self._call("GET", f"{self._prefix}format") or 0)
            if not version:
                raise ValueError(f"it holds no rooms under the key prefix {self._prefix!r}")
            if version > FORMAT_VERSION:
                raise ValueError(f"its format is version {version}, which needs a newer gemrace")
        except (Unavailable, ValueError, TypeError) as error:
            await self.close()
            raise StartError(f"cannot use Redis at {self._address}: {error}") from None
        if serving:
            self._listening = asyncio.create_task(self._subscriber.run())

    async def risks(self) -> list[str]:
        risks = []
        for name, (safe, otherwise) in SAFE_SETTINGS.items():
            try:
                _, value = await self._call("CONFIG", "GET", name)
            except (Unavailable, ValueError):
                return ["Redis does not show its settings, so check yourself that it keeps data"]
            if value.decode() != safe:
                risks.append(f"Redis has {name} {value.decode()}, not {safe}: {otherwise}")
        return risks

    async def check(self) -> None:
        await self._call("PING")

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening], timeout=0.5)
        await self._redis.aclose()

    async def _call(self, *command: str | bytes | int) -> Any:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            if isinstance(error, ReadOnlyError):  # after a failover the name leads elsewhere
                await self._redis.connection_pool.disconnect(inuse_connections=False)
            cause = str(error) or type(error).__name__
            if self._password:  # Redis quotes the arguments of a command that it does not know
                cause = cause.replace(self._password, "***")
            raise Unavailable(cause) from error

    async def _run(self, script: str, *arguments: str | bytes | int) -> Any:
        try:
            return await self._call("EVALSHA", DIGESTS[script], 0, self._prefix, *arguments)
        except Unavailable as error:
            if not isinstance(error.__cause__, NoScriptError):
                raise
        return await self._call("EVAL", SCRIPTS[script], 0, self._prefix, *arguments)

    async def time(self) -> int:
        seconds, microseconds = await self._call("TIME")
        return int(seconds) * 1000 + int(microseconds) // 1000

    async def append(self, appends: Sequence[Append]) -> list[bool]:
        stored = [True] * len(appends)
        unheard = {each.room: True for each in appends if each.room not in self._subscriber.heard}
        batch = _pack((appends, unheard))
        for position in await self._run("append", self._node, TURN_MS, batch):
            stored[position] = False
        return stored

    async def read(self, cursors: Sequence[tuple[str, int]], limit: int) -> list[list[bytes]]:
        return list(await self._run("read", limit, _pack(cursors)))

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

    async def _earliest(self, index: str, before: int, limit: int) -> list[str]:
        key = self._prefix + index
        rooms = await self._call("ZRANGE", key, "-inf", before, "BYSCORE", "LIMIT", 0, limit)
        return [room.decode() for room in rooms]

    def rooms(self) -> AsyncIterator[str]:
        return self._scan("log:")

    def players(self) -> AsyncIterator[str]:
        return self._scan("player:")

    async def results(self, limit: int, room: str | None = None) -> list[bytes]:
        key = f"{self._prefix}results"
        if room:
            return [result for result in await self._call("HMGET", key, room) if result]
        return list((await self._call("HRANDFIELD", key, limit, "WITHVALUES"))[1::2])

    async def profiles(self, players: Sequence[str]) -> list[bytes]:
        keys = [f"{self._prefix}player:{player}" for player in players]
        return [profile or b"" for profile in await self._call("MGET", *keys)] if keys else []

    async def save(self, saves: Sequence[Save], taking: Sequence[str] = ()) -> bool:
        return bool(await self._run("save", _pack((saves, taking))))

    async def ranking(self, mode: str, limit: int) -> list[str]:
        players = await self._call("ZRANGE", f"{self._prefix}ranks:{mode}", 0, limit - 1, "REV")
        return [player.decode() for player in players]

    async def _scan(self, kind: str) -> AsyncIterator[str]:
        """The rest of each key of one kind, once each, though SCAN itself may repeat some."""
        start, cursor, seen = self._prefix + kind, 0, set[bytes]()
        pattern = re.sub(r"[*?[\]\\]", r"\\\g<0>", start) + "*"
        while True:
            cursor, keys = await self._call("SCAN", cursor, "MATCH", pattern, "COUNT", 1000)
            for key in set(keys) - seen:
                seen.add(key)
                yield key.decode().removeprefix(start)
            if not cursor:
                return

    async def pair(self, offer: Offer) -> str:
        room: bytes = await self._run("pair", *msgspec.structs.astuple(offer), OFFER_MS, NEAR)
        return room.decode()

    async def withdraw(self, mode: str, player: str) -> None:
        await self._call("HDEL", f"{self._prefix}offers:{mode}", player)

    async def take_ticket(self, player: str) -> str | None:
        lock = f"{self._prefix}queueing:{player}"
        if not await self._call("SET", lock, self._node, "NX", "PX", TICKET_LOCK_MS):
            return None
        return (await self._call("GET", f"{self._prefix}ticket:{player}") or b"").decode()

    async def return_ticket(self, player: str, room: str) -> None:
        await self._call("SET", f"{self._prefix}ticket:{player}", room, "PX", TICKET_MS)
        await self._call("DEL", f"{self._prefix}queueing:{player}")
