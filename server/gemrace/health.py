"""Whether this node can carry matches. Each fault is logged as it begins and as it ends."""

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

    async def trouble(self) -> str | None:
        """Check now. The answer is a sentence that anybody may see, or None if all is well."""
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
