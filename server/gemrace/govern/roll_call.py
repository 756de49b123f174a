"""Finding out who is online, from any process that has the store.

The asker opens a short-lived log, and each node appends its players to it. So nothing about
connections is written unless an operator asks.
"""

import asyncio
import secrets
from collections.abc import Iterable

import msgspec
from msgspec import Struct

from gemrace.lobby.connection import Connection
from gemrace.logs.kind import ID_BYTES, new_record
from gemrace.store import Append, Index, Logs, Store

PREFIX = "call-"
POLL_SECONDS, WAIT_SECONDS = 0.5, 1.2
LIFE_MS = 10_000
"""After this a node deletes the log, in case its asker has died."""


class Present(Struct, frozen=True, array_like=True):
    player: str
    name: str
    room: str | None


_decode = msgspec.msgpack.Decoder(list[Present]).decode


async def who_is_online(store: Store) -> dict[str, Present]:
    call, now = PREFIX + secrets.token_hex(8), await store.time()
    await store.books.append([Append(call, 0, b"", [new_record(b"")], Index(now, now + LIFE_MS))])
    await asyncio.sleep(WAIT_SECONDS)
    answers = (await store.books.read_all(call))[1:]
    await store.books.delete(call)
    present = [each for answer in answers for each in _decode(answer[ID_BYTES:])]
    return {each.player: each for each in sorted(present, key=lambda each: bool(each.room))}


class RollCalls:
    """A node's side of it."""

    def __init__(self, books: Logs, connections: Iterable[Connection]) -> None:
        self._books = books
        self._connections = connections
        self._answered: set[str] = set()

    async def answer(self, now: int) -> None:
        due = await self._books.overdue(now + LIFE_MS, 100)
        calls = {name for name in due if name.startswith(PREFIX)}
        self._answered &= calls
        for call in calls - self._answered:
            await self._answer(call)
            self._answered.add(call)
        if calls:
            for call in calls.intersection(await self._books.overdue(now, 100)):
                await self._books.delete(call)

    async def _answer(self, call: str) -> None:
        present = [
            Present(
                each.person.player,
                each.person.name,
                each.place.live.code if each.place.live else None,
            )
            for each in self._connections
            if each.person and each.link.open
        ]
        record = new_record(msgspec.msgpack.encode(present))
        while records := await self._books.read_all(call):
            if (await self._books.append([Append(call, len(records), records[-1], [record])]))[0]:
                return
