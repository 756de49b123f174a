"""Checking the lines of an export, and adding what they hold to a store."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from gemrace.backup.lines import (
    FORMAT_VERSION,
    BackupError,
    EndLine,
    HeaderLine,
    PlayerLine,
    ResultLine,
    RoomLine,
    is_export,
    parse,
)
from gemrace.backup.tally import Tally
from gemrace.players.identity import parse_code
from gemrace.players.ledger import Ledger
from gemrace.players.profiles import MatchReport, Profile
from gemrace.players.stored import decode_profile, decode_result
from gemrace.rooms.records import entry_of, index_of
from gemrace.store import Append, Index, Store
from gemrace_core.room.state import apply


class Import:
    """Adds to a store and never overwrites, so it can be repeated, and run beside a server."""

    def __init__(self, store: Store) -> None:
        self.tally = Tally()
        self.counts = Counter[str]()
        self.conflicts: list[str] = []  # rooms and players that have another history there
        self._store = store
        self._ledger = Ledger(store)
        # A server may end these at once, so they wait until their players' profiles are in.
        self._unfinished: list[tuple[RoomLine, Index]] = []

    async def run(self, file: Iterable[bytes], advanced: Callable[[], None] = lambda: None) -> None:
        """Raise `BackupError` if the file is not whole. `advanced` is called after each step."""
        lines = ((number, text) for number, text in enumerate(file, 1) if text.strip())
        number, text = next(lines, (1, b""))
        header = parse(number, text) if is_export(text) else None
        if not isinstance(header, HeaderLine):
            raise BackupError(f"line {number}: not a file that `gemrace export` wrote")
        if header.version > FORMAT_VERSION:
            raise BackupError(f"line {number}: version {header.version} needs a newer gemrace")
        for before, (number, text) in enumerate(lines, 1):
            match parse(number, text):
                case RoomLine() as room:
                    self.tally.rooms += 1
                    with self.tally.past_damage(f"room {room.room}: line {number}"):
                        await self._check_room(room)
                case PlayerLine(player, profile):
                    self.tally.players += 1
                    with self.tally.past_damage(f"player {player}: line {number}"):
                        await self._add_player(player, decode_profile(profile))
                case ResultLine(result):
                    with self.tally.past_damage(f"a result: line {number}"):
                        await self._add_result(decode_result(result))
                case EndLine(stated) if stated == before and next(lines, None) is None:
                    for room, index in self._unfinished:
                        with self.tally.past_damage(f"room {room.room}"):
                            await self._add_room(room, index)
                        advanced()
                    return
                case _:
                    raise BackupError(f"line {number}: lines were added or taken out")
            advanced()
        raise BackupError(f"line {number}: the file is cut off after this line")

    async def _check_room(self, line: RoomLine) -> None:
        room = None
        for record in line.records:
            room, _ = apply(room, entry_of(record))
        if room is None or line.room != room.code or line.room != parse_code(line.room):
            raise ValueError("it is not the log of this room")
        if room.phase == "ended":
            await self._add_room(line, index_of(room))
        else:
            self._unfinished.append((line, index_of(room)))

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

    async def _add_room(self, line: RoomLine, index: Index) -> None:
        code, records = line.room, line.records
        while True:
            held = await self._store.read_all(code)
            v = len(held)
            if held[: len(records)] != records[:v]:
                return self.conflicts.append(f"room {code}")
            if v >= len(records):
                return self.counts.update(["already there"])
            rest = Append(code, v, held[-1] if held else b"", records[v:], index)
            if (await self._store.append([rest]))[0]:
                return self.counts.update(["imported"])


def _carries_on(later: Profile, earlier: Profile) -> bool:
    """As far as can be told from the recent matches, and from the counts of rated games."""
    if any(later.skill(mode).games < skill.games for mode, skill in earlier.skills.items()):
        return False
    return not earlier.recent or later.has_counted(earlier.recent[0].room, earlier.recent[0].ended)
