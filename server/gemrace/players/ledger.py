"""Counting each result exactly once, and reading what has been counted.

A result is stored in the same step as the entry that ends its match. Any node may then count it,
in one step that takes the result out and saves the profiles, if neither has changed meanwhile.
So a death at any moment leaves it either still waiting or counted.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct

from gemrace.players.profiles import MatchReport, Profile, count
from gemrace.store import Save, Store

BATCH = 50
LEADERS = 100

_decode_profile = msgspec.msgpack.Decoder(Profile).decode
decode_result = msgspec.msgpack.Decoder(MatchReport).decode


class Leader(Struct):
    player: str
    name: str
    rating: int
    games: int


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def profile(self, player: str) -> Profile:
        return decode_profile(*await self._store.profiles([player]))

    async def leaders(self, mode: str) -> list[Leader]:
        players = await self._store.ranking(mode, LEADERS)
        profiles = map(decode_profile, await self._store.profiles(players))
        return [
            Leader(player, profile.name, profile.skill(mode).rating, profile.skill(mode).games)
            for player, profile in zip(players, profiles, strict=True)
        ]

    async def count_some(self, room: str | None = None) -> bool:
        """Try to count a batch of results, or that of one room. False if none was waiting."""
        results = []
        for stored in await self._store.results(BATCH, room):
            with suppress(msgspec.DecodeError):  # a damaged one stays, and holds up no other
                results.append(decode_result(stored))
        if results:
            await self.count(results, taking=[result.room for result in results])
        return bool(results)

    async def count(self, results: list[MatchReport], taking: Sequence[str] = ()) -> bool:
        def count_all(profiles: dict[str, Profile]) -> None:
            for result in sorted(results, key=lambda result: result.ended):
                count(result, profiles)

        players = {player for result in results for player in result.players if player}
        return await self.revise(list(players), count_all, taking)

    async def revise(
        self,
        players: list[str],
        edit: Callable[[dict[str, Profile]], None],
        taking: Sequence[str] = (),
    ) -> bool:
        """Let `edit` change these profiles, and save them. False if someone else came first."""
        stored = dict(zip(players, await self._store.profiles(players), strict=True))
        profiles = {player: decode_profile(data) for player, data in stored.items()}
        edit(profiles)
        saves = [
            Save(player, stored[player], msgspec.msgpack.encode(profile), profile.ranks())
            for player, profile in profiles.items()
        ]
        return await self._store.save(saves, taking)


def decode_profile(data: bytes) -> Profile:
    return _decode_profile(data) if data else Profile()
