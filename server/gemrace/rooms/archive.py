"""Reading the log of a finished match, which never changes and so needs no live room."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from gemrace.limits.scheduler import Account, Priority
from gemrace.logs.log_copy import PAGE
from gemrace.rooms.records import entry_of
from gemrace.rooms.rooms import Rooms
from gemrace.store import Damaged, Logs
from gemrace_core.refusals import Refused
from gemrace_core.room.entries import Created, Ended, Entry, Revealed
from gemrace_core.room.state import Room, apply, check_first


class Archive:
    def __init__(self, store: Logs, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms

    async def log(self, code: str, account: Account) -> list[Entry]:
        """The entries of a match that has ended and keeps no secret, or raise `Refused`."""
        log = await self._ended(code, account)
        fixture = check_first(log[0]).fixture
        if fixture and fixture.sealed and not isinstance(log[-1], Revealed):
            sentence = "Other tables are still playing these gems. Try again when the round ends."
            raise Refused("wrong_phase", sentence)
        return log

    async def result(self, code: str, account: Account) -> Room:
        """A match that has ended, or raise `Refused`. Its seed may still be a secret."""
        return await self.fold(code, await self._ended(code, account), account)

    async def _ended(self, code: str, account: Account) -> list[Entry]:
        log = await self._read(code, account, [])
        if not log:
            raise Refused("no_such_room", "There is no room with that code.")
        if any(isinstance(entry, Ended) for entry in log[-2:]):  # a rematch may follow the end
            return log
        if (await self._rooms.ask(code, account)).phase != "ended":  # asking settles what is due
            raise Refused("wrong_phase", "The match has not ended yet.")
        return await self._read(code, account, log)

    async def first(self, code: str, account: Account) -> Created:
        """The entry that opened a room, or raise `Refused`."""
        await account.admit(Priority.BULK)
        with self.reading(code):
            (page,) = await self._store.read([(code, 0)], 1)
            if page:
                return check_first(entry_of(page[0]))
        raise Refused("no_such_room", "There is no room with that code.")

    async def fold(self, code: str, log: list[Entry], account: Account) -> Room:
        room = None

        def steps() -> Iterator[None]:
            nonlocal room
            for entry in log:
                room, _ = apply(room, entry)
                yield

        with self.reading(code):
            await account.gather(steps())
        assert room
        return room

    @contextmanager
    def reading(self, code: str) -> Iterator[None]:
        """Around work on a stored log. A fault in the log is reported, and becomes a refusal."""
        try:
            yield
        except (Damaged, Refused, ValueError, LookupError, msgspec.DecodeError) as error:
            raise self._rooms.report(code, error) from None

    async def _read(self, code: str, account: Account, log: list[Entry]) -> list[Entry]:
        with self.reading(code):
            while True:
                await account.admit(Priority.BULK)
                (page,) = await self._store.read([(code, len(log))], PAGE)
                if page and not log:  # a newer room may go on with entries of an unknown kind
                    check_first(entry_of(page[0]))
                log += await account.gather(map(entry_of, page))
                if len(page) < PAGE:
                    return log
