"""An event is its log, folded: the state, and what each entry does to it."""

from msgspec import Struct
from msgspec.structs import replace

from gemrace_core.bots import BOTS
from gemrace_core.event import entries
from gemrace_core.event.entrants import (
    BOT,
    BOT_STRENGTH,
    Entrant,
    after_final,
    after_match,
    ranked,
)
from gemrace_core.event.entries import FORMAT_VERSION, Created, Entry, Options, Scored
from gemrace_core.modes import knows_rules
from gemrace_core.protocol.requests import Phase
from gemrace_core.room.state import NewerRoom


class Table(Struct, frozen=True, gc=False):
    """One pairing, from when it is made until it has a `result`."""

    room: str
    round: int
    players: tuple[str, str]
    paired_at: int
    number: int  # its place among those that were paired with it, from the top
    called: bool = False
    result: Scored | None = None


class Event(Struct, frozen=True, gc=False):
    created: Created
    options: Options
    v: int  # how many entries were folded
    at: int  # when the last of them was made
    phase: Phase = "waiting"
    entrants: dict[str, Entrant] = {}  # in the order in which they came
    tables: dict[str, Table] = {}  # those that have no result yet, by room
    matches: tuple[Table, ...] = ()  # those that have
    round: int = 0
    in_round: bool = False  # an arena never is
    started_at: int = 0
    paired_at: int = 0
    break_from: int = 0
    paused_at: int = 0
    closed: entries.Closed | None = None
    ended_at: int | None = None
    again: str | None = None
    host_changes: int = 0  # of its options and of names

    @property
    def code(self) -> str:
        return self.created.code

    @property
    def arena(self) -> bool:
        return self.created.format == "arena"

    @property
    def busy(self) -> bool:
        """Whether it has rooms that must be looked after."""
        return self.in_round or bool(self.tables)

    @property
    def deserted(self) -> bool:
        return not any(entrant.attendance == "present" for entrant in self.entrants.values())

    def standings(self) -> list[Entrant]:
        return ranked(self.entrants.values())

    def is_final(self, number: int) -> bool:
        return not self.arena and number > self.created.length

    def name_of(self, player: str) -> str:
        """As everyone sees it. A player may have been removed for their name, so they have none."""
        if player == BOT:
            return BOTS[BOT_STRENGTH].name
        entrant = self.entrants[player]
        if entrant.attendance == "removed":
            return ""
        return entrant.alias if self.options.made_up and not entrant.named_by_host else entrant.name


def apply(event: Event | None, entry: Entry) -> Event:
    """Fold one entry. Who may do what, and when, is for `commands` and `schedule`."""
    if event is None:
        return _open(entry)
    event = replace(event, v=event.v + 1, at=entry.at)
    match entry:
        case entries.Joined(_, player, name, alias, attendance, named_by_host):
            return _arrive(
                event,
                Entrant(player, name, alias, attendance, named_by_host, 0, declared=entry.declared),
            )
        case entries.Renamed(_, player, name, by_host):
            entrant = replace(event.entrants[player], name=name, named_by_host=by_host)
            if by_host:
                return replace(_with(event, entrant), host_changes=event.host_changes + 1)
            return _with(event, replace(entrant, changes=entrant.changes + 1))
        case entries.Marked(_, player, attendance):
            entrant = replace(event.entrants[player], attendance=attendance)
            return _arrive(event, replace(entrant, changes=entrant.changes + 1))
        case entries.Configured(at, options):
            paused_at = event.paused_at if event.options.paused else at
            changes = event.host_changes + 1
            return replace(event, options=options, paused_at=paused_at, host_changes=changes)
        case entries.Started(at):
            return replace(event, phase="playing", started_at=at, round=int(event.arena))
        case entries.Paired():
            return _pair(event, entry)
        case entries.Recoded(_, room, code):
            return _recode(event, room, code)
        case entries.Called(_, rooms):
            called = {room: replace(event.tables[room], called=True) for room in rooms}
            return replace(event, tables=event.tables | called)
        case entries.Scored():
            return _score(event, entry)
        case entries.RoundEnded(at):
            return replace(event, in_round=False, break_from=at)
        case entries.Closed():
            return replace(event, closed=entry)
        case entries.Ended(at):
            return replace(event, phase="ended", ended_at=at)
        case entries.Repeated(_, code):
            return replace(event, again=code)
    raise ValueError(f"entry {event.v} of event {event.code} does not follow from those before it")


def _open(entry: Entry) -> Event:
    if not isinstance(entry, Created):
        raise ValueError("a log must open with an event")
    if entry.version > FORMAT_VERSION or not knows_rules(entry.rules):
        raise NewerRoom("the event needs a newer gemrace")
    return Event(entry, entry.options, 1, entry.at)


def _with(event: Event, *changed: Entrant) -> Event:
    return replace(event, entrants=event.entrants | {each.player: each for each in changed})


def _arrive(event: Event, entrant: Entrant) -> Event:
    """The first to return to a deserted break starts it anew, so the others can come too."""
    if event.break_from and entrant.attendance == "present" and event.deserted:
        event = replace(event, break_from=event.at)
    rested = event.at - 1000 * event.created.break_seconds  # only a match is followed by a break
    return _with(event, replace(entrant, free_since=max(entrant.free_since, rested)))


def _pair(event: Event, entry: entries.Paired) -> Event:
    tables = {
        each.room: Table(each.room, entry.round, each.players, entry.at, number)
        for number, each in enumerate(entry.tables)
    }
    seated = [
        replace(entrant, table=table.room, opponents=(*entrant.opponents, table.players[1 - seat]))
        for table in entry.tables
        for seat, player in enumerate(table.players)
        if (entrant := event.entrants.get(player))
    ]
    return replace(
        _with(event, *seated),
        tables=event.tables | tables,
        round=entry.round,
        in_round=not event.arena,
        paired_at=entry.at,
    )


def _recode(event: Event, room: str, code: str) -> Event:
    tables = dict(event.tables)
    table = tables[code] = replace(tables.pop(room), room=code)
    people = [event.entrants[player] for player in table.players if player != BOT]
    return replace(_with(event, *(replace(each, table=code) for each in people)), tables=tables)


def _score(event: Event, result: Scored) -> Event:
    tables = dict(event.tables)
    table, people = replace(tables.pop(result.room), result=result), []
    for seat, player in enumerate(table.players):
        if entrant := event.entrants.get(player):
            if event.is_final(table.round):
                entrant = after_final(entrant, result, seat)
            else:
                entrant = after_match(entrant, result, seat, streaks=event.arena)
            if result.absent[seat] and entrant.attendance == "present":
                entrant = replace(entrant, attendance="absent")
            last = len(event.matches)
            people.append(replace(entrant, table=None, free_since=result.at, last=last))
    return replace(_with(event, *people), tables=tables, matches=(*event.matches, table))
