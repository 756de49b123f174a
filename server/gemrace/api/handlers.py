"""What each message from a client does."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from time import perf_counter
from typing import Any

from msgspec import UNSET

from gemrace.limits import caps
from gemrace.lobby.connection import Connection
from gemrace.node import Node
from gemrace.players import identity
from gemrace.players.identity import code_or_refusal
from gemrace.rooms.live_room import LiveRoom
from gemrace.rooms.turn import Ask
from gemrace_core.modes import DEFAULT_MODE
from gemrace_core.protocol import messages, requests
from gemrace_core.protocol.requests import Request
from gemrace_core.refusals import Refused
from gemrace_core.room import commands
from gemrace_core.room.commands import Command, Person
from gemrace_core.room.entries import Entry
from gemrace_core.room.state import Room


def handle(node: Node, connection: Connection, request: Request) -> None:
    later = HANDLERS[type(request)](node, connection, request)
    if later is not None:
        connection.run(later)


def hello(node: Node, connection: Connection, request: requests.Hello) -> None:
    if connection.person:
        raise Refused("wrong_phase", "This connection has already said hello.")
    node.quotas.check_socket(connection.link.address)
    if len(node.connections) > node.config.max_connections:
        raise Refused("server_full", "The server is full. Please try again later.")
    token = identity.token_or_new(request.token)
    player = identity.player_of(token)
    node.quotas.admit(player)
    connection.person = Person(player, identity.clean_name(request.name, player))
    connection.wants_presence = bool(request.presence)
    lan = node.lan_url if node.lan_url and connection.link.local else UNSET
    connection.say(messages.Welcome(*connection.person, token, node.clock.now(), lan))


def ping(node: Node, connection: Connection, request: requests.Ping) -> None:
    connection.say(messages.Pong(node.clock.now()))


async def rooms(node: Node, connection: Connection, request: requests.Rooms) -> None:
    _person(connection)
    connection.say(messages.Rooms(await node.lobby.listings()))


async def profile(node: Node, connection: Connection, request: requests.Profile) -> None:
    player = _person(connection).player
    while connection.live and await node.ledger.count_some(connection.live.code):
        pass  # the result of the room that it is in is always part of the answer
    connection.say((await node.ledger.profile(player)).message(node.kept_since()))


async def create(node: Node, connection: Connection, request: requests.Create) -> None:
    person, address = _person(connection), connection.link.address
    node.quotas.check_waiting(address, person.player)
    node.quotas.spend_room(address)
    with node.quotas.guess(address, connection.guesses) if request.ghost else nullcontext():
        room = await node.lobby.create(connection, person, request)
    node.quotas.note_waiting(address, person.player, room.code)


async def join(node: Node, connection: Connection, request: requests.Join) -> None:
    person, address = _person(connection), connection.link.address
    if not node.quotas.may_guess(address, connection.guesses):
        # Someone else at this address may be the guesser, so the way back to a seat stays open.
        with suppress(Refused):
            back = partial(commands.return_to_seat, person.player)
            await node.lobby.enter(connection, code_or_refusal(request.room), person.player, back)
            return
    with node.quotas.guess(address, connection.guesses):
        command = partial(commands.join, person)
        await node.lobby.enter(connection, code_or_refusal(request.room), person.player, command)


async def watch(node: Node, connection: Connection, request: requests.Watch) -> None:
    _person(connection)

    def find_a_place(room: Room, now: int) -> list[Entry]:
        live = node.rooms.load(room.code)
        others = len(live.audience.members) - len(room.taken)
        if others >= caps.MAX_SPECTATORS and connection.live is not live:
            raise Refused("room_full", "This room has as many spectators as it can take.")
        return []

    with node.quotas.guess(connection.link.address, connection.guesses):
        await node.lobby.enter(connection, code_or_refusal(request.room), None, find_a_place)


async def queue(node: Node, connection: Connection, request: requests.Queue) -> None:
    mode = DEFAULT_MODE if request.mode is None else request.mode
    node.quotas.spend_room(connection.link.address)
    await node.quick_match.queue(connection, _person(connection), mode)


async def ready(node: Node, connection: Connection, request: requests.Ready) -> None:
    live, player = _seat(connection)
    await _change(
        node, connection, live, partial(commands.ready, player, request.ready is not False)
    )


async def kick(node: Node, connection: Connection, request: requests.Kick) -> None:
    person = _person(connection)
    if connection.live is None:
        raise Refused("not_a_player", "You are in no room.")
    await _change(node, connection, connection.live, partial(commands.kick, person.player))


def move(node: Node, connection: Connection, request: requests.Move) -> None:
    """The one hot path, so it goes by callback and starts no task."""
    live, player = _seat(connection)
    began = perf_counter()

    def finish(refusal: Refused | None) -> None:
        if refusal is None:
            node.metrics.move_latency.observe(perf_counter() - began)
        connection.finish(refusal)

    connection.busy = True
    live.submit(Ask(partial(commands.move, player, request.n, request.move), finish))


async def hint(node: Node, connection: Connection, request: requests.Hint) -> None:
    live, player = _seat(connection)
    room = await node.rooms.ask(live.code)
    async with node.slices.one():
        connection.say(messages.Hint(commands.hint(player, room, node.clock.now())))


async def resign(node: Node, connection: Connection, request: requests.Resign) -> None:
    live, player = _seat(connection)
    await node.rooms.ask(live.code, partial(commands.resign, player))


async def rematch(node: Node, connection: Connection, request: requests.Rematch) -> None:
    live, _ = _seat(connection)
    node.quotas.spend_room(connection.link.address)
    await node.lobby.rematch(connection, _person(connection), live.code)


async def leave(node: Node, connection: Connection, request: requests.Leave) -> None:
    _person(connection)
    live, player = connection.live, connection.seated_as
    connection.entering = None
    if live and player:
        connection.abandoned = live.code
        await node.quick_match.withdraw(connection)
        await node.rooms.ask(live.code, partial(commands.leave, player))
        if connection.live is None:  # its seat was freed, which said `left`
            return
    connection.evict()


async def _change(node: Node, connection: Connection, live: LiveRoom, command: Command) -> None:
    """Run a command that is answered by `room`, even if it changes nothing."""

    def answer(room: Room, changed: bool) -> None:
        if not changed and connection.live is live:
            live.audience.show(room, node.clock.now(), only=connection)

    await node.rooms.ask(live.code, command, stored=answer)


def _person(connection: Connection) -> Person:
    if connection.person is None:
        raise Refused("hello_first", "Say hello first.")
    return connection.person


def _seat(connection: Connection) -> tuple[LiveRoom, str]:
    if connection.live and connection.seated_as:
        return connection.live, connection.seated_as
    _person(connection)
    raise Refused("not_a_player", "Only a player in a room can do that.")


HANDLERS: dict[type, Callable[[Node, Connection, Any], Any]] = {
    requests.Hello: hello,
    requests.Ping: ping,
    requests.Rooms: rooms,
    requests.Profile: profile,
    requests.Create: create,
    requests.Join: join,
    requests.Watch: watch,
    requests.Queue: queue,
    requests.Ready: ready,
    requests.Kick: kick,
    requests.Move: move,
    requests.Hint: hint,
    requests.Resign: resign,
    requests.Rematch: rematch,
    requests.Leave: leave,
}
