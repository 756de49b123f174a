"""The wall clock without its steps back, which would freeze every match for their length."""

import time

from gemrace.alarm import Alarm

SLOWED = 0.99
"""How fast time runs while it is ahead of the wall clock, which so catches up with it."""


class SteadyTime:
    def __init__(self) -> None:
        self._ms, self._at = 0.0, time.monotonic()
        self._ahead = Alarm("the wall clock stepped back", "the wall clock has caught up")

    def now(self) -> int:
        """Unix milliseconds."""
        wall, at = time.time_ns() / 1e6, time.monotonic()
        self._ms, self._at = max(wall, self._ms + SLOWED * 1000 * (at - self._at)), at
        if self._ms > wall + 1000 and not self._ahead.cause:
            self._ahead.set(f"it is {(self._ms - wall) / 1000:.0f} s behind the matches' time")
        elif self._ms == wall:
            self._ahead.clear()
        return int(self._ms)

    def pass_by(self, ms: int) -> None:
        """Never be earlier than this."""
        self._ms = max(self._ms, ms)
