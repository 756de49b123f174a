"""Counting each result exactly once, and reading what has been counted.

A result is stored in the same step as the entry that ends its match. Any node may then count it,
in one step that takes the result out and saves the profiles, if neither has changed meanwhile.
So a death at any moment leaves it either still waiting or counted.

Nothing damaged is overwritten or taken out. A result that is damaged, or needs a profile that is,
stays in the store and is passed over.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from time import monotonic
from typing import Generic, Protocol, TypeVar

from msgspec.msgpack import encode

from gemrace.store import Damaged, Logs, Profiles, Save

BATCH = 50
RETRY_SECONDS = 60
"""How often what was found damaged is tried again, in case it has been mended."""

log = logging.getLogger("gemrace")


class DamagedProfile(Damaged):
    """A profile cannot be read. That has been logged."""


class Result(Protocol):
    @property
    def room(self) -> str: ...


Kept = TypeVar("Kept")
Report = TypeVar("Report", bound=Result)
Ranks = Sequence[tuple[str, int | None]]


class Book(ABC, Generic[Kept, Report]):
    """One kind of profile, and the kind of result that is counted into it."""

    profile_noun: str  # for the log
    result_noun: str

    def __init__(self, store: Profiles, logs: Logs) -> None:
        self._store = store
        self._logs = logs
        self._logged: set[str | bytes] = set()
        self._passed_over: set[bytes] = set()
        self._swept = False
        self._tried_at = monotonic()  # when those two were last reset

    @abstractmethod
    def decode_profile(self, data: bytes) -> Kept:
        """Or raise `Damaged`. No bytes at all are the profile of a newcomer."""

    @abstractmethod
    def decode_result(self, data: bytes) -> Report:
        """Or raise `Damaged`."""

    @abstractmethod
    async def count(self, results: list[Report], taking: Sequence[str] = ()) -> bool:
        """`revise` the profiles that these results concern."""

    @abstractmethod
    def _ranks(self, before: Kept, after: Kept) -> Ranks:
        """What the rankings must be told when a profile is saved."""

    async def profile(self, player: str) -> Kept:
        return (await self._read([player]))[player][1]

    async def sound_profiles(self, players: list[str]) -> dict[str, Kept]:
        """In the same order, without those that are damaged."""
        read = await self._read(players, skip_damaged=True)
        return {player: profile for player, (_, profile) in read.items()}

    async def top(self, ranking: str, limit: int, hidden: Collection[str]) -> list[str]:
        players = await self._store.ranking(ranking, limit + len(hidden))
        return [player for player in players if player not in hidden][:limit]

    async def count_room(self, room: str) -> None:
        """Afterwards this room's result is counted, if it has one that can be."""
        while await self.count_some(room):
            pass

    async def count_some(self, room: str | None = None) -> bool:
        """Try to count a batch of results, or that of one room. False if none can be counted."""
        if monotonic() >= self._tried_at + RETRY_SECONDS:
            self._passed_over, self._swept, self._tried_at = set(), False, monotonic()
        try:
            return await self._count_waiting(room)
        except Damaged as error:
            self._log_once("results", f"damaged list of {self.result_noun}s", error)
            return room is None and await self._sweep()

    async def _count_waiting(self, room: str | None) -> bool:
        limit = BATCH + len(self._passed_over)
        while True:
            waiting = await self._store.results(limit, room)
            untried = [each for each in waiting if each not in self._passed_over]
            for first in range(0, len(untried), BATCH):
                if await self._count_stored(untried[first : first + BATCH]):
                    return True
                await asyncio.sleep(0)
            if len(waiting) < limit:
                return False
            limit *= 2

    async def _sweep(self) -> bool:
        """Ask for each room's result by name, which leads past damage to the list of them."""
        if self._swept:
            return False
        self._swept, counted = True, False
        with suppress(Damaged):
            async for room in self._logs.rooms():
                counted |= await self.count_some(room)
                await asyncio.sleep(0)
        return counted

    async def _count_stored(self, batch: list[bytes]) -> bool:
        """False if all of these had to be passed over."""
        try:
            results = [self.decode_result(each) for each in batch]
            if not await self.count(results, taking=[result.room for result in results]):
                await self._check_rooms(batch)
        except Damaged as error:
            if len(batch) > 1:
                return any([await self._count_stored([each]) for each in batch])
            self._passed_over.update(batch)
            if not isinstance(error, DamagedProfile):
                self._log_once(
                    batch[0], f"uncountable {self.result_noun} {self._label(batch[0])}", error
                )
            return False
        return True

    async def _check_rooms(self, batch: list[bytes]) -> None:
        """A save fails for ever if a result names another room than the one it is kept under."""
        elsewhere = {
            each
            for each in batch
            if not await self._store.results(1, self.decode_result(each).room)
        }
        if elsewhere and elsewhere.intersection(await self._store.results(2**31)):
            raise Damaged("it names another room than its own")

    async def revise(
        self,
        players: list[str],
        edit: Callable[[dict[str, Kept]], None],
        taking: Sequence[str] = (),
    ) -> bool:
        """Let `edit` change these profiles, and save them. False if someone else came first."""
        read = await self._read(players)
        profiles = {player: profile for player, (_, profile) in read.items()}
        edit(profiles)
        saves = [
            Save(player, old, encode(profiles[player]), self._ranks(before, profiles[player]))
            for player, (old, before) in read.items()
        ]
        return await self._store.save(saves, taking)

    async def _read(
        self, players: list[str], skip_damaged: bool = False
    ) -> dict[str, tuple[bytes, Kept]]:
        """Each profile as it is stored, and decoded."""
        try:
            stored = zip(players, await self._store.profiles(players), strict=True)
            return {player: (data, self.decode_profile(data)) for player, data in stored}
        except Damaged as error:
            if len(players) == 1:
                self._log_once(
                    players[0], f"damaged {self.profile_noun} player={players[0]}", error
                )
                if skip_damaged:
                    return {}
                raise DamagedProfile(f"the {self.profile_noun} of {players[0]}: {error}") from None
        read: dict[str, tuple[bytes, Kept]] = {}
        for player in players:
            read |= await self._read([player], skip_damaged)
        return read

    def _log_once(self, subject: str | bytes, fault: str, cause: Damaged) -> None:
        if subject not in self._logged:
            self._logged.add(subject)
            log.warning("%s cause=%r", fault, str(cause))

    def _label(self, result: bytes) -> str:
        with suppress(Damaged):
            return f"room={self.decode_result(result).room!r}"
        return f"start={result[:12]!r}"
