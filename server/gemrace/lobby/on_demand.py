"""Work that all who want it share, and that is done only while somebody does."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

PATIENCE_SECONDS = 0.5


class OnDemand:
    def __init__(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work = work
        self._wanted = asyncio.Event()
        self._done = asyncio.Event()

    async def serve(self) -> None:
        """Do the work once, when it is wanted. The pause between calls bounds what it can cost."""
        self._done.clear()
        await self._wanted.wait()
        try:
            await self._work()
        finally:
            self._wanted.clear()
            self._done.set()

    async def want(self) -> None:
        """Wait a little for the work, unless it has just been done."""
        self._wanted.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._done.wait()
