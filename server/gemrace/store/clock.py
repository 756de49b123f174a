"""The store's time, kept as an offset on the monotonic clock, so that all nodes agree."""

from time import monotonic

from gemrace.store import Store


class Clock:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._offset = 0.0

    def now(self) -> int:
        """Unix milliseconds."""
        return int(monotonic() * 1000 + self._offset)

    async def sync(self) -> None:
        """Ask the store, and correct the offset only if the answer proves it wrong."""
        asked = monotonic() * 1000
        told = await self._store.time()
        answered = monotonic() * 1000
        if not told - answered <= self._offset <= told + 1 - asked:
            # A slow answer allows a wide range, so move only as far as its nearer edge.
            self._offset = min(max(self._offset, told - answered), told + 1 - asked)
