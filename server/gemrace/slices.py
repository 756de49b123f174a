"""Long work, done in slices so that rooms play on meanwhile."""

import asyncio
from collections.abc import Iterable
from time import perf_counter
from typing import TypeVar

SLICE_SECONDS = 0.005

Item = TypeVar("Item")


async def gather_slowly(items: Iterable[Item]) -> list[Item]:
    """Like `list(items)`, but lets the event loop turn every few milliseconds."""
    gathered = []
    until = perf_counter() + SLICE_SECONDS
    for item in items:
        gathered.append(item)
        if perf_counter() > until:
            await asyncio.sleep(0)
            until = perf_counter() + SLICE_SECONDS
    return gathered
