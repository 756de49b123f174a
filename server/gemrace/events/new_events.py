"""Opening events: by `create_event`, and again with the same people."""

from functools import partial

from msgspec.structs import replace

from gemrace.events.events import Events
from gemrace.events.followers import Follower
from gemrace.limits.quotas import Quotas
from gemrace.lobby.new_rooms import NewRooms, seed_for
from gemrace.logs.turn import Opening, opening_of
from gemrace.net.link import Link
from gemrace.players.identity import clean_text, new_seed
from gemrace.store import Logs
from gemrace.store.clock import Clock
from gemrace_core.event import commands, plans
from gemrace_core.event.entries import Created, Entry
from gemrace_core.modes import settings_under
from gemrace_core.protocol.requests import CreateEvent


class NewEvents:
    def __init__(
        self, store: Logs, clock: Clock, events: Events, new_rooms: NewRooms, quotas: Quotas
    ) -> None:
        self._store = store
        self._clock = clock
        self._events = events
        self._new_rooms = new_rooms
        self._quotas = quotas

    async def create(self, link: Link, host: str, asked: CreateEvent) -> None:
        created = plans.plan(asked, host, self._clock.now())
        self._quotas.spend_event(link.address, created.public)
        seed = await seed_for(settings_under(created.rules, created.settings), link.account)
        name = clean_text(created.name, plans.MAX_NAME)
        code, opening = await self._opening(replace(created, name=name, spare_seed=seed))
        follower = Follower(link, host, code, joined=False, watching=True)
        await self._events.follow(follower, opening=opening)

    async def repeat(self, host: Follower) -> None:
        """The new event is made before it is announced, so whoever hears of it can join."""
        events, link = self._events, host.link
        event = await events.ask(host.code, link.account, partial(commands.may_repeat, host.player))
        if event.again is None:
            roster = commands.roster(event)
            self._quotas.spend_event(link.address, event.created.public)
            options = replace(event.options, paused=False)
            created = replace(event.created, options=options, starts_at=None)
            code, opening = await self._opening(created, *roster)
            await events.ask(code, link.account, opening=opening)
            announce = partial(commands.repeat, host.player, code)
            event = await events.ask(host.code, link.account, announce)
            if event.again != code:  # the host asked from another tab at the same time
                await self._store.delete(code)
        assert event.again
        await events.follow(Follower(link, host.player, event.again, joined=False, watching=True))

    async def _opening(self, created: Created, *others: Entry) -> tuple[str, Opening]:
        """One field takes the codes of both rooms and events, so the code must be new to both."""
        code = await self._new_rooms.unused_code()
        while (await self._store.read([(code, 0)], 1))[0]:
            code = await self._new_rooms.unused_code()
        return code, opening_of(replace(created, code=code, secret=new_seed()), *others)
