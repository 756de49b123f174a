"""What each message from a client does."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from time import perf_counter
from typing import Any

from msgspec import UNSET
from msgspec.structs import astuple

from gemrace.api import event_handlers
from gemrace.api.admin.reporting import report
from gemrace.api.page import page_version
from gemrace.api.progress import progress
from gemrace.govern.enforcer import turn_away
from gemrace.limits import caps
from gemrace.limits.scheduler import SLICE_SECONDS, Priority
from gemrace.lobby import series
from gemrace.lobby.connection import Connection, Handler, Work
from gemrace.logs.turn import Ask
from gemrace.node import Node
from gemrace.players import identity
from gemrace.players.identity import code_or_refusal
from gemrace.rooms.live_room import LiveRoom
from gemrace_core.modes import DEFAULT_MODE
from gemrace_core.protocol import messages, requests
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room.commands import Command, Person
from gemrace_core.room.entries import Entry
from gemrace_core.room.state import Room


def handlers_of(node: Node) -> dict[type, Handler]:
    return {
        kind: partial(handler, node)
        for kind, handler in (HANDLERS | event_handlers.HANDLERS).items()
    }


def move(node: Node, connection: Connection, request: requests.Move) -> None:
    """The one hot path, so it goes by callback and starts no task."""

    def done(outcome: Room | Refused, changed: bool) -> None:
        if changed:
            node.metrics.move_latency.observe(perf_counter() - connection.began)
        connection.finish(outcome if isinstance(outcome, Refused) else None)

    live, player = _seat(connection)
    live.payer = connection.link.account
    live.submit(Ask(partial(commands.move, player, request.n, request.move), done))


def steer(node: Node, connection: Connection, request: requests.Steer) -> None:
    """One too many is dropped without a word, since the next says more."""
    live, room, seat = _seat_now(connection)
    if room.phase != "playing" or room.race.sides[seat].game.pieces is None:
        raise Refused("wrong_phase", "There is no piece to steer.")
    node.gestures.make(live, connection.place, messages.Steered(seat, *astuple(request)))
    connection.finish(None)


def emote(node: Node, connection: Connection, request: requests.Emote) -> None:
    live, _, seat = _seat_now(connection)
    if not node.gestures.make(live, connection.place, messages.Emote(seat, request.emote)):
        raise Refused("rate_limited", "Too many emotes.")
    connection.finish(None)


def ping(node: Node, connection: Connection, request: requests.Ping) -> None:
    connection.say(messages.Pong(node.clock.now()))
    connection.finish(None)


async def hello(node: Node, connection: Connection, request: requests.Hello) -> None:
    if connection.person:
        raise Refused("wrong_phase", "This connection has already said hello.")
    node.quotas.check_socket(connection.link.address)
    if len(node.connections) > node.config.max_connections:
        raise Refused("server_full", "The server is full. Please try again later.")
    token = identity.token_or_new(request.token)
    login = node.logins.check(request.jwt)
    player = login.player if login else identity.player_of(token)
    if ban := node.register.ban_of(player, node.clock.now()):
        turn_away(connection, ban, "hello")
        return
    node.forgetting.check_hello(player)
    node.quotas.admit(player)
    given = login.name if login else None
    asked = identity.clean_name(given or request.name, player)
    name = node.naming.shown(player, asked)
    fixed = bool(given) or node.naming.is_fixed(player)
    connection.person = Person(player, name, bool(request.bot))
    connection.place.player, connection.place.wants_presence = player, bool(request.presence)
    welcome = messages.Welcome(
        player,
        name,
        token,
        node.clock.now(),
        lan=node.lan_url if node.lan_url and connection.link.local else UNSET,
        page=page_version(),
        site=node.config.site_name or UNSET,
        privacy=node.config.privacy_url or UNSET,
        signed_in=login is not None or UNSET,
        name_fixed=fixed or UNSET,
        name_refused=(name != asked and not fixed) or UNSET,
    )
    connection.say(welcome)


async def rooms(node: Node, connection: Connection, request: requests.Rooms) -> None:
    connection.who()
    connection.say(messages.Rooms(await node.public_list.listings(bool(request.scores))))


async def online(node: Node, connection: Connection, request: requests.Online) -> None:
    connection.who()
    connection.say(messages.Online(node.online))


async def profile(node: Node, connection: Connection, request: requests.Profile) -> None:
    (player, _, bot), place = connection.who(), connection.place
    if place.live:  # the result of the room that it is in is always part of the answer
        await node.ledger.count_room(place.live.code)
    connection.say((await node.ledger.profile(player)).message(node.kept_since(), bot))


async def create(node: Node, connection: Connection, request: requests.Create) -> None:
    await node.new_rooms.create(connection, connection.who(), request)


async def join(node: Node, connection: Connection, request: requests.Join) -> None:
    person, address, place = connection.who(), connection.link.address, connection.place

    async def attempt() -> None:
        if not node.quotas.may_guess(address, connection.guesses):
            # Someone else at this address may be the guesser, so the way back to a seat stays open.
            with suppress(Refused):
                back = partial(commands.return_to_seat, person.player)
                await place.enter(code_or_refusal(request.room), back, seated=True)
                return
        with node.quotas.guess(address, connection.guesses):
            code = await _wanted(node, connection, request)
            await place.enter(code, partial(commands.join, person), seated=True)

    await connection.enter(attempt)


async def watch(node: Node, connection: Connection, request: requests.Watch) -> None:
    connection.who()

    def find_a_place(room: Room, now: int) -> list[Entry]:
        live = node.rooms.load(room.code)
        others = len(live.audience.members) - len(room.taken)
        if others >= caps.MAX_SPECTATORS and connection.place.live is not live:
            raise Refused("room_full", "This room has as many spectators as it can take.")
        return []

    async def attempt() -> None:
        with node.quotas.guess(connection.link.address, connection.guesses):
            code = await _wanted(node, connection, request)
            await connection.place.enter(code, find_a_place, seated=False)

    await connection.enter(attempt)


async def _wanted(node: Node, connection: Connection, asked: requests.Join | requests.Watch) -> str:
    code = code_or_refusal(asked.room)
    return await series.latest(node.rooms, code, connection.link.account) if asked.latest else code


async def queue(node: Node, connection: Connection, request: requests.Queue) -> None:
    mode = DEFAULT_MODE if request.mode is None else request.mode
    node.quotas.spend_rooms(connection.link.address)
    await node.quick_match.queue(connection, connection.who(), mode)


async def ready(node: Node, connection: Connection, request: requests.Ready) -> None:
    (live, player), wanted = _seat(connection), request.ready is not False
    room = live.room if wanted else None
    rated = room and room.rated and room.phase == "waiting"
    absent = await node.presence.absent_opponent(room, player) if room else None
    command = partial(commands.without, absent, partial(commands.ready, player, wanted))
    async with node.tickets.only_in(connection.place, live.code) if rated else nullcontext():
        await _change(node, connection, live, command)


async def kick(node: Node, connection: Connection, request: requests.Kick) -> None:
    person, live = connection.who(), connection.place.live
    if live is None:
        raise Refused("not_a_player", "You are in no room.")
    free = partial(commands.kick, person.player, request.seat, request.player)
    await _change(node, connection, live, free)


async def add_bot(node: Node, connection: Connection, request: requests.AddBot) -> None:
    live, player = _seat(connection)
    if live.room:
        node.new_rooms.charge_for_bot(connection.link.address, live.room, request.opponent)
    await _change(node, connection, live, partial(commands.add_bot, player, request.opponent))


async def hint(node: Node, connection: Connection, request: requests.Hint) -> None:
    (live, player), account = _seat(connection), connection.link.account
    room = await node.rooms.ask(live.code, account)
    find = partial(commands.hint, player, room, node.clock.now())
    connection.say(messages.Hint(await account.run(find, Priority.REQUEST, SLICE_SECONDS)))


async def resign(node: Node, connection: Connection, request: requests.Resign) -> None:
    live, player = _seat(connection)
    await node.rooms.ask(live.code, connection.link.account, partial(commands.resign, player))


async def rematch(node: Node, connection: Connection, request: requests.Rematch) -> None:
    (live, player), person = _seat(connection), connection.who()
    node.quotas.spend_rooms(connection.link.address)

    async def attempt() -> None:
        may = partial(commands.may_rematch, player)
        room = await node.rooms.ask(live.code, connection.link.account, may)
        if not room.rated:
            await node.new_rooms.rematch(connection, person, room.code)
            return
        await node.ledger.count_room(room.code)
        record, now = await node.ledger.profile_or_new(player), node.clock.now()
        rated = all(record.may_rate(player, now, seat.player) for seat in room.taken)
        known = room.rematch.room if room.rematch else room.code
        async with node.tickets.only_in(connection.place, known) as ticket:
            ticket.room = (await node.new_rooms.rematch(connection, person, room.code, rated)).code

    await connection.enter(attempt)


async def leave(node: Node, connection: Connection, request: requests.Leave) -> None:
    connection.who()
    connection.stop_retrying()
    await node.quick_match.withdraw(connection.place)
    await connection.place.leave()


async def forget(node: Node, connection: Connection, request: requests.Forget) -> None:
    """The answer comes as the player's sockets are closed."""
    player = connection.who().player
    node.quotas.spend_forget(connection.link.address)
    await node.forgetting.begin(player)


async def _change(node: Node, connection: Connection, live: LiveRoom, command: Command) -> None:
    """Run a command that is answered by `room`, even if it changes nothing."""

    def answer(room: Room, changed: bool) -> None:
        if not changed:
            connection.place.show(room)

    await node.rooms.ask(live.code, connection.link.account, command, then=answer)


def _seat(connection: Connection) -> tuple[LiveRoom, str]:
    place = connection.place
    if place.live and place.seated:
        return place.live, place.player
    connection.who()
    raise Refused("not_a_player", "Only a player in a room can do that.")


def _seat_now(connection: Connection) -> tuple[LiveRoom, Room, int]:
    """As far as this node knows, which is enough for what is not stored."""
    live, player = _seat(connection)
    if live.room is None or (seat := live.room.seat_of(player)) is None:
        raise Refused("not_a_player", "You have no seat in this room.")
    return live, live.room, seat


HANDLERS: dict[type, Callable[[Node, Connection, Any], Work | None]] = {
    requests.Hello: hello,
    requests.Ping: ping,
    requests.Rooms: rooms,
    requests.Online: online,
    requests.Profile: profile,
    requests.Progress: progress,
    requests.Report: report,
    requests.Create: create,
    requests.Join: join,
    requests.Watch: watch,
    requests.Queue: queue,
    requests.Ready: ready,
    requests.Kick: kick,
    requests.AddBot: add_bot,
    requests.Move: move,
    requests.Steer: steer,
    requests.Emote: emote,
    requests.Hint: hint,
    requests.Resign: resign,
    requests.Rematch: rematch,
    requests.Leave: leave,
    requests.Forget: forget,
}
