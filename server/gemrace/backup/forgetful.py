"""The lines of an older export, without the players who have been forgotten since."""

from collections.abc import AsyncIterator
from contextlib import suppress

from msgspec.msgpack import encode

from gemrace.backup.lines import (
    EventLine,
    GainLine,
    Line,
    PlayerLine,
    ProgressLine,
    ResultLine,
    RoomLine,
)
from gemrace.govern.forget.sweep import Sweep
from gemrace.players.stored import decode_gain, decode_profile, decode_result
from gemrace.store import Damaged


class Forgetful:
    """No name of theirs reaches the store. Damage is left for `Import` to name."""

    def __init__(self, sweep: Sweep) -> None:
        self._sweep = sweep
        self._traces = sweep.traces
        self._held: list[tuple[int, Line]] = []

    def holds_back(self, number: int, line: Line) -> bool:
        """True for a line that is theirs alone, or that must wait until all names are known."""
        traces = self._traces
        if not traces.players:
            return False
        match line:
            case PlayerLine(player, profile) if player in traces.players:
                with suppress(Damaged):
                    traces.note_profile(decode_profile(profile))
                return True
            case ProgressLine(player):
                return player in traces.players
            case GainLine(result):
                with suppress(Damaged):
                    return decode_gain(result).player in traces.players
            case RoomLine(code, records) if traces.note_room(code, records):
                self._held.append((number, line))
                return True
            case PlayerLine() | ResultLine():
                self._held.append((number, line))
                return True
        return False

    def cleared(self, line: Line) -> Line:
        match line:
            case RoomLine(code, records) if self._traces.players:
                return RoomLine(code, self._traces.room_without(code, records))
            case EventLine(code, records) if self._traces.players:
                return EventLine(code, self._traces.event_without(records))
        return line

    async def release(self) -> AsyncIterator[tuple[int, Line]]:
        """What was held back, each line with its number."""
        traces = self._traces
        if traces.in_doubt:
            await self._sweep.survey()
            for _, line in self._held:
                if isinstance(line, RoomLine):
                    traces.note_room(line.room, line.records)
        traces.claim_ghosts()
        for number, line in self._held:
            yield number, await self._cleared_at_last(line)

    async def _cleared_at_last(self, line: Line) -> Line:
        with suppress(Damaged):
            if isinstance(line, PlayerLine):
                profile = await self._sweep.profile_without(decode_profile(line.profile))
                return PlayerLine(line.player, encode(profile))
            if isinstance(line, ResultLine):
                return ResultLine(encode(self._traces.result_without(decode_result(line.result))))
        return self.cleared(line)
