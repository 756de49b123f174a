"""Where some players' names are, and what a record is without them. Nothing here writes.

A seat and an entry of an event have the player's id. A ghost and an opponent's recent match have
only a copy of the name, so they are known by the seats that they were copied from.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from gemrace.events.records import EVENT
from gemrace.logs.kind import ID_BYTES
from gemrace.players.profiles import MatchReport, Profile, StoredRecent
from gemrace.players.stored import UNDECODABLE
from gemrace_core.event import entries as event_entries
from gemrace_core.room import entries as room_entries
from gemrace_core.room.entries import GHOST, Created, Seated, Started

NAMELESS = "Forgotten player"

Entry = TypeVar("Entry")


class Ghost(NamedTuple):
    room: str
    seat: int
    seed: str
    name: str


class Traces:
    """It learns from each room and profile that it is shown."""

    def __init__(self, players: Collection[str]) -> None:
        self.players = frozenset(players)
        self.names: set[str] = set()
        self.rooms: set[str] = set()  # in which one of them has sat
        self.ghosts: set[Ghost] = set()  # anybody's
        self._seats: set[tuple[str, int]] = set()  # theirs and their ghosts', in played matches
        self._own_games: set[tuple[str, str]] = set()  # each a seed and a name
        self._namesakes_games: set[tuple[str, str]] = set()

    def note_room(self, code: str, records: Iterable[bytes]) -> bool:
        """Its records up to the start are enough. True if it has a ghost."""
        seed, haunted, last = "", False, dict[int, str]()
        for entry in decoded(records, room_entries.unpack):
            if isinstance(entry, Created):
                seed = entry.seed
            elif isinstance(entry, Seated):
                last[entry.seat] = entry.player
                haunted |= entry.bot == GHOST
                self._note_seat(code, seed, entry)
            elif isinstance(entry, Started):
                self._seats |= {(code, seat) for seat in last if last[seat] in self.players}
        return haunted

    def _note_seat(self, code: str, seed: str, seated: Seated) -> None:
        if seated.bot == GHOST:
            self.ghosts.add(Ghost(code, seated.seat, seed, seated.name))
        elif seated.player in self.players:
            self.rooms.add(code)
            self.note_name(seated.name)
            self._own_games.add((seed, seated.name))
        elif seated.name in self.names:
            self._namesakes_games.add((seed, seated.name))

    def note_profile(self, own: Profile) -> None:
        """It remembers matches whose rooms have been deleted."""
        self.note_name(own.name)
        for match in own.recent:
            self._seats.add((match.room, match.seat))
            self.note_name(match.names[match.seat])

    def note_name(self, name: str) -> None:
        if name and name != NAMELESS:
            self.names.add(name)

    @property
    def in_doubt(self) -> bool:
        """Whether a ghost may be a namesake's, which a second look at all rooms would show."""
        return any((each.seed, each.name) not in self._own_games for each in self._their_ghosts())

    def claim_ghosts(self) -> set[str]:
        """The rooms with a ghost of theirs. One whose game is gone is theirs by its name alone."""
        ghosts = self._their_ghosts()
        nameless = [each for each in self.ghosts if each.name == NAMELESS]
        self._seats |= {(each.room, each.seat) for each in (*ghosts, *nameless)}
        return {each.room for each in ghosts}

    def _their_ghosts(self) -> list[Ghost]:
        others = self._namesakes_games - self._own_games
        return [
            each
            for each in self.ghosts
            if each.name in self.names and (each.seed, each.name) not in others
        ]

    def room_without(self, code: str, records: list[bytes]) -> list[bytes]:
        def edit(entry: room_entries.Entry) -> room_entries.Entry:
            if not isinstance(entry, Seated):
                return entry
            ghost = entry.bot == GHOST and (code, entry.seat) in self._seats
            return replace(entry, name=NAMELESS) if ghost or entry.player in self.players else entry

        return edited(records, room_entries.unpack, edit, room_entries.pack)

    def event_without(self, records: list[bytes]) -> list[bytes]:
        """A host's title goes too, since it is so often "Anna's party"."""

        def edit(entry: event_entries.Entry) -> event_entries.Entry:
            match entry:
                case event_entries.Created() if entry.host in self.players:
                    return replace(entry, name="")
                case event_entries.Joined() if entry.player in self.players:
                    return replace(entry, name=NAMELESS, alias=NAMELESS)
                case event_entries.Renamed() if entry.player in self.players:
                    return replace(entry, name=NAMELESS)
            return entry

        return edited(records, EVENT.unpack, edit, EVENT.pack)

    def doubtful_rooms(self, profile: Profile) -> list[str]:
        """Of recent matches against one of their names, where the seat is not known as theirs."""
        return [
            match.room
            for match in profile.recent
            if match.names[1 - match.seat] in self.names
            and (match.room, 1 - match.seat) not in self._seats
        ]

    def profile_without(self, profile: Profile, deleted: Collection[str]) -> Profile:
        """Somebody else's. `deleted` are the doubtful rooms that can no longer tell."""

        def edit(match: StoredRecent) -> StoredRecent:
            other = 1 - match.seat
            if (match.room, other) not in self._seats and match.room not in deleted:
                return match
            names = [NAMELESS if seat == other else name for seat, name in enumerate(match.names)]
            return replace(match, names=names)

        return replace(profile, recent=list(map(edit, profile.recent)))

    def result_without(self, result: MatchReport) -> MatchReport:
        """It then counts for the opponent alone."""
        players, names = list(result.players), list(result.names)
        for seat, player in enumerate(result.players):
            if player in self.players or (result.room, seat) in self._seats:
                players[seat], names[seat] = None, NAMELESS
        return replace(result, players=players, names=names)


def decoded(records: Iterable[bytes], unpack: Callable[[bytes], Entry]) -> Iterator[Entry]:
    """Past any damage, so that a room which cannot be played back loses its names too."""
    for record in records:
        with suppress(*UNDECODABLE):
            yield unpack(record[ID_BYTES:])


def edited(
    records: list[bytes],
    unpack: Callable[[bytes], Entry],
    edit: Callable[[Entry], Entry],
    pack: Callable[[Entry], bytes],
) -> list[bytes]:
    """Each record keeps its id, and one that `edit` leaves alone keeps every byte."""

    def edit_record(record: bytes) -> bytes:
        for entry in decoded([record], unpack):
            if (after := edit(entry)) != entry:
                return record[:ID_BYTES] + pack(after)
        return record

    return list(map(edit_record, records))
