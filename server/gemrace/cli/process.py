"""Settings of the whole process, which a program that embeds `Server` chooses for itself."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress

QUIET = 200
"""With no more connections and rooms than this, a full collection takes a few milliseconds."""


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


async def tend_memory(load: Callable[[], int]) -> None:
    """Collect garbage seldom while busy, and hand memory back once a crowd has gone."""
    gc.freeze()
    gc.set_threshold(10_000, 5, 50)
    peak = 0
    while True:
        await asyncio.sleep(1)
        now = load()
        peak = max(peak, now)
        if now <= QUIET and peak > now + QUIET:
            peak = now
            gc.collect()
            with suppress(OSError, AttributeError):  # only glibc has it
                ctypes.CDLL("libc.so.6").malloc_trim(0)
