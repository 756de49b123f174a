"""Who meets whom, in a round and in an arena. Each function takes the players from the top."""

from collections.abc import Callable, Sequence

from gemrace_core.event.entrants import BOT, Entrant
from gemrace_core.event.matching import match

PATIENCE_MS = 10_000
"""How long a player in an arena waits for an opponent whom they have not met."""

Pair = tuple[str, str]


def pair_round(players: Sequence[Entrant]) -> list[Pair]:
    """Everyone plays, with as few repeats as this round allows. The top table comes first.

    If they are odd, the bot takes the lowest of those who have met it least, unless that would
    force a repeat.
    """
    opponents = {entrant.player: entrant.opponents for entrant in players}
    fewest = min((met.count(BOT) for met in opponents.values()), default=0)

    def repeats(high: str, low: str) -> int:
        return opponents[high].count(low) - (fewest if low == BOT else 0)

    everyone = [*opponents, BOT] if len(players) % 2 else [*opponents]
    place = {player: number for number, player in enumerate(everyone)}
    return sorted(_pair_all(everyone, repeats, 0), key=lambda pair: place[pair[0]])


def _pair_all(players: list[str], repeats: Callable[[str, str], int], most: int) -> list[Pair]:
    """Pair those who have met at most so often, and then the rest. The bot is never left over."""
    if not players:
        return []

    def allowed(one: int, other: int) -> bool:
        return repeats(players[min(one, other)], players[max(one, other)]) <= most

    choosing = sorted(range(len(players)), key=lambda place: players[place] != BOT)
    partners = match(len(players), allowed, choosing)
    pairs = [(players[one], players[other]) for one, other in partners.items() if one < other]
    rest = [player for place, player in enumerate(players) if place not in partners]
    return pairs + _pair_all(rest, repeats, most + 1)


def pair_arena(players: Sequence[Entrant], now: int) -> list[Pair]:
    """Those who can have a new opponent do. Of the rest, those who have waited take anyone."""
    pairs = _pair_waiting(players, repeats_since=None)
    taken = {player for pair in pairs for player in pair}
    rest = [entrant for entrant in players if entrant.player not in taken]
    return pairs + _pair_waiting(rest, repeats_since=now - PATIENCE_MS)


def first_arena_pair(players: Sequence[Entrant], rest_ms: int) -> int | None:
    """When `pair_arena` first has a pair among those who have rested for `rest_ms`."""
    waiting = sorted(players, key=lambda entrant: entrant.free_since)
    if len(waiting) < 2:
        return None
    repeat = max(waiting[1].free_since + rest_ms, waiting[0].free_since + PATIENCE_MS)
    earlier: set[str] = set()
    for later in waiting:
        if later.free_since + rest_ms >= repeat:
            break
        if not earlier.issubset(later.opponents):
            return later.free_since + rest_ms
        earlier.add(later.player)
    return repeat


def _pair_waiting(players: Sequence[Entrant], repeats_since: int | None) -> list[Pair]:
    """Whoever has waited longest chooses first, and so is not the one left over."""
    met = [set(entrant.opponents) for entrant in players]

    def allowed(one: int, other: int) -> bool:
        if repeats_since is None:
            return players[other].player not in met[one]
        return min(players[one].free_since, players[other].free_since) <= repeats_since

    choosing = sorted(range(len(players)), key=lambda place: players[place].free_since)
    partners = sorted(match(len(players), allowed, choosing).items())
    return [(players[one].player, players[other].player) for one, other in partners if one < other]
