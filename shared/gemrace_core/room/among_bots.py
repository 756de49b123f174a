"""Matches among declared bots: their settings, and the name of their queue and leaderboard."""

from typing import Any

MOVES = 50
SECONDS = 300
RULES = 2
"""Older servers would rate these matches among people, so they must refuse their rooms."""
SUFFIX = "/bots"


def settings_of(mode: str) -> dict[str, Any]:
    """With no target and a fixed number of moves, a race goes to the better bot, not the faster."""
    return {"mode": mode, "moves": MOVES, "target": 0, "seconds": SECONDS}


def pool_of(mode: str, bots: bool) -> str:
    """A pool has one queue, one rating for each player, and one leaderboard."""
    return mode + SUFFIX if bots else mode
