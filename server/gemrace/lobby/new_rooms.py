"""Opening rooms: by `create`, and as a rematch."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from functools import partial

from msgspec.structs import replace

from gemrace.limits import caps
from gemrace.limits.quotas import Quotas
from gemrace.limits.scheduler import SLICE_SECONDS, Account, Priority
from gemrace.lobby import challenges
from gemrace.lobby.connection import Connection
from gemrace.logs.turn import opening_of
from gemrace.players.identity import code_or_refusal, new_code, new_seed
from gemrace.players.standing import Shown
from gemrace.rooms.archive import Archive
from gemrace.rooms.presence import PresenceTracker
from gemrace.rooms.rooms import Rooms
from gemrace.store import Damaged, Logs
from gemrace.store.clock import Clock
from gemrace_core.bots import BOTS
from gemrace_core.game import Settings
from gemrace_core.journey import level_of
from gemrace_core.modes import check_seed, parse_settings, start_game
from gemrace_core.protocol import requests
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room.commands import Person, describe
from gemrace_core.room.entries import GHOST, Entry, Journey, Seated
from gemrace_core.room.state import Room

SEED_TRIES = 20
CODE_TRIES = 20
MOVE_BYTES = 45  # in the store, with its key


class NewRooms:
    def __init__(
        self,
        store: Logs,
        clock: Clock,
        rooms: Rooms,
        archive: Archive,
        presence: PresenceTracker,
        quotas: Quotas,
        shown: Shown,
    ) -> None:
        self._shown = shown
        self._store = store
        self._clock = clock
        self._rooms = rooms
        self._archive = archive
        self._presence = presence
        self._quotas = quotas

    async def create(self, connection: Connection, person: Person, asked: requests.Create) -> None:
        link, quotas = connection.link, self._quotas
        waits = not asked.solo and asked.journey is None
        if waits:
            quotas.check_waiting(link.address, person.player)
        quotas.spend_rooms(link.address)
        code, opening = "", None

        async def attempt() -> None:
            nonlocal code, opening
            if opening is None:  # a repeat must open the same room, in case the first one landed
                created, *seats = await self._plan(connection, person, asked)
                code = await self.unused_code()
                if waits:
                    quotas.add_waiting(link.address, person.player, code)
                opening = opening_of(replace(created, code=code), *seats)
            await connection.place.enter(code, opening=opening, seated=not asked.watch)

        await connection.enter(attempt)

    async def _plan(
        self, connection: Connection, person: Person, asked: requests.Create
    ) -> list[Entry]:
        """The first entries of the room, with no code yet."""
        link, opponent = connection.link, None
        day = challenges.day_of(self._clock.now()) if asked.daily else None
        queue = connection.place.queue if asked.warm_up else None
        level = None if asked.journey is None else level_of(asked.journey)
        if level:
            asked = challenges.on_journey(asked, level)
        solo = challenges.check_solo(asked)
        if asked.warm_up:
            asked = challenges.warming_up(asked, queue)
        elif day:
            asked = challenges.on_daily_board(asked, day)
        elif asked.ghost:
            async with self._quotas.download(link.address):  # a whole log is held in memory
                if not link.open:
                    raise Refused("wrong_phase", "The connection has closed.")
                with self._quotas.guess(link.address, connection.guesses):
                    code = code_or_refusal(asked.ghost.room)
                    log = await self._archive.log(code, link.account)
                source = await self._archive.fold(code, log, link.account)
                asked, opponent = challenges.against_ghost(asked, source, log, self._shown)
        settings = parse_settings(asked.settings or {}, solo=solo)
        if asked.opponent is not None:
            opponent = commands.seat_bot(asked.opponent, 1, 0)
        seats = [*([] if asked.watch else [person.seated(0, 0)]), *filter(None, [opponent])]
        self._quotas.spend_rooms(link.address, _extra_rooms(settings, seats))
        created = replace(
            describe("", settings, await seed_for(settings, link.account, asked.seed), solo),
            seed_chosen=asked.seed is not None,
            public=bool(asked.public),
            creator=person.player,
            daily=day,
            warm_up=queue.code if queue else None,
            bots=bool(queue and queue.created.bots),
            journey=Journey(level.id, level.stars) if level else None,
        )
        return [created, *seats]

    def charge_for_bot(self, address: str, room: Room, strength: str) -> None:
        """A bot that is seated later costs as much as one that came with its room."""
        bot = commands.seat_bot(strength, 1, 0)
        self._quotas.spend_rooms(address, _extra_rooms(room.race.settings, [bot]))

    async def rematch(
        self, connection: Connection, person: Person, code: str, rated: bool = False
    ) -> Room:
        """The new room is made before it is announced, so whoever hears of it can enter."""
        account = connection.link.account
        room = await self._rooms.ask(code, account, partial(commands.may_rematch, person.player))
        series = {seat.player: wins for seat, wins in zip(room.taken, room.series, strict=True)}
        created = replace(room.created, quick=rated, daily=None, series=series, previous=code)
        created = replace(created, reserved=False)  # to leave a rematch is to decline it
        if all(seat.bot != GHOST for seat in room.taken):  # a ghost's moves fit only their seed
            seed = await seed_for(room.race.settings, account)
            created = replace(created, seed=seed, seed_chosen=False)
        seats = [
            Seated(
                0,
                number,
                seat.player,
                seat.name if seat.bot else self._shown(seat.player, seat.name),
                seat.bot,
                seat.ghost_moves,
                False,
                seat.ghost_score,
                seat.declared,
            )
            for number, seat in enumerate(room.taken)
        ]
        fresh = None
        if room.rematch is None:
            cost = _extra_rooms(room.race.settings, seats)
            self._quotas.spend_rooms(connection.link.address, cost)
            fresh = await self.unused_code()
            opening = opening_of(replace(created, code=fresh), *seats)
            await self._rooms.ask(fresh, account, opening=opening)
            announce = partial(commands.rematch, person.player, fresh)
            room = await self._rooms.ask(code, account, announce)
            if room.rematch and room.rematch.room != fresh:  # the opponent asked at the same time
                await self._store.delete(fresh)
        assert room.rematch
        opening = opening_of(replace(created, code=room.rematch.room), *seats)
        absent = None
        if room.rematch.room != fresh:
            offered = await self._rooms.ask(room.rematch.room, account, opening=opening)
            absent = await self._presence.absent_opponent(offered, person.player)
        accept = partial(commands.without, absent, partial(commands.accept_rematch, person))
        return await connection.place.enter(room.rematch.room, accept, opening, seated=True)

    async def unused_code(self) -> str:
        for tries_left in range(CODE_TRIES, -1, -1):
            code = new_code()
            with suppress(Damaged) if tries_left else nullcontext():  # others may be sound
                if not (await self._store.read([(code, 0)], 1))[0]:
                    return code
        raise Refused("server_full", "The server has run out of room codes.")


async def seed_for(settings: Settings, account: Account, chosen: str | None = None) -> str:
    """The chosen seed or a random one, once the first board has been dealt with it."""
    for _ in range(SEED_TRIES - 1 if chosen is None else 0):
        with suppress(Refused):
            return await seed_for(settings, account, new_seed())
    seed = new_seed() if chosen is None else check_seed(chosen)
    await account.run(partial(start_game, settings, seed), Priority.REQUEST, SLICE_SECONDS / 10)
    return seed


def _extra_rooms(settings: Settings, seats: Sequence[Seated]) -> float:
    """What the moves that the server will make by itself take in the store, in usual matches."""
    size = 0
    for seat in seats:
        if seat.bot == GHOST:  # its moves are stored as it sits down, and again as they are made
            size += sum(MOVE_BYTES + 2 * len(move) for _, move in seat.ghost_moves)
        elif seat.bot:
            moves = 1000 * settings.seconds // BOTS[seat.bot].interval_ms
            size += MOVE_BYTES * min(moves, settings.moves)
    return size / caps.ROOM_BYTES
