"""What each address and each player has in use on this node, held against `limits`."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from time import monotonic

from gemrace.limits import caps
from gemrace.limits.allowance import Allowance
from gemrace.limits.scheduler import Account, Scheduler
from gemrace_core.refusals import Refused

TOO_MANY_GUESSES = "Too many wrong room codes. Please wait a moment."


class Usage:
    """The use that one address makes."""

    __slots__ = (
        "account",
        "admin_guesses",
        "downloading",
        "downloads",
        "events",
        "forgets",
        "guesses",
        "http_sockets",
        "reports",
        "requests",
        "rooms",
        "sockets",
    )

    def __init__(self, account: Account) -> None:
        self.account = account
        self.sockets = self.http_sockets = self.downloading = 0
        self.downloads = asyncio.Semaphore(caps.DOWNLOADS_OF_ADDRESS)
        self.rooms = Allowance(*caps.ROOMS_OF_ADDRESS)
        self.events = Allowance(*caps.EVENTS_OF_ADDRESS)
        self.reports = Allowance(*caps.REPORTS_OF_ADDRESS)
        self.forgets = Allowance(*caps.FORGETS_OF_ADDRESS)
        self.requests = Allowance(*caps.REQUESTS_OF_ADDRESS)
        self.guesses = Allowance(*caps.GUESSES_OF_ADDRESS)
        self.admin_guesses = Allowance(*caps.ADMIN_GUESSES_OF_ADDRESS)

    @property
    def unused(self) -> bool:
        open_now = self.sockets or self.http_sockets or self.downloading or self.account.in_line
        allowances = self.rooms, self.events, self.requests, self.guesses, self.admin_guesses
        return not open_now and all(each.full for each in (*allowances, self.reports, self.forgets))


class Quotas:
    """If it is not `enforced`, it refuses nothing. `waits` says whether a room is still waiting."""

    def __init__(self, enforced: bool, scheduler: Scheduler, waits: Callable[[str], bool]) -> None:
        self.addresses = defaultdict[str, Usage](
            lambda: Usage(Account(scheduler, limited=enforced))
        )
        self.enforced = enforced
        self._waits = waits
        self._players = Counter[str]()
        # For each address and each player, the rooms it made and when each stops counting.
        self._waiting: dict[str, dict[str, float]] = {}

    @property
    def players(self) -> int:
        """How many are connected to this node, each counted once."""
        return len(self._players)

    def check_socket(self, address: str, spare: int = 0) -> None:
        if self.enforced and self.addresses[address].sockets > caps.CONNECTIONS_OF_ADDRESS + spare:
            raise Refused("rate_limited", "There are too many connections from your address.")

    def admit(self, player: str) -> None:
        if self.enforced and self._players[player] >= caps.CONNECTIONS_OF_PLAYER:
            raise Refused("rate_limited", "This player has too many connections.")
        self._players[player] += 1

    def dismiss(self, player: str) -> None:
        self._players[player] -= 1
        if not self._players[player]:
            del self._players[player]

    def spend_request(self, address: str) -> None:
        if self.enforced and not self.addresses[address].requests.spend():
            raise Refused("rate_limited", "Too many requests from your address.")

    @asynccontextmanager
    async def download(self, address: str) -> AsyncIterator[None]:
        """Wait until this address has few enough downloads under way."""
        usage = self.addresses[address]
        usage.downloading += 1
        try:
            async with usage.downloads if self.enforced else nullcontext():
                yield
        finally:
            usage.downloading -= 1

    def spend_rooms(self, address: str, count: float = 1) -> None:
        if self.enforced and not self.addresses[address].rooms.spend(count):
            raise Refused("rate_limited", "Too many new rooms from your address.")

    def spend_event(self, address: str, public: bool) -> None:
        cost = caps.PUBLIC_EVENT_COST if public else 1
        if self.enforced and not self.addresses[address].events.spend(cost):
            raise Refused("rate_limited", "Too many new events from your address.")

    def spend_report(self, address: str) -> None:
        if self.enforced and not self.addresses[address].reports.spend():
            raise Refused("rate_limited", "Too many reports from your address.")

    def spend_forget(self, address: str) -> None:
        if self.enforced and not self.addresses[address].forgets.spend():
            raise Refused("rate_limited", "Too many players were forgotten from your address.")

    def check_waiting(self, address: str, player: str) -> None:
        for owner, most, whose in (
            (player, caps.WAITING_ROOMS_OF_PLAYER, "You have"),
            (address, caps.WAITING_ROOMS_OF_ADDRESS, "Your address has"),
        ):
            if len(self._waiting.get(owner, ())) >= most and self._recount(owner) >= most:
                raise Refused("rate_limited", f"{whose} too many rooms that have not started.")

    def add_waiting(self, address: str, player: str, code: str) -> None:
        """Count a room before it is made, so that many at once cannot all slip under the cap."""
        self.check_waiting(address, player)
        for owner in (address, player) if self.enforced else ():
            self._waiting.setdefault(owner, {})[code] = monotonic() + caps.WAITING_ROOM_SECONDS

    def may_guess(self, address: str, own: Allowance | None = None) -> bool:
        """Whether a room code may be tried. `own` is the allowance of one connection."""
        return not self.enforced or all(each.left >= 1 for each in self._guesses(address, own))

    @contextmanager
    def guess(self, address: str, own: Allowance | None = None) -> Iterator[None]:
        """Around the use of a room code. Only a wrong one counts."""
        if not self.may_guess(address, own):
            raise Refused("rate_limited", TOO_MANY_GUESSES)
        try:
            yield
        except Refused as refusal:
            if refusal.code in ("no_such_room", "no_such_event"):
                for allowance in self._guesses(address, own):
                    allowance.spend()
            raise

    def _guesses(self, address: str, own: Allowance | None) -> list[Allowance]:
        return [self.addresses[address].guesses, *([own] if own else [])]

    def tidy(self) -> Iterator[None]:
        """Forget what no longer counts, a step at a time."""
        for address in list(self.addresses):
            if self.addresses[address].unused:
                del self.addresses[address]
            yield
        for owner in list(self._waiting):
            self._recount(owner)
            yield

    def _recount(self, owner: str) -> int:
        now, rooms = monotonic(), self._waiting.pop(owner, {})
        if left := {code: end for code, end in rooms.items() if end > now and self._waits(code)}:
            self._waiting[owner] = left
        return len(left)
