"""Whether a live room belongs on the public list, and what the store has been told of that."""

from gemrace.logs.turn import Turn
from gemrace_core.room.entries import Created, Readied, Seated
from gemrace_core.room.state import Room

LEASE_MS = 15_000
RENEW_MS = 5000


class Listing:
    __slots__ = ("_hosted", "_listed", "_written")

    def __init__(self) -> None:
        self._hosted = False  # whether a player or the room's creator is connected to it
        self._listed = False  # as this node last wrote it, and when
        self._written = 0

    def lease(self, turn: Turn[Room]) -> int:
        """Until when the index that this turn writes lists the room; 0 for not at all."""
        self._hosted |= any(type(entry) in (Created, Seated, Readied) for entry in turn.entries)
        self._listed, self._written = self._hosted, turn.now
        return turn.now + LEASE_MS if self._hosted else 0

    def needs_writing(self, hosted: bool, renewing: bool, now: int) -> bool:
        self._hosted = hosted
        return hosted != self._listed or (hosted and renewing and now > self._written + RENEW_MS)
