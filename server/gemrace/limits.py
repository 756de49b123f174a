"""How much one client may ask for."""

from time import monotonic

MAX_FRAME_BYTES = 16 * 1024
MAX_UNSENT_BYTES = 512 * 1024
FLOOD_FACTOR = 25


class Allowance:
    """A token bucket: it holds `burst`, and regains `rate` each second."""

    __slots__ = ("_at", "_burst", "_left", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = max(burst, 1)
        self._at = monotonic()

    def spend(self, cost: float = 1) -> bool:
        now = monotonic()
        left = min(self._burst, self._left + (now - self._at) * self._rate)
        cost = min(cost, self._burst)
        self._at, self._left = now, left - cost if left >= cost else left
        return left >= cost


class FloodGauge:
    """Counts the frames of one second."""

    __slots__ = ("_count", "_limit", "_until")

    def __init__(self, rate: float) -> None:
        self._limit = rate * FLOOD_FACTOR
        self._count = 0
        self._until = 0.0

    def overflows(self) -> bool:
        now = monotonic()
        if now >= self._until:
            self._count, self._until = 0, now + 1
        self._count += 1
        return self._count >= self._limit
