"""Waiting for Redis without blaming it for the time in which this process was not listening."""

import asyncio
from collections.abc import Collection
from typing import Any

TICK_SECONDS = 0.1
"""Waits are counted in ticks. However late a busy loop runs one, it counts only once."""

SILENT_TICKS = 15


async def finish(tasks: Collection[asyncio.Task[Any]], ticks: int) -> None:
    """Wait until all are done, or the ticks have passed."""
    for _ in range(ticks):
        if not (await asyncio.wait(tasks, timeout=TICK_SECONDS))[1]:
            return


async def happens(event: asyncio.Event) -> bool:
    """Whether it is set before Redis counts as silent."""
    if not event.is_set():
        waiting = asyncio.create_task(event.wait())
        try:
            await finish([waiting], SILENT_TICKS)
        finally:
            waiting.cancel()
    return event.is_set()
