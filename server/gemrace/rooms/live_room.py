"""A room in this node's memory: a live log that keeps the store's lists of rooms up to date."""

import logging
from typing import Any

import msgspec

from gemrace.logs.live_log import LiveLog
from gemrace.logs.turn import Turn
from gemrace.players.profiles import report_of
from gemrace.players.progress import gain_of
from gemrace.rooms.audience import Audience
from gemrace.rooms.listing import Listing
from gemrace.rooms.records import index_of
from gemrace.store import Append
from gemrace_core.room import schedule
from gemrace_core.room.entries import Ended, Moved, Started
from gemrace_core.room.state import Room

log = logging.getLogger("gemrace")


class LiveRoom(LiveLog[Room, Audience]):
    __slots__ = ("listing",)

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.listing = Listing()

    @property
    def room(self) -> Room | None:
        return self.copy.value

    def _with_index(self, append: Append, turn: Turn[Room]) -> Append:
        index = result = progress = None
        if room := turn.value:
            kinds = {type(entry) for entry in turn.entries} - {Moved}
            moved_on = self.room and schedule.next_visit(self.room) != schedule.next_visit(room)
            if kinds or moved_on or self.outdated:
                index = index_of(room, self.listing.lease(turn))
            if Ended in kinds and not (room.created.warm_up or room.created.solo):
                result = msgspec.msgpack.encode(report_of(room))
            if Ended in kinds and (gain := gain_of(room)):
                progress = msgspec.msgpack.encode(gain)
        return msgspec.structs.replace(
            append, index=index, claim_turn=bool(turn.answers), result=result, progress=progress
        )

    def _log_entries(self, turn: Turn[Room]) -> int:
        moves = 0
        for entry in turn.entries:
            if type(entry) is Moved:
                moves += 1
            elif isinstance(entry, Started):
                log.info("match started room=%s", self.code)
            elif isinstance(entry, Ended):
                log.info(
                    "match ended room=%s by=%s winner=%s", self.code, entry.reason, entry.winner
                )
        return moves
