"""A room is its log, folded: the state, and what each entry does to it."""

from msgspec import UNSET, Struct
from msgspec.structs import replace

from gemrace_core.fight import Fight
from gemrace_core.goals import Quest
from gemrace_core.modes import knows_rules, settings_under, start_race
from gemrace_core.protocol import messages
from gemrace_core.protocol.messages import Update
from gemrace_core.protocol.requests import Phase
from gemrace_core.race import Race, Result
from gemrace_core.room import among_bots, entries
from gemrace_core.room.entries import Created, Entry, GhostMoves


class NewerRoom(ValueError):
    """A log is sound, but needs rules that this code does not have."""


class Seat(Struct, frozen=True, gc=False):
    player: str
    name: str
    bot: str | None
    ready: bool
    since: int
    ghost_moves: GhostMoves = ()
    ghost_score: int | None = None
    declared: bool = False


class Room(Struct, frozen=True, gc=False):
    created: Created
    race: Race
    v: int  # how many entries were folded
    at: int  # when the last of them was made
    phase: Phase = "waiting"
    seats: tuple[Seat | None, Seat | None] = (None, None)
    starts_at: int = 0
    ended: messages.Ended | None = None
    rematch: messages.Rematch | None = None
    invited: bool = False  # whether its second player came by the code, and so was not paired
    sealed: bool = False  # whether its seed stays secret even once it has ended

    @property
    def code(self) -> str:
        return self.created.code

    @property
    def taken(self) -> list[Seat]:
        return [seat for seat in self.seats if seat]

    @property
    def queued(self) -> bool:
        """Whether the queue fills its seats. The rematch of a quick match keeps them."""
        return self.created.kind == "quick"

    @property
    def rated(self) -> bool:
        """A pairing by the queue, or a rematch of one. It is among people, or among bots."""
        pair = self.created.series
        paired = all(seat.player in pair for seat in self.taken) if pair else not self.invited
        alike = all(seat.declared == self.created.bots for seat in self.taken)
        return self.created.quick and paired and alike

    @property
    def pool(self) -> str:
        return among_bots.pool_of(self.race.settings.mode, self.created.bots)

    @property
    def series(self) -> tuple[int, int]:
        """Each seat's wins against the other in a run of rematches, with this one once it ends."""
        before, result = self.created.series or {}, self.race.result
        wins = [before.get(seat.player, -1) for seat in self.taken]
        if len(wins) < 2 or -1 in wins:
            wins = [0, 0]
        if self.phase == "ended" and result and result.winner is not None and self.seats[1]:
            wins[result.winner] += 1
        return wins[0], wins[1]

    @property
    def no_shows(self) -> list[int]:
        """The seats that have neither said `ready` nor moved. Only an event starts without them."""
        seats = enumerate(zip(self.taken, self.race.sides, strict=False))
        return [number for number, (seat, side) in seats if not (seat.ready or side.moves)]

    @property
    def stars(self) -> int:
        """One for meeting the goals of a level of the journey, and more for using few moves."""
        journey, result = self.created.journey, self.race.result
        if not (journey and result and result.reason == "goal"):
            return 0
        return 1 + sum(self.race.sides[0].moves <= most for most in journey.stars)

    def waits_for_opponent_of(self, player: str) -> bool:
        """Whether that player is in the queue here, and has not been paired."""
        return self.queued and [seat.player for seat in self.taken] == [player]

    def seat_of(self, player: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat and seat.player == player:
                return number
        return None


def apply(room: Room | None, entry: Entry) -> tuple[Room, Update | None]:
    """Fold one entry. With no update, clients are sent the whole room.

    Only the rules of the game are checked here. Who may do what, and when, is for `commands` and
    `schedule`, so that changing those never makes an old log unreadable.
    """
    if room is None:
        return _open(check_first(entry)), None
    if isinstance(entry, entries.Moved):
        return _move(room, entry)
    room = replace(room, v=room.v + 1, at=entry.at)
    match entry:
        case entries.Seated(at, seat, player, name, bot, ghost_moves, invited, ghost_score):
            newcomer = Seat(
                player, name, bot, bot is not None, at, ghost_moves, ghost_score, entry.declared
            )
            return _with_seat(replace(room, invited=invited), seat, newcomer), None
        case entries.Unseated(_, seat):
            room = replace(room, invited=False)
            if other := room.seats[1 - seat]:
                room = _with_seat(room, 1 - seat, replace(other, ready=other.bot is not None))
            return _with_seat(room, seat, None), None
        case entries.Readied(_, seat, ready) if sitting := room.seats[seat]:
            return _with_seat(room, seat, replace(sitting, ready=ready)), None
        case entries.Started(_, starts_at):
            return replace(room, phase="playing", starts_at=starts_at), None
        case entries.Ended(_, reason, winner, t):
            race = replace(room.race, result=Result(reason, winner, t))
            room = replace(room, phase="ended", race=race)
            seed = None if room.sealed else room.created.seed
            ended = messages.Ended(room.v, winner, reason, race.scores, seed, room.series)
            if room.created.journey:
                ended = replace(ended, stars=room.stars)
            return replace(room, ended=ended), ended
        case entries.Rematched(_, seat, code):
            rematch = messages.Rematch(room.v, code, seat)
            return replace(room, rematch=rematch), rematch
        case entries.Revealed() if room.ended:
            ended = replace(room.ended, seed=room.created.seed)
            return replace(room, sealed=False, ended=ended), None
    raise ValueError(f"entry {room.v} of room {room.code} does not follow from those before it")


def check_first(entry: Entry) -> Created:
    """The first entry of a log, if this code can read the rest."""
    if not isinstance(entry, Created):
        raise ValueError("a log must open with a room")
    if not knows_rules(entry.rules):
        raise NewerRoom(f"its rules are version {entry.rules}, which needs a newer gemrace")
    return entry


def _open(entry: Created) -> Room:
    settings = settings_under(entry.rules, entry.settings, entry.solo)
    race = start_race(settings, entry.seed, entry.solo)
    return Room(entry, race, 1, entry.at, sealed=bool(entry.fixture and entry.fixture.sealed))


def _move(room: Room, entry: entries.Moved) -> tuple[Room, Update]:
    seat, t, v = entry.seat, entry.at - room.starts_at, room.v + 1
    race, played = room.race.play(seat, t, entry.move)
    side, game = race.sides[seat], played.game
    moved = messages.Moved(
        v,
        seat,
        side.moves - 1,
        t,
        entry.move,
        played.steps,
        played.shuffled,
        side.score,
        game.board,
        side.over,
        side.ready_t,
        game.pieces or UNSET,
        UNSET if game.held is None else game.held,
    )
    if isinstance(race, Fight):
        blow = {"attack": race.attack, "cancelled": race.cancelled}
        moved = replace(moved, incoming=race.incoming, waiting=race.waiting, **blow)
    elif isinstance(game, Quest):
        moved = replace(moved, goals=game.left or UNSET, ice=game.ice or UNSET)
    return replace(room, race=race, v=v, at=entry.at), moved


def _with_seat(room: Room, number: int, seat: Seat | None) -> Room:
    return replace(room, seats=(room.seats[0], seat) if number else (seat, room.seats[1]))
