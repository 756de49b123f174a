"""Names that players have reported: one short log for each player who is reported."""

from hashlib import sha256

import msgspec
from msgspec import Struct

from gemrace.logs.kind import ID_BYTES, new_record
from gemrace.store import Append, Index, Logs
from gemrace_core.refusals import Refused

PREFIX = "report-"
MOST_PLAYERS, MOST_OF_PLAYER = 1000, 20
KEPT_MS = 30 * 24 * 3600 * 1000
END_OF_TIME = 2**50


class Entry(Struct, frozen=True, array_like=True):
    at: int
    name: str
    by: bytes  # a hash, which tells the reporters of one player apart


class Report(Struct):
    """`count` is of reporters, and `at` is the time of the latest."""

    player: str
    names: list[str]
    count: int
    at: int


_decode = msgspec.msgpack.Decoder(Entry).decode


async def add(books: Logs, reporter: str, player: str, name: str, now: int) -> None:
    """A repeat adds nothing, and neither does one more about a player who has many."""
    entry = Entry(now, name, sha256(f"{reporter}/{player}".encode()).digest()[:8])
    new, log = [new_record(msgspec.msgpack.encode(entry))], PREFIX + player
    while True:
        records = await books.read_all(log)
        made = {(each.by, each.name) for each in _entries(records)}
        if (entry.by, name) in made or len(records) >= MOST_OF_PLAYER:
            return
        if not records and len(await _logs(books, END_OF_TIME)) >= MOST_PLAYERS:
            raise Refused("rate_limited", "Too many reports are waiting. Please try again later.")
        last = records[-1] if records else b""
        append = Append(log, len(records), last, new, Index(now, now + KEPT_MS))
        if (await books.append([append]))[0]:
            return


async def waiting(books: Logs, player: str | None = None) -> list[Report]:
    """Those about everyone or about one player, the most reported first."""
    logs = [PREFIX + player] if player else await _logs(books, END_OF_TIME)
    pages = await books.read([(log, 0) for log in logs], MOST_OF_PLAYER) if logs else []
    reports = [
        Report(
            log.removeprefix(PREFIX),
            list(dict.fromkeys(each.name for each in reversed(entries))),
            len({each.by for each in entries}),
            entries[-1].at,
        )
        for log, entries in zip(logs, map(_entries, pages), strict=True)
        if entries
    ]
    return sorted(reports, key=lambda report: (-report.count, -report.at))


async def dismiss(books: Logs, player: str) -> bool:
    """False if nobody had reported them."""
    return await books.delete(PREFIX + player)


async def drop_old(books: Logs, now: int) -> None:
    for log in await _logs(books, now):
        await books.delete(log)


async def _logs(books: Logs, before: int) -> list[str]:
    return [log for log in await books.overdue(before, 2 * MOST_PLAYERS) if log.startswith(PREFIX)]


def _entries(records: list[bytes]) -> list[Entry]:
    return [_decode(record[ID_BYTES:]) for record in records]
