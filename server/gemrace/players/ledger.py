"""The book of ratings and recent matches, and the leaderboards."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from gemrace.players import stored
from gemrace.players.book import Book, Ranks
from gemrace.players.profiles import MatchReport, Profile, count
from gemrace.players.standing import Hidden, Shown, as_stored, nobody
from gemrace.store import Store

LEADERS = 100


class Leader(Struct):
    player: str
    name: str
    rating: int
    games: int


class Ledger(Book[Profile, MatchReport]):
    profile_noun, result_noun = "profile", "result"
    decode_profile = staticmethod(stored.decode_profile)
    decode_result = staticmethod(stored.decode_result)

    def __init__(self, store: Store, shown: Shown = as_stored, hidden: Hidden = nobody) -> None:
        super().__init__(store, store)
        self.shown, self.hidden = shown, hidden
        self.counted: Callable[[MatchReport], None] = lambda result: None

    async def leaders(self, mode: str) -> list[Leader]:
        players = await self.top(mode, LEADERS, self.hidden(0))
        return [
            Leader(player, self.shown(player, profile.name), skill.rating, skill.games)
            for player, profile in (await self.sound_profiles(players)).items()
            for skill in [profile.skill(mode)]
        ]

    async def count(self, results: list[MatchReport], taking: Sequence[str] = ()) -> bool:
        def count_all(profiles: dict[str, Profile]) -> None:
            for result in sorted(results, key=lambda result: result.ended):
                count(result, profiles)

        players = {player for result in results for player in result.players if player}
        saved = await self.revise(list(players), count_all, taking)
        for result in results if saved else ():
            self.counted(result)
        return saved

    async def profile_or_new(self, player: str) -> Profile:
        """Someone whose profile is damaged can still play, as a newcomer."""
        return (await self.sound_profiles([player])).get(player, Profile())

    def _ranks(self, before: Profile, after: Profile) -> Ranks:
        return after.ranks()
