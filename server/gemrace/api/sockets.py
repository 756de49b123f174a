"""The websocket at `/ws`: who may open one, watching over it, and seeing it off."""

import asyncio
from functools import partial
from http import HTTPStatus

from websockets.frames import CloseCode
from websockets.http11 import Request

from gemrace.api.handlers import handlers_of
from gemrace.limits import caps
from gemrace.limits.allowance import FloodGauge
from gemrace.lobby.connection import Connection
from gemrace.lobby.place import Place
from gemrace.net.callers import Callers, is_local
from gemrace.net.http_socket import peer_of
from gemrace.net.link import Link
from gemrace.net.upgrade import Rejected
from gemrace.node import Node
from gemrace_core.refusals import Refused


class Sockets:
    def __init__(self, node: Node, callers: Callers) -> None:
        self._node = node
        self._callers = callers
        self._handlers = handlers_of(node)
        self._see_off = self._after_last_message

    def accept(self, transport: asyncio.Transport, request: Request, binary: bool) -> Link:
        node, rate = self._node, self._node.config.rate
        peer, headers = peer_of(transport), request.headers.get_all
        address = self._callers.address(peer, headers)
        self._check(request, address)
        usage = node.quotas.addresses[address]
        usage.sockets += 1
        roomy = usage.sockets <= caps.ROOMY_CONNECTIONS or not rate
        transport.set_write_buffer_limits(
            caps.MAX_UNSENT_BYTES if roomy else caps.MAX_UNSENT_BYTES_OF_OTHERS
        )
        flood = FloodGauge(rate) if rate else None
        local = bool(node.lan_url) and is_local(peer, headers)
        link = Link(transport, address, usage.account, flood, binary=binary, local=local)
        place = Place(link, node.rooms, node.clock)
        connection = Connection(place, self._handlers, self._see_off, node.metrics, rate)
        node.connections.add(connection)
        link.receiver = connection
        link.set_timer(min(caps.HELLO_SECONDS, caps.PING_SECONDS), partial(_watch, connection))
        return link

    def _check(self, request: Request, address: str) -> None:
        node = self._node
        if request.path.partition("?")[0] != "/ws":
            raise Rejected(HTTPStatus.NOT_FOUND, "There is no websocket at this address.")
        if not self._callers.may_open_socket(request.headers.get_all):
            advice = "Name its origin with --allow-origin, or have the proxy pass on Host."
            raise Rejected(HTTPStatus.FORBIDDEN, f"This page is from another site. {advice}")
        if node.stopping:
            raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, "Shutting down.")
        if len(node.connections) >= node.config.max_connections + caps.SPARE_SOCKETS:
            raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, "The server is full.")
        try:
            node.quotas.check_socket(address, caps.SPARE_SOCKETS)
        except Refused as refusal:
            raise Rejected(HTTPStatus.TOO_MANY_REQUESTS, refusal.message) from None

    async def _after_last_message(self, connection: Connection) -> None:
        """It counts against the caps until now, so that closing sheds no work. Its seat stays."""
        node = self._node
        try:
            if not node.stopping:
                await node.quick_match.withdraw(connection.place)
        finally:
            connection.place.detach()
            node.events.unfollow(connection.link)
            node.connections.discard(connection)
            node.quotas.addresses[connection.link.address].sockets -= 1
            if connection.person:
                node.quotas.dismiss(connection.person.player)


def _watch(connection: Connection) -> None:
    """See that a socket has said hello, and answers pings."""
    link = connection.link
    link.set_timer(caps.PING_SECONDS, partial(_watch, connection))
    if connection.person:
        link.probe()
    else:
        link.drop(CloseCode.POLICY_VIOLATION, "no hello")
