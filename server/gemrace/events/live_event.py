"""An event in this node's memory: a live log that keeps the store's lists of events up to date."""

import logging

from msgspec.structs import replace

from gemrace.events.followers import Followers
from gemrace.events.records import index_of
from gemrace.logs.live_log import LiveLog
from gemrace.logs.turn import Turn
from gemrace.store import Append
from gemrace_core.event import entries
from gemrace_core.event.state import Event

log = logging.getLogger("gemrace")


class LiveEvent(LiveLog[Event, Followers]):
    __slots__ = ()

    def _with_index(self, append: Append, turn: Turn[Event]) -> Append:
        if not (turn.value and (turn.entries or self.outdated)):
            return append
        index = index_of(turn.value, self.audience.countdown_ms)
        return replace(append, index=index, claim_turn=bool(turn.answers))

    def _log_entries(self, turn: Turn[Event]) -> int:
        for entry in turn.entries:
            if isinstance(entry, entries.Started):
                log.info("event started event=%s", self.code)
            elif isinstance(entry, entries.Ended):
                log.info("event ended event=%s", self.code)
        return 0
