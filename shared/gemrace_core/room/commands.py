"""What a client may ask of a room. Each command gives the entries to append, or refuses."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gemrace_core.bots import BOTS, best_move
from gemrace_core.game import Move, Settings
from gemrace_core.modes import stored_form
from gemrace_core.race import Reason
from gemrace_core.refusals import Refused
from gemrace_core.room.entries import (
    Created,
    Ended,
    Entry,
    Moved,
    Readied,
    Rematched,
    Revealed,
    Seated,
    Started,
    Unseated,
)
from gemrace_core.room.state import Room, apply

HOLD_MS = 500
HINT_AFTER_MS = 5000
MAX_WAITING_ENTRIES = 1000

Command = Callable[[Room, int], Sequence[Entry]]
"""One of the functions below, with all but its last two arguments (room and time) filled in."""


class Person(NamedTuple):
    player: str
    name: str
    bot: bool = False  # as it declared in `hello`

    def seated(self, now: int, seat: int, invited: bool = False) -> Seated:
        return Seated(now, seat, self.player, self.name, invited=invited, declared=self.bot)


class Early(Exception):
    """A move came just before its time: ask again at `until`."""

    def __init__(self, until: int) -> None:
        self.until = until


def describe(code: str, settings: Settings, seed: str, solo: bool = False) -> Created:
    """The first entry of a room, with no time yet."""
    return Created(0, code, *stored_form(settings, solo), seed, solo=solo)


def join(person: Person, room: Room, now: int) -> list[Entry]:
    """Whoever comes by its code to a quick match that waits was not paired, so it is not rated."""
    return _sit_down(person, room, now, invited=room.queued and bool(room.taken))


def _sit_down(person: Person, room: Room, now: int, invited: bool) -> list[Entry]:
    if room.seat_of(person.player) is not None:
        return []
    _check_two_seats(room)
    if None not in room.seats:
        raise Refused("room_full", "Both seats are taken, but you can watch.")
    if room.queued and person.bot != room.created.bots:
        among = "bots" if room.created.bots else "people"
        raise Refused("room_full", f"This quick match is among {among}, but you can watch.")
    _check_length(room)
    return [person.seated(now, room.seats.index(None), invited)]


def take_offer(
    person: Person, may_rate: Callable[[str], bool], room: Room, now: int
) -> list[Entry]:
    """Like `join`. An offer can outlast a short match, and must not lead a player back to it.

    Against a player whom `may_rate` turns down, the match is as unrated as one by invitation.
    """
    if room.phase == "ended":
        raise Refused("room_full", "That match has ended.")
    return _sit_down(
        person, room, now, invited=not all(may_rate(seat.player) for seat in room.taken)
    )


def return_to_seat(player: str, room: Room, now: int) -> list[Entry]:
    _seat(player, room)
    return []


def seat_bot(strength: str, seat: int, now: int) -> Seated:
    if strength not in BOTS:
        sentence = f"The opponent must be one of: {', '.join(BOTS)}."
        raise Refused("bad_settings", sentence, None, "bad_value", "opponent")
    return Seated(now, seat, f"bot-{strength}", BOTS[strength].name, strength)


def add_bot(player: str, strength: str, room: Room, now: int) -> list[Entry]:
    bot = seat_bot(strength, int(room.seats[0] is not None), now)
    _check_two_seats(room)
    if None not in room.seats:
        raise Refused("room_full", "Both seats are taken.")
    _seat(player, room)
    if room.created.quick:
        raise Refused("wrong_phase", "A quick match is between people. You can warm up meanwhile.")
    _check_length(room)
    return [bot]


def ready(player: str, ready: bool, room: Room, now: int) -> list[Entry]:
    seat = _seat(player, room)
    if room.created.kind in ("event", "solo") and room.phase == "playing":  # it starts unasked
        return [Readied(now, seat)] if ready and not room.taken[seat].ready else []
    _check_waiting(room)
    if None in room.seats:
        raise Refused("wrong_phase", "There is no opponent yet.")
    if room.taken[seat].ready == ready:
        return []
    _check_length(room)
    return [Readied(now, seat, ready)]


def kick(player: str, chosen: int | None, only: str | None, room: Room, now: int) -> list[Entry]:
    """Free the `chosen` seat, or with none, those who are not ready. A bot keeps its seat."""
    if player != room.created.creator:
        raise Refused("not_a_player", "Only the room's creator can free a seat.")
    _check_waiting(room)
    return [
        Unseated(now, number)
        for number, seat in enumerate(room.seats)
        if seat and not seat.bot and seat.player != player and only in (None, seat.player)
        if (not seat.ready if chosen is None else number == chosen)
    ]


def without(absent: str | None, command: Command, room: Room, now: int) -> list[Entry]:
    """Take back the readiness of a player who is not there, and then run a command."""
    seat = room.seat_of(absent) if absent and room.phase == "waiting" else None
    if seat is None or not (sitting := room.seats[seat]) or not sitting.ready:
        return list(command(room, now))
    _check_length(room)
    unready = Readied(now, seat, False)
    return [unready, *command(apply(room, unready)[0], now)]


def leave(player: str, room: Room, now: int) -> list[Entry]:
    """A seat in an event or in a reserved room stays its player's."""
    seat = None if room.created.kind == "event" else room.seat_of(player)
    if seat is None or room.phase != "waiting":
        return []
    if room.created.reserved:
        return [Readied(now, seat, False)] if room.taken[seat].ready else []
    return [Unseated(now, seat)]


def leave_if_alone(player: str, room: Room, now: int) -> list[Entry]:
    if None not in room.seats:
        raise Refused("wrong_phase", "An opponent has come.")
    return leave(player, room, now)


def move(player: str, n: int, move: Move, room: Room, now: int) -> list[Entry]:
    seat = _racing_seat(player, room, now)
    side = room.race.sides[seat]
    if n != side.moves:
        raise Refused("stale_move", f"The next move is number {side.moves}.")
    wait = room.starts_at + side.ready_t - now
    if wait > HOLD_MS:
        raise Refused("too_fast", f"The board is not free for another {wait} ms.")
    if wait > 0:
        raise Early(now + wait)
    return [Moved(now, seat, move)]


def hint(player: str, room: Room, now: int) -> Move:
    """Not a command, since it changes nothing, but refused on the same grounds."""
    side = room.race.sides[_racing_seat(player, room, now)]
    if now < room.starts_at + side.ready_t + HINT_AFTER_MS:
        raise Refused("too_fast", "A hint comes once the board has been free for 5 seconds.")
    return best_move(side.game)


def resign(player: str, room: Room, now: int) -> list[Entry]:
    seat = _seat(player, room)
    _check_playing(room)
    result = room.race.resignation(seat, now - room.starts_at)
    return [Ended(now, result.reason, result.winner, result.t)]


def forfeit(winner: int | None, room: Room, now: int) -> list[Entry]:
    """An event gives the match to one seat, or to nobody."""
    return _cut_short("forfeit", winner, room, now)


def stop(room: Room, now: int) -> list[Entry]:
    """An event ends early, and the match goes to whoever leads."""
    return _cut_short("stopped", room.race.leader(), room, now)


def _cut_short(reason: Reason, winner: int | None, room: Room, now: int) -> list[Entry]:
    if room.phase == "waiting":
        return [Started(now, now), Ended(now, reason, winner, 0)]
    t = max(now - room.starts_at, room.race.t)
    return [Ended(now, reason, winner, t)] if room.phase == "playing" else []


def reveal(room: Room, now: int) -> list[Entry]:
    return [Revealed(now)] if room.sealed and room.ended else []


def may_rematch(player: str, room: Room, now: int) -> list[Entry]:
    _seat(player, room)
    if room.created.kind == "event":
        raise Refused("wrong_phase", "In an event, the event chooses each opponent.")
    if room.created.kind == "solo":
        raise Refused("wrong_phase", "A solo game has no rematch. Create another.")
    if room.phase != "ended":
        raise Refused("wrong_phase", "The match has not ended yet.")
    return []


def rematch(player: str, code: str, room: Room, now: int) -> list[Entry]:
    """Name `code` as the rematch, unless the room has one already."""
    may_rematch(player, room, now)
    return [] if room.rematch else [Rematched(now, _seat(player, room), code)]


def accept_rematch(person: Person, room: Room, now: int) -> list[Entry]:
    """Be seated in a rematch room, and ready if the opponent is still there."""
    entries = join(person, room, now)
    for entry in entries:
        room, _ = apply(room, entry)
    if room.phase == "waiting" and None not in room.seats:
        entries += ready(person.player, True, room, now)
    return entries


def _seat(player: str, room: Room) -> int:
    seat = room.seat_of(player)
    if seat is None:
        raise Refused("not_a_player", "You have no seat in this room.")
    return seat


def _racing_seat(player: str, room: Room, now: int) -> int:
    seat = _seat(player, room)
    _check_playing(room)
    room.race.check_open(seat, now - room.starts_at)
    return seat


def _check_two_seats(room: Room) -> None:
    if room.created.solo:
        raise Refused("room_full", "This is a solo game, but you can watch.")


def _check_waiting(room: Room) -> None:
    if room.phase != "waiting":
        raise Refused("wrong_phase", "The match has already started.")


def _check_playing(room: Room) -> None:
    if room.phase != "playing":
        state = "not started" if room.phase == "waiting" else "ended"
        raise Refused("wrong_phase", f"The match has {state}.")


def _check_length(room: Room) -> None:
    """Moves are capped by the settings; this caps the rest of a log."""
    if room.v >= MAX_WAITING_ENTRIES:
        raise Refused("room_full", "This room has changed too often. Please open a new one.")
