"""The book of stars and daily records, and each day's ranking."""

from collections.abc import Collection, Sequence
from datetime import UTC, date, datetime, time, timedelta

from msgspec import Struct
from msgspec.structs import replace

from gemrace.players import stored
from gemrace.players.book import Book, Ranks
from gemrace.players.days import day_at, is_over
from gemrace.players.ledger import LEADERS, Ledger
from gemrace.players.progress import KEPT_DAYS, Gain, Progress, Try
from gemrace.store import Store
from gemrace_core.protocol import messages


class Placed(Struct):
    """A first try. Equal scores share a place."""

    place: int
    player: str
    name: str
    score: int
    room: str | None


class Ranking(Struct):
    day: date
    over: bool
    count: int
    players: list[Placed]
    own: Placed | None


def oldest_ranked(now: int, kept_since: int) -> date:
    """The first day whose ranking is still kept."""
    return max(day_at(now) - timedelta(KEPT_DAYS - 1), day_at(max(0, kept_since)))


class ProgressBook(Book[Progress, Gain]):
    profile_noun, result_noun = "progress", "progress result"
    decode_profile = staticmethod(stored.decode_progress)
    decode_result = staticmethod(stored.decode_gain)

    def __init__(self, store: Store, ledger: Ledger) -> None:
        super().__init__(store.progress, store)
        self._ledger = ledger
        self._dropped_before: date | None = None

    async def count(self, results: list[Gain], taking: Sequence[str] = ()) -> bool:
        # Someone may have been unlisted before they had any progress, or by an older command.
        ranked = list({gain.player for gain in results if gain.progress.days})
        rated = await self._ledger.sound_profiles(ranked)

        def count_all(kept: dict[str, Progress]) -> None:
            for gain in results:
                kept[gain.player] = kept[gain.player].joined(gain.progress)
            for player, profile in rated.items():
                if profile.unlisted:
                    kept[player] = replace(kept[player], unlisted=True)

        return await self.revise(list({gain.player for gain in results}), count_all, taking)

    def _ranks(self, before: Progress, after: Progress) -> Ranks:
        """Only what changes, so that a ranking which has been dropped does not come back."""
        return list(after.ranks().items() - before.ranks().items())

    async def add(self, player: str, exported: Progress) -> None:
        while not await self.count([Gain("", player, exported)]):
            pass

    async def take_over(self, player: str, claimed: Progress) -> None:
        """Join in what a browser has counted, unless another came first."""

        def join(kept: dict[str, Progress]) -> None:
            if not kept[player].handed_over:
                kept[player] = kept[player].joined(claimed)

        while not await self.revise([player], join):
            pass

    async def message(self, progress: Progress, today: date) -> messages.Progress:
        return messages.Progress(
            stars=progress.stars,
            today=str(today),
            daily=await self._result_on(today, progress),
            yesterday=await self._result_on(today - timedelta(1), progress),
            best=progress.best,
            streak=progress.streak(today),
            streak_day=str(progress.streaks[-1][1]) if progress.streaks else None,
        )

    async def _result_on(self, day: date, progress: Progress) -> messages.DailyResult | None:
        if (played := progress.days.get(day)) is None:
            return None
        first = played.first.score if played.first else None
        above, players = await self._standing(day, first or 0)
        place = above + 1 if players and _ranked_try(progress, day) else None
        return messages.DailyResult(str(day), played.best, first, place, players)

    async def ranking(self, day: date, asker: str | None, now: int, kept_since: int) -> Ranking:
        """The best first tries of a day, and that of `asker` wherever it stands."""
        over = is_over(day, now)

        def row(place: int, player: str, progress: Progress, first: Try) -> Placed:
            room = first.room if over and first.started >= kept_since else None
            name = self._ledger.shown(player, progress.name.text)
            return Placed(place, player, name, first.score, room)

        best = await self.sound_profiles(await self.top(str(day), LEADERS, self._hidden_on(day)))
        tries = {player: first for player in best if (first := _ranked_try(best[player], day))}
        scores = sorted((first.score for first in tries.values()), reverse=True)
        rows = [
            row(scores.index(first.score) + 1, player, best[player], first)
            for player, first in sorted(tries.items(), key=lambda each: (-each[1].score, each[1]))
        ]
        listed = asker not in self._hidden_on(day)
        progress = await self.profile(asker) if asker and listed else Progress()
        own = _ranked_try(progress, day)
        above, count = await self._standing(day, own.score if own else 0)
        own_row = row(above + 1, asker, progress, own) if asker and own else None
        return Ranking(day, over, count, rows, own_row)

    def _hidden_on(self, day: date) -> Collection[str]:
        """Whoever was banned before a day began has no try on it."""
        return self._ledger.hidden(1000 * int(datetime.combine(day, time(), UTC).timestamp()))

    async def _standing(self, day: date, score: int) -> tuple[int, int]:
        above, count = await self._store.standing(str(day), score)
        for progress in (await self.sound_profiles(list(self._hidden_on(day)))).values():
            if first := _ranked_try(progress, day):
                above, count = above - (first.score > score), count - 1
        return max(0, above), max(0, count)

    async def drop_rankings(self, before: date) -> None:
        """Finding them takes a look at every key of a Redis, so it is done once for each day."""
        if before != self._dropped_before:
            await self._store.drop_rankings(str(before))
            self._dropped_before = before


def _ranked_try(progress: Progress, day: date) -> Try | None:
    played = progress.days.get(day)
    return played.first if played and not progress.unlisted else None
