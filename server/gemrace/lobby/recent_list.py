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

    def forget(self, players: set[str]) -> None:
        """Read again the matches of these players, and those of ghosts, which may be theirs."""
        self._known = {
            code: summary
            for code, summary in self._known.items()
            if not (
                summary and any(p and (p.ghost or p.player in players) for p in summary.players)
            )
        }

    async def _refresh(self) -> None:
        known: dict[str, Summary | None] = {}
        before, shown = self._known, 0
        for code in await self._store.latest(CONSIDERED):
            known[code] = before[code] if code in before else await self._summary(code)
            shown += known[code] is not None
            if shown == SHOWN:
                break
        if self._known is before:  # or else somebody was forgotten meanwhile
            self._known = known

    async def _summary(self, code: str) -> Summary | None:
        """A match in which nobody scored has nothing to replay."""
        archive, account = self._archive, self._account
        with suppress(Refused):
            if (await archive.first(code, account)).public:
                room = await archive.fold(code, await archive.log(code, account), account)
                return views.summary(room) if any(room.race.scores) else None
        return None
