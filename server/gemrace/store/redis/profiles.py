"""Profiles, their rankings and the results that wait for them, as Redis commands and scripts."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from gemrace.store.interface import Profiles, Save
from gemrace.store.redis.link import Link
from gemrace.store.redis.logs import pack
from gemrace.store.redis.opening import scan


class RedisProfiles(Profiles):
    """Its keys begin with the store's prefix, and then `shelf`."""

    def __init__(self, link: Link, shelf: str) -> None:
        self._link = link
        self._prefix = link.prefix + shelf
        self._call, self._run = link.rest.call, partial(link.rest.run, shelf=shelf)

    def players(self) -> AsyncIterator[str]:
        return scan(self._link.rest, f"{self._prefix}player:")

    async def results(self, limit: int, room: str | None = None) -> list[bytes]:
        key = f"{self._prefix}results"
        if room:
            return [result for result in await self._call("HMGET", key, room) if result]
        return list((await self._call("HRANDFIELD", key, limit, "WITHVALUES"))[1::2])

    async def profiles(self, players: Sequence[str]) -> list[bytes]:
        return list(await self._run("profiles", pack(players))) if players else []

    async def save(self, saves: Sequence[Save], taking: Sequence[str] = ()) -> bool:
        return bool(await self._run("save", pack((saves, taking))))

    async def ranking(self, mode: str, limit: int) -> list[str]:
        players = await self._call("ZRANGE", f"{self._prefix}ranks:{mode}", 0, limit - 1, "REV")
        return [player.decode() for player in players]

    async def standing(self, mode: str, rating: int) -> tuple[int, int]:
        key = f"{self._prefix}ranks:{mode}"
        return await self._call("ZCOUNT", key, f"({rating}", "+inf"), await self._call("ZCARD", key)

    async def drop_rankings(self, before: str) -> None:
        async for mode in scan(self._link.rest, f"{self._prefix}ranks:"):
            if mode < before:
                await self._call("UNLINK", f"{self._prefix}ranks:{mode}")
