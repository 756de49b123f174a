"""Settings of the whole process, which a program that embeds `Server` chooses for itself."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

MOST_FILES = 2**30
"""Stands for no limit on open files."""
FULL_COLLECTION_SECONDS = 3600
QUIET = 200
"""With no more connections and rooms than this, a full collection takes a few milliseconds."""


def allow_many_sockets() -> int:
    """Raise the limit on open files as far as it will go, and return it.

    macOS calls the hard limit unlimited and yet refuses a high one, so the highest is searched for.
    """
    if sys.platform == "win32":
        return MOST_FILES
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed, most = (MOST_FILES if each == resource.RLIM_INFINITY else each for each in limits)
    while allowed < most:
        wanted = (allowed + most + 1) // 2
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, limits[1]))
            allowed = wanted
        except (ValueError, OSError):
            most = wanted - 1
    return allowed


async def tend_memory(load: Callable[[], int]) -> None:
    """Keep the garbage collector's pauses short, and hand memory back once a crowd has gone.

    Young objects are collected often, so that there are never many. A full collection stops a busy
    server for a good part of a second, so it waits for a quiet moment, or else for its hour.
    """
    gc.freeze()
    gc.set_threshold(5000, 0, 2**31 - 1)
    peak, overdue = 0, monotonic() + FULL_COLLECTION_SECONDS
    while True:
        await asyncio.sleep(0.2)
        gc.collect(1)
        now = load()
        peak = max(peak, now)
        if (now <= QUIET and peak > now + QUIET) or monotonic() > overdue:
            peak, overdue = now, monotonic() + FULL_COLLECTION_SECONDS
            gc.collect()
            with suppress(OSError, AttributeError):  # only glibc has it
                ctypes.CDLL("libc.so.6").malloc_trim(0)
