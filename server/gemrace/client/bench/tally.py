"""What is counted while the players move, and the report made of it."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil, inf
from time import perf_counter, process_time

from msgspec import Struct

from gemrace.client.bench.load import Load


class Report(Struct, frozen=True, kw_only=True):
    """The figures of the measured window. A time is None if nothing was timed."""

    rooms: int
    spectators: int
    rate: float
    seconds: float
    moves: int
    moves_per_second: float
    p50_ms: float | None
    p99_ms: float | None
    max_ms: float | None
    watched: int  # messages that reached spectators, in the warm-up too
    errors: dict[str, int]
    generator_lag_p99_ms: float | None
    generator_cpu: float  # as a share of one core


class Tally:
    def __init__(self, load: Load, on_edge: Callable[[], None]) -> None:
        self.load = load
        self.sent = self.answered = self.abandoned = self.watched = 0
        self.warmup = ceil(load.warmup * load.players)
        self.opened = inf  # when the window did
        self.waits = array("d")
        self.lags = array("d")
        self.errors: Counter[str] = Counter()
        self._on_edge = on_edge
        self._answered_before = 0
        self._cpu_before = 0.0

    @property
    def pending(self) -> int:
        return self.sent - self.answered - self.abandoned

    def see(self, payload: bytes) -> None:
        self.watched += 1

    def fail(self, code: str) -> None:
        self.errors[code] += 1

    def open(self, due: float) -> None:
        """Begin to measure, with the move that was due then."""
        self._on_edge()
        self.opened, self._answered_before, self._cpu_before = due, self.answered, process_time()

    def close(self) -> Report:
        seconds, moves, cpu = 0.0, 0, 0.0
        if self.opened < inf:
            seconds, moves = perf_counter() - self.opened, self.answered - self._answered_before
            cpu = (process_time() - self._cpu_before) / seconds
            self._on_edge()
        waits = sorted(self.waits)
        return Report(
            rooms=self.load.rooms,
            spectators=self.load.spectators,
            rate=self.load.rate,
            seconds=round(seconds, 3),
            moves=moves,
            moves_per_second=round(moves and moves / seconds, 1),
            p50_ms=_quantile_ms(waits, 0.5),
            p99_ms=_quantile_ms(waits, 0.99),
            max_ms=_quantile_ms(waits, 1),
            watched=self.watched,
            errors=dict(self.errors),
            generator_lag_p99_ms=_quantile_ms(sorted(self.lags), 0.99),
            generator_cpu=round(cpu, 2),
        )


def _quantile_ms(rising: Sequence[float], share: float) -> float | None:
    return round(1000 * rising[ceil(share * len(rising)) - 1], 2) if rising else None
