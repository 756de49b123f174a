"""What happens in an event by itself: a scheduled start, each pairing, and the end."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from gemrace_core.codes import derived_code
from gemrace_core.event import entries, pairing
from gemrace_core.event.entrants import Entrant
from gemrace_core.event.entries import Entry
from gemrace_core.event.state import Event

WAITING_MS = 24 * 3600 * 1000
LONGEST_PAUSE_MS = 30 * 60_000
"""A pause ends by itself, in case the host never comes back."""
DESERTED_MS = 10 * 60_000
"""How long the next round waits for anyone at all."""
WAVE_MS = 2000
"""An arena pairs at most this often, so that there are several players to choose among."""
MAX_MATCHES = 20_000


def deadline(event: Event) -> int | None:
    """When it next changes by itself. None means that it has ended, or waits for its tables."""
    created = event.created
    if event.phase == "ended":
        return None
    if event.closed:
        return None if event.busy else event.at
    if event.phase == "waiting":
        return created.starts_at or created.at + WAITING_MS
    if event.arena:
        return min(_next_wave(event) or closes_at(event), closes_at(event))
    if event.busy:
        return None
    if event.options.paused:
        return max(event.paused_at, event.break_from) + LONGEST_PAUSE_MS
    if not _next_players(event):
        more_rounds = event.round < created.length
        return max(event.break_from, event.started_at) + DESERTED_MS if more_rounds else event.at
    return event.break_from + 1000 * created.break_seconds if event.round else event.at


def next_visit(event: Event) -> int | None:
    """Like `deadline`. An event with tables is always overdue, so some node always tends it."""
    return event.paired_at if event.busy else deadline(event)


def closes_at(arena: Event) -> int:
    return arena.started_at + 60_000 * arena.created.length


def expired(event: Event, now: int) -> bool:
    """Whether it has waited so long for its host to start it that it is deleted."""
    created = event.created
    return event.phase == "waiting" and not created.starts_at and now >= created.at + WAITING_MS


def due(event: Event, now: int) -> list[Entry]:
    """The next thing that should have happened by `now`, if there is one."""
    at = deadline(event)
    if at is None or at > now or expired(event, now):
        return []
    if event.closed:
        return [entries.Ended(now)]
    if event.phase == "waiting":
        return [entries.Started(now)]
    if event.arena and now >= closes_at(event):
        return [entries.Closed(now, early=False)]
    if event.arena:
        rested = now - 1000 * event.created.break_seconds
        free = [each for each in event.standings() if each.free and each.free_since <= rested]
        return [_paired(event, now, event.round, pairing.pair_arena(free, now))]
    if event.options.paused:
        return [entries.Configured(now, replace(event.options, paused=False))]
    if players := _next_players(event):
        return [_paired(event, now, event.round + 1, pairing.pair_round(players))]
    return [entries.Ended(now)]


def _next_players(event: Event) -> list[Entrant]:
    """Those who would play the next round. A final needs both of the top two."""
    if event.round < event.created.length:
        return [entrant for entrant in event.standings() if entrant.free]
    if event.options.final and event.round == event.created.length:
        finalists = [entrant for entrant in event.standings()[:2] if entrant.free]
        return finalists if len(finalists) == 2 else []
    return []


def _next_wave(arena: Event) -> int | None:
    if arena.options.paused or len(arena.matches) >= MAX_MATCHES:
        return None
    free = [entrant for entrant in arena.entrants.values() if entrant.free]
    first = pairing.first_arena_pair(free, 1000 * arena.created.break_seconds)
    return first and max(first, arena.paired_at + WAVE_MS)


def _paired(event: Event, now: int, number: int, pairs: list[pairing.Pair]) -> entries.Paired:
    return entries.Paired(now, number, list(map(entries.Pairing, new_codes(event), pairs)))


def new_codes(event: Event) -> Iterator[str]:
    """Codes that nobody can guess, and that differ from those of its tables and each other."""
    taken = set(event.tables)
    for number in count():
        if (code := derived_code(f"{event.created.secret}/{event.v}/{number}")) not in taken:
            taken.add(code)
            yield code
