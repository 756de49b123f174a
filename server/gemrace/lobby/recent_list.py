"""The public matches that ended last."""

from contextlib import suppress

from gemrace.limits.scheduler import Account
from gemrace.lobby.on_demand import OnDemand
from gemrace.rooms.archive import Archive
from gemrace.store import Logs
from gemrace_core.protocol.messages import Summary
from gemrace_core.refusals import Refused
from gemrace_core.room import views

SHOWN, CONSIDERED = 12, 500


class RecentList:
    def __init__(self, store: Logs, archive: Archive, account: Account) -> None:
        self.refreshing = OnDemand(self._refresh)
        self._store = store
        self._archive = archive
        self._account = account
        self._known: dict[str, Summary | None] = {}  # the newest first; None if it is not shown

    async def matches(self) -> list[Summary]:
        await self.refreshing.want()
        return [summary for summary in self._known.values() if summary]

    async def _refresh(self) -> None:
        known: dict[str, Summary | None] = {}
        shown = 0
        for code in await self._store.latest(CONSIDERED):
            known[code] = self._known[code] if code in self._known else await self._summary(code)
            shown += known[code] is not None
            if shown == SHOWN:
                break
        self._known = known

    async def _summary(self, code: str) -> Summary | None:
        """A match in which nobody scored has nothing to replay."""
        archive, account = self._archive, self._account
        with suppress(Refused):
            if (await archive.first(code, account)).public:
                room = await archive.fold(code, await archive.log(code, account), account)
                return views.summary(room) if any(room.race.scores) else None
        return None
