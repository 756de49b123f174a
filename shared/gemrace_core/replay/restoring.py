"""Turning a replay file back into a room's log, a line at a time."""

from collections.abc import Callable, Generator

from msgspec.structs import replace

from gemrace_core.replay.check import Referee
from gemrace_core.replay.file import Header, MoveLine, open_replay
from gemrace_core.room.commands import describe
from gemrace_core.room.entries import Ended, Entry, Moved, Seated, Started

Introduce = Callable[[Header], tuple[str, list[Seated]]]
"""Gives the room's code and its two players, from a header that anyone may have written."""


def restore(data: bytes, longest: int, introduce: Introduce) -> Generator[None, None, list[Entry]]:
    """The log of a match that starts at time 0, or raise `ReplayError`. It yields to pause.

    No line may have more than `longest` characters, since reading one cannot be paused.
    """
    first, header, unread = open_replay(data, longest)
    lines = []
    for each in unread:  # a line that cannot be read is named before one that breaks the rules
        lines.append(each)
        yield
    referee = Referee(first, header)
    code, seated = introduce(header)
    solo = header.solo is True
    created = describe(code, referee.race.settings, header.seed, solo)
    log: list[Entry] = [replace(created, seed_chosen=header.seed_chosen)]
    log += [*(seated[:1] if solo else seated), Started(0, 0)]
    for number, line in lines:
        yield
        referee.take(number, line)
        if isinstance(line, MoveLine):
            log.append(Moved(line.t, line.seat, line.move))
    if result := referee.result:
        log.append(Ended(result.t, result.reason, result.winner, result.t))
    return log
