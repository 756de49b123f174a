"""Taking players' names out of what governing itself keeps."""

from collections.abc import Collection

from msgspec.structs import replace

from gemrace.govern import decrees, reports, roll_call
from gemrace.govern.decrees import Decree, Renamed
from gemrace.govern.forget.traces import edited
from gemrace.govern.register import LOG
from gemrace.store import Logs

MOST_CALLS = 100


async def clear(books: Logs, players: Collection[str], now: int) -> None:
    for player in players:
        await reports.dismiss(books, player)
    for log in await books.overdue(now + roll_call.LIFE_MS, MOST_CALLS):
        if log.startswith(roll_call.PREFIX):  # its asker may have died
            answers = b"".join(await books.read_all(log))
            if any(player.encode() in answers for player in players):
                await books.delete(log)
    await _clear_imposed_names(books, players)


async def _clear_imposed_names(books: Logs, players: Collection[str]) -> None:
    """The records keep their ids: the tombstone has told each node all that it needs to know."""

    def edit(decree: Decree) -> Decree:
        theirs = decree.player in players
        return replace(decree, name=None) if theirs and isinstance(decree, Renamed) else decree

    while True:
        records = await books.read_all(LOG)
        named = [each for each in records if b"renamed" in each]  # spares decoding all the rest
        changes = dict(zip(named, edited(named, decrees.unpack, edit, decrees.pack), strict=True))
        cleared = [changes.get(each, each) for each in records]
        if cleared == records or await books.rewrite(LOG, records[-1], cleared):
            return
