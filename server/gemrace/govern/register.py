"""The decrees that are in force: one node's folded copy of their log, or one command's."""

import asyncio
import logging
from collections.abc import Callable

import msgspec

from gemrace.govern import decrees
from gemrace.govern.decrees import Banned, Decree, Erased, Forgotten, Renamed, Unbanned
from gemrace.logs.kind import ID_BYTES, new_record
from gemrace.store import Append, Logs

LOG = "decrees"
PAGE = 500

log = logging.getLogger("gemrace")


class Register:
    """Each of `listeners` is told of each decree as it is folded."""

    def __init__(self, books: Logs) -> None:
        self.bans: dict[str, Banned] = {}
        self.names: dict[str, str] = {}
        self.forgotten: dict[str, int] = {}  # when
        self.erasing: set[str] = set()  # those of them who may still be named somewhere
        self.listeners: list[Callable[[Decree], None]] = []
        self._books = books
        self._v, self._last = 0, b""
        self._reading = asyncio.Lock()

    def ban_of(self, player: str, now: int) -> Banned | None:
        ban = self.bans.get(player)
        return ban if ban and (ban.until is None or now < ban.until) else None

    def banned(self, now: int, since: int = 0) -> set[str]:
        """Those whose ban is in force, and was given no earlier than `since`."""
        bans = self.bans.items()
        return {player for player, ban in bans if ban.at >= since and self.ban_of(player, now)}

    async def issue(self, decree: Decree) -> None:
        """It is in force here on return, and on any other node at its next `refresh`."""
        record = new_record(decrees.pack(decree))
        while True:
            await self.refresh()
            if (await self._books.append([Append(LOG, self._v, self._last, [record])]))[0]:
                return await self.refresh()

    async def refresh(self) -> None:
        """Fold what is new. A log that a failover has cut back is folded from its start."""
        async with self._reading:
            while True:
                (page,) = await self._books.read([(LOG, max(0, self._v - 1))], PAGE)
                if self._v and page[:1] != [self._last]:
                    self.bans, self.names, self.forgotten = {}, {}, {}
                    self.erasing = set()
                    self._v, self._last = 0, b""
                    continue
                for record in page[1:] if self._v else page:
                    self._v, self._last = self._v + 1, record
                    self._fold(record)
                if len(page) < PAGE:
                    return
                await asyncio.sleep(0)

    def _fold(self, record: bytes) -> None:
        try:
            decree = decrees.unpack(record[ID_BYTES:])
        except msgspec.DecodeError as error:
            log.warning("a decree is damaged or needs a newer gemrace cause=%r", str(error))
            return
        match decree:
            case Banned():
                self.bans[decree.player] = decree
            case Unbanned():
                self.bans.pop(decree.player, None)
            case Renamed(_, player, str(name)):
                self.names[player] = name
            case Renamed():
                self.names.pop(decree.player, None)
            case Forgotten():
                self.forgotten[decree.player] = decree.at
                self.names.pop(decree.player, None)
                self.erasing.add(decree.player)
            case Erased():
                self.forgotten[decree.player] = decree.at
                self.names.pop(decree.player, None)
                self.erasing.discard(decree.player)
        for listener in self.listeners:
            listener(decree)
