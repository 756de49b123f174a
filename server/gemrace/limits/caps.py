"""How much one client may ask for. docs/limits.md has these as a table."""

from time import monotonic

MAX_FRAME_BYTES = 16 * 1024
MAX_UNSENT_BYTES = 512 * 1024
FLOOD_FACTOR = 25
HELLO_SECONDS = 10
MAX_SPECTATORS = 2000

ROOM_COST = 5
"""What a message that can make a room counts for against `--rate`."""

CONNECTIONS_OF_ADDRESS, CONNECTIONS_OF_PLAYER = 500, 20
WAITING_ROOMS_OF_ADDRESS, WAITING_ROOMS_OF_PLAYER = 300, 100
WAITING_ROOM_SECONDS = 3600  # how long one counts

# Each of these is so many a second, after a first burst of so many.
ROOMS_OF_ADDRESS = 5, 1000
REQUESTS_OF_ADDRESS = 20, 600
GUESSES_OF_ADDRESS = 1, 200
GUESSES_OF_CONNECTION = 0.5, 20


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

    def overflows(self) -> bool:
        now = monotonic()
        if now >= self._until:
            self._count, self._until = 0, now + 1
        self._count += 1
        return self._count >= self._limit
