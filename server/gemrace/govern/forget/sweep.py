"""Going through a whole store, and taking some players out of it.

Every step is safe to repeat, and to take beside running nodes. A copy of a name goes before the
seat that it is known by, so a sweep that was cut short can start again with no notes.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from msgspec.msgpack import encode

from gemrace.events.records import EVENT
from gemrace.govern.forget import books, withdrawal
from gemrace.govern.forget.traces import Traces, decoded
from gemrace.govern.who import Pause
from gemrace.logs.kind import ID_BYTES, Kind, Value, new_record
from gemrace.players.ledger import Ledger
from gemrace.players.profiles import Profile
from gemrace.players.progress import Progress
from gemrace.players.progress_book import ProgressBook
from gemrace.players.stored import UNDECODABLE, decode_profile, decode_progress
from gemrace.store import Append, Damaged, Logs, Profiles, Save, Store
from gemrace_core.event import entries as event_entries
from gemrace_core.refusals import Refused
from gemrace_core.room import entries as room_entries

BATCH = 25
HEAD = 8
"""So many records nearly always reach a room's start, after which nobody sits down."""
FOLDED_AT_ONCE = 10
PAUSE_SECONDS = 0.1
"""For a rematch or a ghost that was being made from a room just as that was rewritten."""

Item = TypeVar("Item")


class Sweep:
    def __init__(self, store: Store, players: Collection[str], pace: Pause) -> None:
        self.traces = Traces(players)
        self.damaged: set[str] = set()  # what could not be read, and may still name them
        self._store = store
        self._pace = pace
        self._changed = False

    async def run(self) -> None:
        """Until a whole pass finds nothing, since play goes on and copies names meanwhile."""
        while await self._one_pass():  # noqa: ASYNC110
            await asyncio.sleep(PAUSE_SECONDS)

    async def _one_pass(self) -> bool:
        store, traces, self._changed = self._store, self.traces, False
        ledger = Ledger(store)
        for book in (ledger, ProgressBook(store, ledger)):
            while await book.count_some():
                await self._pace()
        for profile in (await ledger.sound_profiles(list(traces.players))).values():
            traces.note_profile(profile)
        await self.survey()
        if traces.in_doubt:
            await self.survey()
        for code in traces.claim_ghosts():
            await self._clear_room(code)
        async for players in self._in_batches(store.players()):
            for player, profile in (await ledger.sound_profiles(players)).items():
                await self._clear_recent(ledger, player, profile)
        async for code in store.events.rooms():
            await self._clear_event(code)
        for code in traces.rooms:
            await self._clear_room(code)
        for player in traces.players:
            await self._clear_own(store, player, _fresh_profile)
            await self._clear_own(store.progress, player, _fresh_progress)
        await books.clear(store.books, traces.players, await store.time())
        return self._changed

    async def survey(self) -> None:
        """Show `traces` the seats of every room."""
        self.traces.ghosts.clear()
        async for codes in self._in_batches(self._store.rooms()):
            try:
                await self._survey(codes)
            except Damaged:
                for code in codes:
                    with self._past_damage(f"room {code}"):
                        await self._survey([code])

    async def _survey(self, codes: list[str]) -> None:
        heads = await self._store.read([(code, 0) for code in codes], HEAD)
        for code, head in zip(codes, heads, strict=True):
            whole = len(head) < HEAD or _has(head, room_entries.unpack, room_entries.Started)
            self.traces.note_room(code, head if whole else await self._store.read_all(code))

    async def profile_without(self, profile: Profile) -> Profile:
        doubtful = self.traces.doubtful_rooms(profile)
        heads = await self._store.read([(code, 0) for code in doubtful], 1) if doubtful else []
        deleted = [code for code, head in zip(doubtful, heads, strict=True) if not head]
        return self.traces.profile_without(profile, deleted)

    async def _clear_recent(self, ledger: Ledger, player: str, profile: Profile) -> None:
        def put(before: Profile, after: Profile, profiles: dict[str, Profile]) -> None:
            if profiles[player] == before:
                profiles[player] = after

        with self._past_damage(f"player {player}"):
            while (after := await self.profile_without(profile)) != profile:
                self._changed = True
                await ledger.revise([player], partial(put, profile, after))
                profile = await ledger.profile(player)

    async def _clear_own(
        self, shelf: Profiles, player: str, fresh: Callable[[bytes], tuple[bytes, list[str]]]
    ) -> None:
        await self._pace()
        with self._past_damage(f"player {player}"):
            (old,) = await shelf.profiles([player])
            new, rankings = b"", list[str]()
            with suppress(Damaged):  # bytes that do not decode can still hold a name
                new, rankings = fresh(old)
            if new != old:
                self._changed = True
                await shelf.save([Save(player, old, new, [(each, None) for each in rankings])])

    async def _clear_room(self, code: str) -> None:
        with self._past_damage(f"room {code}"):
            without = partial(self.traces.room_without, code)
            records = await self._rewrite(self._store, code, without)
            if records and not _has(records[-3:], room_entries.unpack, room_entries.Ended):
                await self._withdraw(self._store, withdrawal.ROOM, records, withdrawal.from_room)

    async def _clear_event(self, code: str) -> None:
        logs = self._store.events
        with self._past_damage(f"event {code}"):
            await self._pace()
            stored = b"".join(await logs.read_all(code))
            if any(player.encode() in stored for player in self.traces.players):
                records = await self._rewrite(logs, code, self.traces.event_without)
                if records and not _has(records, EVENT.unpack, event_entries.Ended):
                    await self._withdraw(logs, EVENT, records, withdrawal.from_event)

    async def _rewrite(
        self, logs: Logs, code: str, without: Callable[[list[bytes]], list[bytes]]
    ) -> list[bytes]:
        """Every record gets a new id, so a node folds the log again wherever its copy ends."""
        while True:
            await self._pace()
            records = await logs.read_all(code)
            if (cleared := without(records)) == records:
                return records
            self._changed = True
            renewed = [new_record(record[ID_BYTES:]) for record in cleared]
            if await logs.rewrite(code, records[-1], renewed):
                return renewed

    async def _withdraw(
        self,
        logs: Logs,
        kind: Kind[Value],
        records: list[bytes],
        way_out: Callable[[Collection[str], Value, bytes, int], Append],
    ) -> None:
        """If play outruns it, it folds only what is new, and so catches up."""
        value, v = None, 0
        while True:
            for record in records[v:]:
                value, _ = kind.apply(value, kind.entry_of(record))
                if value.v % FOLDED_AT_ONCE == 0:
                    await self._pace()
            assert value
            v = len(records)
            append = way_out(self.traces.players, value, records[-1], await self._store.time())
            self._changed |= bool(append.records)
            if (await logs.append([append]))[0]:
                return logs.wake(append.room)
            last, records = records[-1], await logs.read_all(append.room)
            if records[v - 1 : v] != [last]:  # deleted, or rewritten by another sweep
                self._changed = True
                return None

    async def _in_batches(self, items: AsyncIterator[Item]) -> AsyncIterator[list[Item]]:
        batch: list[Item] = []
        async for item in items:
            batch.append(item)
            if len(batch) == BATCH:
                await self._pace()
                yield batch
                batch = []
        if batch:
            yield batch

    @contextmanager
    def _past_damage(self, what: str) -> Iterator[None]:
        try:
            yield
        except (Damaged, *UNDECODABLE, LookupError, Refused):
            self.damaged.add(what)


def _has(records: list[bytes], unpack: Callable[[bytes], object], kind: type) -> bool:
    return any(isinstance(entry, kind) for entry in decoded(records, unpack))


def _fresh_profile(stored: bytes) -> tuple[bytes, list[str]]:
    """What stays, and the rankings to leave. Being unlisted is the operator's word, so it stays."""
    profile = decode_profile(stored)
    return encode(Profile(unlisted=True)) if profile.unlisted else b"", list(dict(profile.ranks()))


def _fresh_progress(stored: bytes) -> tuple[bytes, list[str]]:
    progress = decode_progress(stored)
    return encode(Progress(unlisted=True)) if progress.unlisted else b"", list(progress.ranks())
