"""What happens in a room by itself: the start, the end, the ready check and a bot's moves."""

from gemrace_core.bots import BOTS
from gemrace_core.room.entries import GHOST, Ended, Entry, Moved, Started, Unseated
from gemrace_core.room.state import Room, Seat

READY_CHECK_MS = 10_000
NO_SHOW_MS = 12_000
"""How long after the start of an event's match a player can still arrive."""
LATE_START_MS = 2000
"""A table that is noticed later than this after its time gets a countdown of its own."""
FIRST_VISIT_MS = 15_000
WAITING_ROOM_MS = 24 * 3600 * 1000


def deadline(room: Room) -> int | None:
    """When the room next needs attention, even if nobody is in it."""
    if room.phase == "playing":
        if room.race.result:
            return room.at
        bot_turn = _bot_turn(room)
        at = bot_turn[0] if bot_turn else room.starts_at + room.race.length
        return min(at, _forfeit_at(room)) if room.created.fixture and room.no_shows else at
    if room.phase == "ended":
        return None
    if room.created.fixture:
        return room.created.fixture.opens_at
    if room.created.solo:
        return room.at
    if None not in room.seats:
        if all(seat.ready for seat in room.taken):
            return room.at
        if room.queued:
            return max(seat.since for seat in room.taken) + READY_CHECK_MS
    return room.created.at + WAITING_ROOM_MS


def next_visit(room: Room) -> int | None:
    """Like `deadline`, for a room that nobody is in. A bot's moves can wait, and be made later.

    Visits to a bot's match come at doubling times, so an early end is noticed within twice its
    length, and folding the log for each visit costs at most twice as much as folding it once.
    """
    at, race = deadline(room), room.race
    if at is None or room.phase != "playing" or race.result:
        return at
    t = FIRST_VISIT_MS
    while room.starts_at + t < at:
        t *= 2
    return room.starts_at + min(t, race.length)


def expired(room: Room, now: int) -> bool:
    """Whether the room has waited so long that it is deleted."""
    return room.phase == "waiting" and now >= room.created.at + WAITING_ROOM_MS


def due(room: Room, now: int, countdown_ms: int) -> list[Entry]:
    """The next thing that should have happened by `now`, if there is one.

    In a race it is stamped with its scheduled time, so it makes no difference how late it is
    noticed, or whether anyone was connected meanwhile.
    """
    at = deadline(room)
    if at is None or at > now or expired(room, now):
        return []
    if room.phase == "waiting" and room.created.fixture:  # all tables of a round start together
        return [Started(now, (at if now < at + LATE_START_MS else now) + countdown_ms)]
    if room.phase == "waiting" and room.created.solo:  # only the daily board is a sprint
        return [Started(now, now + (countdown_ms if room.created.daily else 0))]
    if room.phase == "waiting":
        absent = [number for number, seat in enumerate(room.taken) if not seat.ready]
        return [Unseated(now, seat) for seat in absent] or [Started(now, now + countdown_ms)]
    race = room.race
    if not race.result and at == _forfeit_at(room) and (absent := room.no_shows):
        winner = 1 - absent[0] if len(absent) == 1 else None
        return [Ended(max(at, room.at), "forfeit", winner, max(at - room.starts_at, race.t))]
    if not race.result and (bot_turn := _bot_turn(room)):
        number = bot_turn[1]
        seat, side = room.taken[number], race.sides[number]
        if seat.bot == GHOST:
            return [Moved(at, number, seat.ghost_moves[side.moves][1])]
        return [
            Moved(at, number, BOTS[str(seat.bot)].choose(side.game, _decision_seed(room, number)))
        ]
    result = race.result or race.time_up()
    return [Ended(at, result.reason, result.winner, result.t)]


def _forfeit_at(room: Room) -> int:
    return room.starts_at + min(NO_SHOW_MS, room.race.length - 1)


def _bot_turn(room: Room) -> tuple[int, int] | None:
    """The time and seat of the next move by a bot or a ghost, if one comes before time is up."""
    race, turns = room.race, []
    for number, seat in enumerate(room.seats):
        if seat and seat.bot and not (side := race.sides[number]).over:
            t = max(_intended(room, number, seat), side.ready_t, race.t)
            if t < race.length:
                turns.append((room.starts_at + t, number))
    return min(turns) if turns else None


def _intended(room: Room, number: int, seat: Seat) -> int:
    side = room.race.sides[number]
    if seat.bot != GHOST:
        return side.moved_t + BOTS[str(seat.bot)].pause(_decision_seed(room, number))
    return (
        seat.ghost_moves[side.moves][0] if side.moves < len(seat.ghost_moves) else room.race.length
    )


def _decision_seed(room: Room, seat: int) -> str:
    return f"{room.code}/{seat}/{room.race.sides[seat].moves}"
