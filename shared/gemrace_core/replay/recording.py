"""Turning a room's log into its replay file, and into what a spectator saw."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

import msgspec

from gemrace_core.game import Move
from gemrace_core.protocol import messages
from gemrace_core.replay.file import FORMAT_VERSION, Header, MoveLine, Named, ResultLine
from gemrace_core.room import views
from gemrace_core.room.entries import GHOST, Entry, Moved, Started
from gemrace_core.room.state import Room, apply


def replay_lines(log: Iterable[Entry]) -> Iterator[bytes]:
    """The lines of the replay file, each worked out only when it is asked for."""
    for room, message in seen_by_spectator(log):
        yield msgspec.json.encode(_line(room, message)) + b"\n"


def seen_by_spectator(log: Iterable[Entry]) -> Iterator[tuple[Room, messages.Message]]:
    """`room` at the start, each `moved`, and `ended`, with the room as it then stood."""
    room = None
    for entry in log:
        room, event = apply(room, entry)
        if isinstance(entry, Started):
            yield room, views.whole(room, None, entry.at)
        elif isinstance(event, messages.Moved | messages.Ended):
            yield room, event


def moves_of(log: Iterable[Entry], starts_at: int) -> Iterator[tuple[int, int, Move]]:
    """The time, seat and move of each move, without playing any."""
    return ((each.at - starts_at, each.seat, each.move) for each in log if isinstance(each, Moved))


def _line(room: Room, message: messages.Message) -> Header | MoveLine | ResultLine:
    race, created = room.race, room.created
    if isinstance(message, messages.Moved):
        move = message.move if isinstance(message.move, str) else list(message.move)
        return MoveLine(message.t, message.seat, move, message.score)
    if race.result:
        return ResultLine(
            t=race.result.t,
            end=race.result.reason,
            winner=race.result.winner,
            scores=list(race.scores),
            boards=[side.game.board for side in race.sides],
        )
    return Header(
        gemrace=FORMAT_VERSION,
        rules=created.rules,
        room=room.code,
        seed=created.seed,
        seed_chosen=created.seed_chosen,
        settings=created.settings,
        players=[
            Named(
                seat.player,
                seat.name,
                bool(seat.bot) or seat.declared,
                seat.bot == GHOST or msgspec.UNSET,
            )
            for seat in room.taken
        ],
        started=f"{datetime.fromtimestamp(room.starts_at // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}",
        solo=created.solo or msgspec.UNSET,
    )
