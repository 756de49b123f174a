"""What each message about an event does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from gemrace.events.followers import Follower
from gemrace.events.records import EVENT
from gemrace.lobby.connection import Connection, Work
from gemrace.node import Node
from gemrace.players import identity
from gemrace_core.event import commands
from gemrace_core.protocol import requests
from gemrace_core.refusals import Refused


async def create_event(node: Node, connection: Connection, request: requests.CreateEvent) -> None:
    host, named = connection.who().player, replace(request, name=node.naming.of_event(request.name))
    await node.new_events.create(connection.link, host, named)


async def join_event(node: Node, connection: Connection, request: requests.JoinEvent) -> None:
    person, link = connection.who(), connection.link
    join = partial(commands.join, person, identity.made_up_name(person.player))
    if not _belongs(node, person.player, request.event):
        node.quotas.spend_rooms(link.address)  # the event will open rooms for them
    with _trying_code(node, connection, request.event) as code:
        follower = Follower(link, person.player, code, joined=True, watching=False)
        await node.events.follow(follower, join)


async def watch_event(node: Node, connection: Connection, request: requests.WatchEvent) -> None:
    player, link = connection.who().player, connection.link
    with _trying_code(node, connection, request.event) as code:
        await node.events.follow(Follower(link, player, code, joined=False, watching=True))


@contextmanager
def _trying_code(node: Node, connection: Connection, typed: str) -> Iterator[str]:
    """Someone else at this address may be the guesser, so the way back stays open."""
    returning = _belongs(node, connection.who().player, typed)
    guess = node.quotas.guess(connection.link.address, connection.guesses)
    with nullcontext() if returning else guess:
        yield event_code(typed)


def _belongs(node: Node, player: str, typed: str) -> bool:
    """Whether this node knows them as that event's host, or as one of its players."""
    live = node.events.live.get(identity.parse_code(typed) or "")
    event = live.copy.value if live else None
    return event is not None and (player == event.created.host or player in event.entrants)


async def leave_event(node: Node, connection: Connection, request: requests.LeaveEvent) -> None:
    player, link = connection.who().player, connection.link
    follower = node.events.following.get(link)
    if follower and follower.joined:
        await node.events.ask(follower.code, link.account, partial(commands.leave, player))
    node.events.dismiss(link)


def sit_out(node: Node, connection: Connection, request: requests.SitOut) -> Work:
    return _run(node, connection, commands.sit_out, request.out is not False)


def start_event(node: Node, connection: Connection, request: requests.StartEvent) -> Work:
    return _run(node, connection, commands.start)


def change_event(node: Node, connection: Connection, request: requests.ChangeEvent) -> Work:
    changes = {name: value for name, value in asdict(request).items() if value is not None}
    return _run(node, connection, commands.change, changes)


def remove_player(node: Node, connection: Connection, request: requests.RemovePlayer) -> Work:
    return _run(node, connection, commands.remove, request.player)


def rename_player(node: Node, connection: Connection, request: requests.RenamePlayer) -> Work:
    name = node.naming.by_host(request.player, request.name)
    return _run(node, connection, commands.rename, request.player, name)


def end_event(node: Node, connection: Connection, request: requests.EndEvent) -> Work:
    return _run(node, connection, commands.end)


def repeat_event(node: Node, connection: Connection, request: requests.RepeatEvent) -> Work:
    return node.new_events.repeat(_follower(node, connection))


def event_code(typed: str) -> str:
    if code := identity.parse_code(typed):
        return code
    raise EVENT.not_found()


def _run(node: Node, connection: Connection, command: Callable[..., Any], *given: object) -> Work:
    """Run a command that takes the player first, in the event that the connection follows."""
    follower = _follower(node, connection)
    return node.events.command(follower, partial(command, follower.player, *given))


def _follower(node: Node, connection: Connection) -> Follower:
    connection.who()
    if follower := node.events.following.get(connection.link):
        return follower
    raise Refused("not_a_player", "You follow no event. Join or watch one first.")


HANDLERS: dict[type, Callable[[Node, Connection, Any], Work]] = {
    requests.CreateEvent: create_event,
    requests.JoinEvent: join_event,
    requests.WatchEvent: watch_event,
    requests.LeaveEvent: leave_event,
    requests.SitOut: sit_out,
    requests.StartEvent: start_event,
    requests.ChangeEvent: change_event,
    requests.RemovePlayer: remove_player,
    requests.RenamePlayer: rename_player,
    requests.EndEvent: end_event,
    requests.RepeatEvent: repeat_event,
}
