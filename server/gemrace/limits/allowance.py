"""Two ways to measure a rate."""

from time import monotonic

from gemrace.limits.caps import FLOOD_FACTOR


class Allowance:
    """A token bucket: it holds `burst`, and regains `rate` each second."""

    __slots__ = ("_at", "_burst", "_left", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = max(burst, 1)
        self._at = monotonic()

    @property
    def left(self) -> float:
        return min(self._burst, self._left + (monotonic() - self._at) * self._rate)

    @property
    def full(self) -> bool:
        return self.left == self._burst

    def spend(self, cost: float = 1) -> bool:
        left, cost = self.left, min(cost, self._burst)
        self._at, self._left = monotonic(), left - cost if left >= cost else left
        return left >= cost


class FloodGauge:
    """Counts the frames of one second."""

    __slots__ = ("_count", "_limit", "_until")

    def __init__(self, rate: float) -> None:
        self._limit = rate * FLOOD_FACTOR
        self._count = 0
        self._until = 0.0

    def overflows(self, frames: int) -> bool:
        now = monotonic()
        if now >= self._until:
            self._count, self._until = 0, now + 1
        self._count += frames
        return self._count >= self._limit
