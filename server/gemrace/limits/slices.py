"""Long work, done in slices so that rooms play on meanwhile."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from time import perf_counter
from typing import TypeVar

SLICE_SECONDS = 0.005

Item = TypeVar("Item")


class Slices:
    """Gives out one slice for each turn of the event loop, however many ask."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def one(self) -> AsyncIterator[None]:
        async with self._lock:
            await asyncio.sleep(0)
            yield

    async def gather(self, items: Iterable[Item]) -> list[Item]:
        """Like `list(items)`, a few milliseconds at a time."""
        gathered, rest = [], iter(items)
        while True:
            async with self.one():
                until = perf_counter() + SLICE_SECONDS
                for item in rest:
                    gathered.append(item)
                    if perf_counter() > until:
                        break
                else:
                    return gathered
