"""Whether this node can carry matches. Each fault is logged as it begins and as it ends."""

import asyncio
import os
from errno import EMFILE, ENFILE

from gemrace.alarm import Alarm
from gemrace.store import Store, Unavailable


class Health:
    """`refusing` is raised by whoever sends appends, while the store does not take them."""

    def __init__(self, store: Store, refusing: Alarm) -> None:
        self._store = store
        self._refusing = refusing
        self._no_store = Alarm("store unavailable", "store available again")
        self._no_descriptors = Alarm("no new connection can be taken", "descriptors are free again")
        self._checking: asyncio.Task[str | None] | None = None

    async def trouble(self) -> str | None:
        """A sentence that anybody may see, or None if all is well. Callers share one check."""
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check())
        return await asyncio.shield(self._checking)

    async def _check(self) -> str | None:
        self._check_descriptors()
        try:
            await self._store.check()
        except Unavailable as error:
            self._no_store.set(error)
            return "The store cannot be used."
        self._no_store.clear()
        if self._refusing.cause:
            return "The store is taking no moves."
        return "There are no file descriptors left." if self._no_descriptors.cause else None

    def _check_descriptors(self) -> None:
        """With none left, the event loop closes each new connection without a word."""
        try:
            os.close(os.open(os.devnull, os.O_RDONLY))
        except OSError as error:
            if error.errno in (EMFILE, ENFILE):
                advice = "raise the limit on open files (ulimit -n)"
                self._no_descriptors.set(
                    f"file descriptors have run out: {error.strerror}; {advice}"
                )
        else:
            self._no_descriptors.clear()
