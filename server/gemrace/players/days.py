"""The days of the daily board, which are those of UTC on the store's clock."""

from datetime import date, timedelta

DAY_MS = 24 * 3600 * 1000
DAILY_SECONDS = 60
LAST_START_MS = 60_000
"""A room can be opened just before midnight, so a game may begin this much later and be ranked."""

_EPOCH = date(1970, 1, 1)


def day_at(now: int) -> date:
    return _EPOCH + timedelta(now // DAY_MS)


def last_start(day: date) -> int:
    """A game on this day's board is ranked only if it begins before this."""
    return ((day - _EPOCH).days + 1) * DAY_MS + LAST_START_MS


def is_over(day: date, now: int) -> bool:
    """Whether every game that can be ranked has ended, so that a replay helps nobody."""
    return now >= last_start(day) + 1000 * DAILY_SECONDS
