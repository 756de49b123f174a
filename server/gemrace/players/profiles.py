"""What is kept about a player, and what one result does to it. Nothing here touches the store.

Both `MatchReport` and `Profile` are stored as MessagePack arrays: add a field only at the end.
"""

from hashlib import sha256

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from gemrace.players.days import DAY_MS
from gemrace_core.protocol import messages
from gemrace_core.room import among_bots
from gemrace_core.room.entries import GHOST
from gemrace_core.room.state import Room

RECENT = 20
LISTED_FROM = 5  # rated games
PAIR_CAP = 50
"""The most rated games of the same two players in one day, over all modes."""
PAIRS_KEPT = 100

_model = PlackettLuce()


class MatchReport(Struct, frozen=True, array_like=True):
    """A finished match, as it waits to be counted. A bot's or a ghost's `players` entry is None."""

    room: str
    mode: str  # of a rated match, its pool
    ended: int
    players: list[str | None]
    names: list[str]
    scores: list[int]
    winner: int | None
    rated: bool
    ghost: bool
    idle: tuple[int, ...] = ()  # the seats that never moved


class Skill(Struct, frozen=True, array_like=True):
    mu: float = _model.mu
    sigma: float = _model.sigma
    games: int = 0

    @property
    def rating(self) -> int:
        """On a scale that players know: everyone starts at 1500."""
        return round(1500 + 40 * (self.mu - _model.mu))


class StoredRecent(messages.Recent, frozen=True, array_like=True):
    """One of a player's recent matches, as it is stored."""


class Profile(Struct, frozen=True, array_like=True):
    name: str = ""  # in the last rated match
    skills: dict[str, Skill] = {}  # by pool
    recent: list[StoredRecent] = []  # the last one counted comes first
    unlisted: bool = False
    pairs: dict[bytes, int] = {}  # rated games by `pair_key`, the latest last

    def skill(self, mode: str) -> Skill:
        return self.skills.get(mode, Skill())

    def ranks(self) -> list[tuple[str, int | None]]:
        """For each mode, the rating that the leaderboard should show, or None."""
        return [
            (mode, skill.rating if skill.games >= LISTED_FROM and not self.unlisted else None)
            for mode, skill in self.skills.items()
        ]

    def has_counted(self, room: str, ended: int) -> bool:
        if len(self.recent) == RECENT and all(ended < each.ended for each in self.recent):
            return True
        return any(each.room == room for each in self.recent)

    def may_rate(self, player: str, now: int, opponent: str) -> bool:
        """Whether its owner, `player`, may have another rated game against this opponent today."""
        return self.pairs.get(pair_key(player, opponent, now), 0) < PAIR_CAP

    def message(self, since: int, bots: bool = False) -> messages.Profile:
        """With the ratings among people, or those among bots."""
        return messages.Profile(
            {
                _mode_of(pool): messages.Rating(each.rating, each.games)
                for pool, each in self.skills.items()
                if pool.endswith(among_bots.SUFFIX) == bots
            },
            [
                messages.Recent(*msgspec.structs.astuple(replace(each, mode=_mode_of(each.mode))))
                for each in sorted(self.recent, key=lambda each: -each.ended)
                if each.ended >= since
            ],
        )


def _mode_of(pool: str) -> str:
    return pool.removesuffix(among_bots.SUFFIX)


def pair_key(one: str, other: str, now: int) -> bytes:
    """Stands for two players on one day of UTC, and names neither."""
    return sha256(f"{sorted((one, other))}/{now // DAY_MS}".encode()).digest()[:6]


def report_of(room: Room) -> MatchReport:
    assert room.race.result
    return MatchReport(
        room.code,
        room.pool if room.rated else room.race.settings.mode,
        room.starts_at + room.race.result.t,
        [None if seat.bot else seat.player for seat in room.taken],
        [seat.name for seat in room.taken],
        list(room.race.scores),
        room.race.result.winner,
        room.rated,
        any(seat.bot == GHOST for seat in room.taken),
        tuple(seat for seat, side in enumerate(room.race.sides) if not side.moves),
    )


def count(result: MatchReport, profiles: dict[str, Profile]) -> None:
    """Put a result into the profiles of its players.

    The store hands out each result once. Only an import can bring one back, and it is passed over.
    A win or a draw against someone who never moved leaves a skill as it is.
    """
    before = [profiles[player] if player else Profile() for player in result.players]
    skills = _rate([each.skill(result.mode) for each in before], result.winner)
    pair = pair_key(str(result.players[0]), str(result.players[1]), result.ended)
    games = max(each.pairs.get(pair, 0) for each in before)
    for seat, (player, profile, skill) in enumerate(
        zip(result.players, before, skills, strict=True)
    ):
        if player is None or profile.has_counted(result.room, result.ended):
            continue
        rating = change = None
        if result.rated and games < PAIR_CAP:
            others = [each for each in profile.pairs.items() if each[0] != pair]
            pairs = dict([*others, (pair, games + 1)][-PAIRS_KEPT:])
            profile = replace(profile, name=result.names[seat], pairs=pairs)
            old = profile.skill(result.mode).rating
            if 1 - seat not in result.idle or result.winner == 1 - seat:
                profile = replace(profile, skills=profile.skills | {result.mode: skill})
            rating = profile.skill(result.mode).rating
            change = rating - old
        match = result.room, result.mode, result.ended, seat, result.names, result.scores
        played = StoredRecent(*match, result.winner, rating, change, result.ghost)
        profiles[player] = replace(profile, recent=[played, *profile.recent][:RECENT])


def _rate(skills: list[Skill], winner: int | None) -> list[Skill]:
    teams = [[_model.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _model.rate(teams, ranks=[float(winner == 1), float(winner == 0)])
    return [
        Skill(after.mu, after.sigma, skill.games + 1)
        for skill, (after,) in zip(skills, rated, strict=True)
    ]
