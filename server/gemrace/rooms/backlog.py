"""Giving a position among the finished matches to those that a release without them has ended."""

from gemrace.limits.scheduler import Account, Priority
from gemrace.store import Logs

PAGE = 500


class Backlog:
    """Once through at each start is enough, since an upgrade ends with a node that starts."""

    def __init__(self, store: Logs, account: Account) -> None:
        self._store = store
        self._account = account
        self._reached: int | None = -1

    async def work_off(self) -> None:
        while self._reached is not None:
            await self._account.admit(Priority.BULK)
            self._reached = await self._store.enrol(self._reached, PAGE)
