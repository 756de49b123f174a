"""What is kept about a player, and what one result does to it. Nothing here touches the store.

Both `MatchReport` and `Profile` are stored as MessagePack arrays: add a field only at the end.
"""

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from gemrace_core.protocol import messages
from gemrace_core.room.entries import GHOST
from gemrace_core.room.state import Room

RECENT = 20
LISTED_FROM = 5  # rated games

_model = PlackettLuce()


class MatchReport(Struct, frozen=True, array_like=True):
    """A finished match, as it waits to be counted. A bot's or a ghost's `players` entry is None."""

    room: str
    mode: str
    ended: int
    players: list[str | None]
    names: list[str]
    scores: list[int]
    winner: int | None
    rated: bool
    ghost: bool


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
    skills: dict[str, Skill] = {}
    recent: list[StoredRecent] = []  # the last one counted comes first
    unlisted: bool = False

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

    def message(self, since: int) -> messages.Profile:
        return messages.Profile(
            {mode: messages.Rating(each.rating, each.games) for mode, each in self.skills.items()},
            [
                messages.Recent(*msgspec.structs.astuple(each))
                for each in sorted(self.recent, key=lambda each: -each.ended)
                if each.ended >= since
            ],
        )


def report_of(room: Room) -> MatchReport:
    assert room.race.result
    return MatchReport(
        room.code,
        room.race.settings.mode,
        room.starts_at + room.race.result.t,
        [None if seat.bot else seat.player for seat in room.taken],
        [seat.name for seat in room.taken],
        list(room.race.scores),
        room.race.result.winner,
        room.rated,
        any(seat.bot == GHOST for seat in room.taken),
    )


def count(result: MatchReport, profiles: dict[str, Profile]) -> None:
    """Put a result into the profiles of its players.

    The store hands out each result once. Only an import can bring one back, and it is passed over.
    """
    before = [profiles[player] if player else Profile() for player in result.players]
    skills = _rate([each.skill(result.mode) for each in before], result.winner)
    for seat, (player, profile, skill) in enumerate(
        zip(result.players, before, skills, strict=True)
    ):
        if player is None or profile.has_counted(result.room, result.ended):
            continue
        rating = change = None
        if result.rated:
            rating, change = skill.rating, skill.rating - profile.skill(result.mode).rating
            profile = replace(
                profile, name=result.names[seat], skills=profile.skills | {result.mode: skill}
            )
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
