"""The `report` request, by which a player brings a name before the operator."""

import logging

from gemrace.govern import reports
from gemrace.govern.who import Directory
from gemrace.lobby.connection import Connection
from gemrace.node import Node
from gemrace.players.identity import is_player_id
from gemrace_core.protocol import messages, requests
from gemrace_core.refusals import Refused

log = logging.getLogger("gemrace")


async def report(node: Node, connection: Connection, request: requests.Report) -> None:
    reporter, player, now = connection.who().player, request.player, node.clock.now()
    node.quotas.spend_report(connection.link.address)
    other = player != reporter and is_player_id(player)
    name = await _name_of(node, connection, player) if other else ""
    if not name:
        raise Refused("not_a_player", "There is no such other player to report.")
    if player not in node.register.names and not node.register.ban_of(player, now):
        await reports.add(node.store.books, reporter, player, name, now)
        log.info("name reported player=%s", player)
    connection.say(messages.Reported(player))


async def _name_of(node: Node, connection: Connection, player: str) -> str:
    """As the server shows it to the reporter, whose own word could put any name on anyone."""
    room = connection.place.room
    for seat in room.taken if room else ():
        if seat.player == player:
            return seat.name
    if follower := node.events.following.get(connection.link):
        event = await node.events.ask(follower.code, connection.link.account)
        if player in event.entrants:
            return event.name_of(player)
    ranked = (await node.ledger.profile(player)).name
    (known,) = await Directory(node.store, node.register, node.clock.now(), {}).look_up([player])
    return ranked or known.name
