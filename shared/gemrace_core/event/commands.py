"""What players and the host may ask of an event. Each command gives entries, or refuses.

All are safe to repeat: a request that has had its effect gives no entries.
"""

from collections.abc import Collection
from itertools import chain, count

from msgspec.structs import replace

from gemrace_core.event import entries
from gemrace_core.event.entrants import Entrant
from gemrace_core.event.entries import Attendance, Entry
from gemrace_core.event.state import Event
from gemrace_core.protocol.requests import NAME_LENGTH
from gemrace_core.refusals import Refused
from gemrace_core.room.commands import Person

MAX_PLAYERS = 1024
MAX_ENTRANTS = 2 * MAX_PLAYERS  # with those who have gone or were removed
MAX_CHANGES = 100  # of one player
MAX_HOST_CHANGES = 3000
MAX_ENTRIES = 100_000


def join(person: Person, alias: str, event: Event, now: int) -> list[Entry]:
    """Take part, or return. Once it has ended, this only looks."""
    entrant = event.entrants.get(person.player)
    if entrant and entrant.attendance == "removed":
        raise Refused("removed", "The host has removed you from this event.")
    if event.phase == "ended" or event.closed:
        return []
    if entrant is None:
        return [_newcomer(person, alias, event, now)]
    changes: list[Entry] = []
    if (name := _name_on_return(person, entrant, event)) != entrant.name:
        changes.append(entries.Renamed(now, person.player, name, entrant.named_by_host))
    if entrant.attendance == "absent":
        if not entrant.listed:
            _check_space(event)
        changes.append(entries.Marked(now, person.player, "present"))
    if changes:
        _check_changes(entrant, event)
    return changes


def _name_on_return(person: Person, entrant: Entrant, event: Event) -> str:
    """A slip can be mended until the start. Whoever was not listed may find their name taken."""
    mending = event.phase == "waiting" and not entrant.named_by_host
    if entrant.listed and not mending:
        return entrant.name
    return _unique(person.name if mending else entrant.name, _names_but(person.player, event))


def _newcomer(person: Person, alias: str, event: Event, now: int) -> entries.Joined:
    if event.options.locked and person.player != event.created.host:
        raise Refused("event_locked", "The host has locked this event.")
    if len(event.entrants) >= MAX_ENTRANTS:
        raise Refused("event_full", "Too many players have come and gone in this event.")
    _check_space(event)
    taken = _names_but(person.player, event)
    return entries.Joined(
        now, person.player, _unique(person.name, taken), _unique(alias, taken), declared=person.bot
    )


def leave(player: str, event: Event, now: int) -> list[Entry]:
    """Their results stay, and they may return."""
    entrant = event.entrants.get(player)
    here = entrant and entrant.attendance in ("present", "resting") and event.phase != "ended"
    return [entries.Marked(now, player, "absent")] if here else []


def sit_out(player: str, out: bool, event: Event, now: int) -> list[Entry]:
    entrant = event.entrants.get(player)
    if entrant is None or not entrant.listed:
        raise Refused("not_a_player", "You are not playing in this event.")
    _check_on(event)
    wanted: Attendance = "resting" if out else "present"
    if entrant.attendance == wanted:
        return []
    _check_changes(entrant, event)
    return [entries.Marked(now, player, wanted)]


def start(host: str, event: Event, now: int) -> list[Entry]:
    check_host(host, event)
    _check_on(event)
    if event.phase != "waiting":
        return []
    if event.deserted and not event.arena:
        raise Refused("wrong_phase", "Nobody has joined yet.")
    return [entries.Started(now)]


def change(host: str, changes: dict[str, bool], event: Event, now: int) -> list[Entry]:
    check_host(host, event)
    options = replace(event.options, **changes)
    if options == event.options:
        return []
    if options.made_up == event.options.made_up:  # names can be hidden from the results too
        _check_on(event)
    if options.final and event.arena:
        raise Refused("bad_settings", "An arena has no final.", None, "bad_value", "final")
    _check_host_changes(event)
    return [entries.Configured(now, options)]


def remove(host: str, player: str, event: Event, now: int) -> list[Entry]:
    check_host(host, event)
    if player == host:
        raise Refused("not_a_player", "The host cannot be removed, but can leave.")
    removed = _entrant(player, event).attendance == "removed"
    return [] if removed else [entries.Marked(now, player, "removed")]


def rename(host: str, player: str, name: str, event: Event, now: int) -> list[Entry]:
    """With no name, they get their made-up one."""
    check_host(host, event)
    entrant = _entrant(player, event)
    name = _unique(name or entrant.alias, _names_but(player, event))
    if entrant.named_by_host and entrant.name == name:
        return []
    _check_host_changes(event)
    return [entries.Renamed(now, player, name, by_host=True)]


def end(host: str, event: Event, now: int) -> list[Entry]:
    check_host(host, event)
    over = event.phase == "ended" or (event.closed and event.closed.early)
    return [] if over else [entries.Closed(now, early=True)]


def may_repeat(host: str, event: Event, now: int) -> list[Entry]:
    check_host(host, event)
    if event.phase != "ended":
        raise Refused("wrong_phase", "The event has not ended yet.")
    return []


def repeat(host: str, code: str, event: Event, now: int) -> list[Entry]:
    """Name `code` as the event that follows this one, unless it has one already."""
    may_repeat(host, event, now)
    return [] if event.again else [entries.Repeated(now, code)]


def roster(event: Event) -> list[entries.Joined]:
    """Its people, for the event that follows it. Each is absent until they come over."""
    return [
        entries.Joined(
            0,
            each.player,
            each.name,
            each.alias,
            "absent" if each.listed else "removed",
            each.named_by_host,
            each.declared,
        )
        for each in event.entrants.values()
        if each.listed or each.attendance == "removed"
    ]


def check_host(player: str, event: Event) -> None:
    if player != event.created.host:
        raise Refused("not_the_host", "Only the host can do that.")


def _entrant(player: str, event: Event) -> Entrant:
    if player not in event.entrants:
        raise Refused("not_a_player", "There is no such player in this event.")
    return event.entrants[player]


def _names_but(player: str, event: Event) -> set[str]:
    others = [each for each in event.entrants.values() if each.player != player and each.listed]
    return {name.casefold() for each in others for name in (each.name, each.alias)}


def _unique(name: str, taken: Collection[str]) -> str:
    """The second Anna is Anna 2, so that each can find herself on the projector."""
    numbered = (f"{name[: NAME_LENGTH - 1 - len(str(number))]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


def _check_on(event: Event) -> None:
    if event.phase == "ended":
        raise Refused("wrong_phase", "The event has ended.")


def _check_space(event: Event) -> None:
    if sum(entrant.listed for entrant in event.entrants.values()) >= MAX_PLAYERS:
        raise Refused("event_full", f"This event is full: it has {MAX_PLAYERS:,} players.")


def _check_changes(entrant: Entrant, event: Event) -> None:
    if entrant.changes >= MAX_CHANGES:
        raise Refused("rate_limited", "You have come and gone too often in this event.")
    if event.v >= MAX_ENTRIES:
        raise Refused("event_full", "Too many players have come and gone in this event.")


def _check_host_changes(event: Event) -> None:
    """The host has a count of their own, so that no crowd can keep them from locking the door."""
    if event.host_changes >= MAX_HOST_CHANGES:
        raise Refused("event_full", "This event has changed too often. Please open a new one.")
