"""Getting into rooms: creating one, entering one, rematches and the public list."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from gemrace.limits.slices import Slices
from gemrace.lobby import challenges
from gemrace.lobby.connection import Connection
from gemrace.players.identity import code_or_refusal, new_code, new_seed
from gemrace.rooms.records import entry_of
from gemrace.rooms.rooms import Rooms
from gemrace.rooms.turn import Opening
from gemrace.store import Store
from gemrace.store.clock import Clock
from gemrace_core.bots import BOTS
from gemrace_core.game import Settings
from gemrace_core.modes import RULES_VERSION, check_seed, parse_settings
from gemrace_core.protocol import requests
from gemrace_core.protocol.messages import Listing
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room.commands import Command, Person
from gemrace_core.room.entries import GHOST, Created, Entry, Seated
from gemrace_core.room.state import Room

SEED_TRIES = 20
LISTED = 100


class Lobby:
    def __init__(self, store: Store, clock: Clock, rooms: Rooms, slices: Slices) -> None:
        self._store = store
        self._clock = clock
        self._rooms = rooms
        self._slices = slices

    async def enter(
        self,
        connection: Connection,
        code: str,
        player: str | None,
        command: Command = commands.look,
        opening: Opening | None = None,
    ) -> Room:
        """Run a command in a room and, if it is accepted, bring the connection there."""
        attempt = connection.entering = object()

        def arrive(room: Room, changed: bool) -> None:
            if connection.entering is attempt:
                live = self._rooms.load(code)
                connection.enter(live, player)
                live.audience.show(room, self._clock.now(), only=connection)

        if connection.live and connection.live.code == code:
            connection.sitting_down = player
        try:
            return await self._rooms.ask(code, command, opening=opening, stored=arrive)
        finally:
            connection.sitting_down = None

    async def create(self, connection: Connection, person: Person, asked: requests.Create) -> Room:
        day, ghost = challenges.day_of(self._clock.now()) if asked.daily else None, None
        if day:
            asked = challenges.on_daily_board(asked, day)
        elif asked.ghost:
            source, log = await self.finished(code_or_refusal(asked.ghost.room))
            asked, ghost = challenges.against_ghost(asked, source, log)
        settings = parse_settings(asked.settings or {})
        if asked.opponent is not None and asked.opponent not in BOTS:
            raise Refused("bad_settings", f"The opponent must be one of: {', '.join(BOTS)}.")
        seed = await self._seed_for(settings, asked.seed)
        created = replace(
            describe(await self.unused_code(), settings, seed),
            seed_chosen=asked.seed is not None,
            public=bool(asked.public),
            creator=person.player,
            daily=day,
        )
        seats = [] if asked.watch else [Seated(0, 0, *person)]
        if asked.opponent:
            seats.append(commands.seat_bot(asked.opponent, 1, 0))
        elif ghost:
            seats.append(ghost)
        player = None if asked.watch else person.player
        return await self.enter(
            connection, created.code, player, opening=opening_of(created, *seats)
        )

    async def rematch(self, connection: Connection, person: Person, code: str) -> None:
        """The new room is made before it is announced, so whoever hears of it can enter."""
        room = await self._rooms.ask(code, partial(commands.may_rematch, person.player))
        series = {seat.player: wins for seat, wins in zip(room.taken, room.series, strict=True)}
        created = replace(room.created, quick=room.rated, daily=None, series=series)
        if all(seat.bot != GHOST for seat in room.taken):  # a ghost's moves fit only their seed
            seed = await self._seed_for(room.race.settings)
            created = replace(created, seed=seed, seed_chosen=False)
        seats = [
            Seated(0, number, seat.player, seat.name, seat.bot, seat.ghost_moves)
            for number, seat in enumerate(room.taken)
        ]
        if room.rematch is None:
            fresh = await self.unused_code()
            await self._rooms.ask(fresh, opening=opening_of(replace(created, code=fresh), *seats))
            room = await self._rooms.ask(code, partial(commands.rematch, person.player, fresh))
            if room.rematch and room.rematch.room != fresh:  # the opponent asked at the same time
                await self._store.delete(fresh)
        assert room.rematch
        opening = opening_of(replace(created, code=room.rematch.room), *seats)
        accept = partial(commands.accept_rematch, person)
        await self.enter(connection, room.rematch.room, person.player, accept, opening)

    async def finished(self, code: str) -> tuple[Room, list[Entry]]:
        """A room whose match has ended, and its log. Asking it first settles anything overdue."""
        room = await self._rooms.ask(code)
        if room.phase != "ended":
            raise Refused("wrong_phase", "The match has not ended yet.")
        async with self._slices.one():
            records = await self._store.read_all(code)
        return room, await self._slices.gather(map(entry_of, records))

    async def _seed_for(self, settings: Settings, chosen: str | None = None) -> str:
        """The chosen seed or a random one, once the first board has been dealt with it."""
        for _ in range(SEED_TRIES - 1 if chosen is None else 0):
            with suppress(Refused):
                return await self._seed_for(settings, new_seed())
        seed = new_seed() if chosen is None else check_seed(chosen)
        async with self._slices.one():
            settings.start(seed)
        return seed

    async def unused_code(self) -> str:
        while True:
            code = new_code()
            if not (await self._store.read([(code, 0)], 1))[0]:
                return code

    async def listings(self) -> list[Listing]:
        found = await self._store.listings(LISTED)
        return [msgspec.msgpack.decode(listing, type=Listing) for listing in found]


def describe(code: str, settings: Settings, seed: str) -> Created:
    return Created(0, code, RULES_VERSION, msgspec.to_builtins(settings), seed)


def opening_of(*entries: Entry) -> Opening:
    def stamp(now: int) -> Sequence[Entry]:
        return [replace(entry, at=now) for entry in entries]

    return stamp
