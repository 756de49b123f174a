"""Checking the lines of an export, and adding what they hold to a store."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from gemrace.backup.decrees import take_in
from gemrace.backup.forgetful import Forgetful
from gemrace.backup.lines import (
    FORMAT_VERSION,
    BackupError,
    DecreeLine,
    EndLine,
    EventLine,
    GainLine,
    HeaderLine,
    Line,
    PlayerLine,
    ProgressLine,
    ResultLine,
    RoomLine,
    is_export,
    parse,
)
from gemrace.backup.tally import Tally
from gemrace.events import records as event_records
from gemrace.govern import decrees
from gemrace.govern.decrees import Decree
from gemrace.logs.kind import ID_BYTES
from gemrace.players.identity import parse_code
from gemrace.players.ledger import Ledger
from gemrace.players.profiles import MatchReport, Profile
from gemrace.players.progress_book import ProgressBook
from gemrace.players.stored import decode_gain, decode_profile, decode_progress, decode_result
from gemrace.rooms.records import entry_of, index_of
from gemrace.store import Append, Index, Store
from gemrace_core.room.state import apply


class Log(NamedTuple):
    """One that has been checked. Its `kind` is "room" or "event"."""

    kind: str
    code: str
    records: list[bytes]
    listing: Index


class Import:
    """Overwrites only to forget, so it is safe to repeat, and to run beside a server."""

    def __init__(self, store: Store) -> None:
        self.tally = Tally()
        self.imported = Counter[str]()  # of each kind of log
        self.already_there = Counter[str]()
        self.conflicts: list[str] = []  # logs and players that have another history there
        self._store = store
        self._ledger = Ledger(store)
        self._progress = ProgressBook(store, self._ledger)
        self._forgetting: Forgetful | None = None  # once the file's decrees are in
        # A server may end these at once, so they wait until their players' profiles are in.
        # Events come last, since a server takes a table whose room is missing for a lost one.
        self._unfinished: dict[str, list[Log]] = {"room": [], "event": []}

    async def run(self, file: Iterable[bytes], advanced: Callable[[], None] = lambda: None) -> None:
        """Raise `BackupError` if the file is not whole. `advanced` is called after each step."""
        lines = ((number, text) for number, text in enumerate(file, 1) if text.strip())
        number, text = next(lines, (1, b""))
        header = parse(number, text) if is_export(text) else None
        if not isinstance(header, HeaderLine):
            raise BackupError(f"line {number}: not a file that `gemrace export` wrote")
        if header.version > FORMAT_VERSION:
            raise BackupError(f"line {number}: version {header.version} needs a newer gemrace")
        rulings: list[Decree] = []
        for before, (number, text) in enumerate(lines, 1):
            line = parse(number, text)
            if isinstance(line, DecreeLine) and self._forgetting is None:
                with self.tally.past_damage(f"a ban, imposed name or tombstone: line {number}"):
                    rulings.append(decrees.unpack(line.decree))
                continue
            if self._forgetting is None:
                self._forgetting = Forgetful(await take_in(self._store, rulings))
            if isinstance(line, EndLine) and line.lines == before and next(lines, None) is None:
                return await self._finish(self._forgetting, advanced)
            if not self._forgetting.holds_back(number, line):
                await self._take_line(number, self._forgetting.cleared(line))
            advanced()
        raise BackupError(f"line {number}: the file is cut off after this line")

    async def _finish(self, forgetting: Forgetful, advanced: Callable[[], None]) -> None:
        async for number, line in forgetting.release():
            await self._take_line(number, line)
            advanced()
        for log in (*self._unfinished["room"], *self._unfinished["event"]):
            with self.tally.past_damage(f"{log.kind} {log.code}"):
                await self._add_log(log)
            advanced()

    async def _take_line(self, number: int, line: Line) -> None:
        match line:
            case EventLine() as event:
                self.tally.events += 1
                with self.tally.past_damage(f"event {event.event}: line {number}"):
                    await self._take(_checked_event(event))
            case RoomLine() as room:
                self.tally.rooms += 1
                with self.tally.past_damage(f"room {room.room}: line {number}"):
                    await self._take(_checked_room(room))
            case PlayerLine(player, profile):
                self.tally.players += 1
                with self.tally.past_damage(f"player {player}: line {number}"):
                    await self._add_player(player, decode_profile(profile))
            case ResultLine(result):
                with self.tally.past_damage(f"a result: line {number}"):
                    await self._add_result(decode_result(result))
            case ProgressLine(player, progress):
                with self.tally.past_damage(f"the progress of player {player}: line {number}"):
                    await self._progress.add(player, decode_progress(progress))
            case GainLine(result):
                with self.tally.past_damage(f"a progress result: line {number}"):
                    gain = decode_gain(result)
                    await self._progress.add(gain.player, gain.progress)
            case _:
                raise BackupError(f"line {number}: lines were added or taken out")

    async def _take(self, log: Log) -> None:
        if log.listing.ended is None:
            self._unfinished[log.kind].append(log)
        else:
            await self._add_log(log)

    async def _add_player(self, player: str, exported: Profile) -> None:
        """Keep whichever profile carries on from the other."""

        def merge(profiles: dict[str, Profile]) -> None:
            held = profiles[player]
            if _carries_on(exported, held):
                profiles[player] = replace(exported, unlisted=exported.unlisted or held.unlisted)
            elif not _carries_on(held, exported):
                self.conflicts.append(f"player {player}")

        while not await self._ledger.revise([player], merge):
            pass

    async def _add_result(self, result: MatchReport) -> None:
        with self.tally.past_damage(f"the result of room {result.room}"):
            while not await self._ledger.count([result]):
                pass

    async def _add_log(self, log: Log) -> None:
        kind, code, records, index = log
        logs = self._store.events if kind == "event" else self._store
        while True:
            held = await logs.read_all(code)
            v = len(held)
            if _entries(held[: len(records)]) != _entries(records[:v]):
                return self.conflicts.append(f"{kind} {code}")
            if v >= len(records):
                return self.already_there.update([kind])
            rest = Append(code, v, held[-1] if held else b"", records[v:], index)
            if (await logs.append([rest]))[0]:
                return self.imported.update([kind])


def _entries(records: list[bytes]) -> list[bytes]:
    """Without their ids, which change when one of a log's players is forgotten."""
    return [record[ID_BYTES:] for record in records]


def _checked_room(line: RoomLine) -> Log:
    room = None
    for record in line.records:
        room, _ = apply(room, entry_of(record))
    if room is None or line.room != room.code or line.room != parse_code(line.room):
        raise ValueError("it is not the log of this room")
    return Log("room", line.room, line.records, index_of(room))


def _checked_event(line: EventLine) -> Log:
    event = event_records.EVENT.fold(line.records)
    if event is None or line.event != event.code or line.event != parse_code(line.event):
        raise ValueError("it is not the log of this event")
    return Log("event", line.event, line.records, event_records.index_of(event))


def _carries_on(later: Profile, earlier: Profile) -> bool:
    """As far as can be told from the recent matches, and from the counts of rated games."""
    if any(later.skill(mode).games < skill.games for mode, skill in earlier.skills.items()):
        return False
    return not earlier.recent or later.has_counted(earlier.recent[0].room, earlier.recent[0].ended)
