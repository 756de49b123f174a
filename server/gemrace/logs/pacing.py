"""How long a batch waits to fill.

A batch costs as much as several moves, so a node that is short of CPU starts its batches further
apart, and each carries more. A node with CPU to spare never waits.
"""

from collections.abc import Sized
from time import perf_counter, thread_time

from gemrace.limits.scheduler import Scheduler

LONGEST_SECONDS, CROWD = 0.012, 500
"""Batches start at most this far apart with a crowd of rooms, and with fewer so much closer."""
STEP_SECONDS = 0.001
SAMPLE_SECONDS = 0.1
EASY, SHORT = 0.45, 0.6  # shares of a core


class Pacing:
    def __init__(self, rooms: Sized, scheduler: Scheduler) -> None:
        self._rooms = rooms
        self._scheduler = scheduler
        self._apart = 0.0
        self._started = 0.0  # the last batch
        self._sampled, self._cpu = perf_counter(), thread_time()

    def pause(self) -> float:
        """The seconds to wait before the batch that is wanted now."""
        now = perf_counter()
        if now > self._sampled + SAMPLE_SECONDS:
            self._sample(now)
        pause = self._started + self._apart - now
        pause = pause if pause >= STEP_SECONDS else 0  # the event loop has no shorter timer
        self._started = now + pause
        return pause

    def _sample(self, now: float) -> None:
        cpu = thread_time() - self._scheduler.spent  # deferred work only takes what is left over
        busy, samples = (cpu - self._cpu) / (now - self._sampled), (now - self._sampled)
        self._sampled, self._cpu = now, cpu
        if busy > SHORT:
            self._apart += 2 * STEP_SECONDS
        elif busy < EASY:
            self._apart -= STEP_SECONDS * samples / SAMPLE_SECONDS
        self._apart = max(0, min(self._apart, LONGEST_SECONDS * min(1, len(self._rooms) / CROWD)))
