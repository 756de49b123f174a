"""The server: one port for the page, the routes and the websocket, from start to shutdown."""

import asyncio
import logging
import os
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from http import HTTPStatus
from typing import Self

from websockets.asyncio import server as websockets
from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.typing import Subprotocol

from gemrace.api import handlers
from gemrace.api.routes import Routes, refusing, sentence
from gemrace.config import Config, StartError
from gemrace.limits import caps
from gemrace.lobby.connection import Connection
from gemrace.net import lan, wire
from gemrace.net.callers import Callers, is_local
from gemrace.net.link import Link
from gemrace.node import Node
from gemrace.store import Unavailable, store_at
from gemrace_core.refusals import Refused

PING_SECONDS = 20
REQUEST_SECONDS = 60  # to work out an answer over HTTP, and have it read
CLOSE_SECONDS = 2
SPARE_SOCKETS = 50
"""How many past a cap are let in, to be told of it in the protocol. More are refused by HTTP."""
DRAIN_SECONDS = 0.3
"""How long `/readyz` is left to say "shutting down", even with no client to see off."""

log = logging.getLogger("gemrace")


class Server:
    """Serves inside `async with`. Entering raises `StartError` if it cannot."""

    url: str
    """The address of the page, once it is being served."""

    lan_url: str | None
    """Its address for other devices, if they can reach it."""

    def __init__(self, config: Config | None = None) -> None:
        self._config = config or Config()

    async def __aenter__(self) -> Self:
        config = self._config
        self._callers = Callers(config)
        async with AsyncExitStack() as stack:
            store = store_at(config.store, config.key_prefix)
            await store.open(serving=True)
            stack.push_async_callback(store.close)
            for risk in await store.risks():
                log.warning("%s", risk)
            self._node = Node(config, store)
            self._handle = partial(handlers.handle, self._node)
            self._routes = Routes(self._node)
            try:
                await self._node.clock.sync()
            except Unavailable as error:
                raise StartError(f"the store does not tell the time: {error}") from None
            self._running = asyncio.create_task(self._node.run())
            stack.push_async_callback(self._stop_node)
            listener = await self._listen()
            stack.push_async_callback(self._stop_listening, listener)
            self._stack = stack.pop_all()
        host = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(config.host, config.host)
        port = listener.sockets[0].getsockname()[1]
        self.url = lan.page_url(host, port)
        address = lan.own_address(config.host)
        self.lan_url = self._node.lan_url = address and lan.page_url(address, port)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._stack.aclose()

    async def serve_forever(self) -> None:
        """Wait until cancelled. If the server itself fails, that is raised here."""
        await asyncio.shield(self._running)

    def _load(self) -> int:
        return len(self._node.connections) + len(self._node.rooms.live)

    async def _listen(self) -> websockets.Server:
        config = self._config
        try:
            return await websockets.serve(
                self._attend,
                config.host,
                config.port,
                create_connection=Link,
                process_request=self._route,
                select_subprotocol=_select_subprotocol,
                compression=None,
                server_header=None,
                max_size=caps.MAX_FRAME_BYTES,
                write_limit=caps.MAX_UNSENT_BYTES,
                open_timeout=None,  # the link has its own timer
                ping_interval=None,  # see `_watch`
                close_timeout=CLOSE_SECONDS,
                backlog=2048,
            )
        except OSError as error:
            number = error.errno or 0
            cause = os.strerror(number) if number > 0 else error.strerror or error
            raise StartError(
                f"cannot listen on {config.host} port {config.port}: {cause}"
            ) from None

    async def _route(self, link: ServerConnection, request: Request) -> Response | None:
        assert isinstance(link, Link)
        node, headers = self._node, request.headers
        peer = link.remote_address[0] if link.remote_address else ""
        link.address = self._callers.address(peer, headers)
        if request.path.partition("?")[0] != "/ws":
            link.set_timer(REQUEST_SECONDS, link.transport.abort)
            return await self._routes.answer(request, link.address)
        if not self._callers.may_open_socket(headers):
            advice = "Name its origin with --allow-origin, or have the proxy pass on Host."
            return sentence(HTTPStatus.FORBIDDEN, f"This page is from another site. {advice}")
        if node.stopping:
            return sentence(HTTPStatus.SERVICE_UNAVAILABLE, "Shutting down.")
        if len(node.connections) >= self._config.max_connections + SPARE_SOCKETS:
            return sentence(HTTPStatus.SERVICE_UNAVAILABLE, "The server is full.")
        try:
            node.quotas.check_socket(link.address, SPARE_SOCKETS)
        except Refused as refusal:
            return refusing(refusal)
        link.local = bool(node.lan_url) and is_local(peer, headers)
        return None

    async def _attend(self, link: ServerConnection) -> None:
        assert isinstance(link, Link)
        node, rate = self._node, self._config.rate
        connection = Connection(link, self._handle, node.metrics, rate)
        node.connections.add(connection)
        tally = node.quotas.addresses[link.address]
        tally.sockets += 1
        link.flood = caps.FloodGauge(rate) if rate else None
        link.deliver = connection.receive
        link.set_timer(min(caps.HELLO_SECONDS, PING_SECONDS), partial(self._watch, connection))
        try:
            await link.wait_closed()
        finally:
            link.deliver = None
            tally.sockets -= 1
            node.connections.discard(connection)
            connection.push(partial(self._see_off, connection))

    def _watch(self, connection: Connection) -> None:
        """See that a socket has said hello, and answers pings.

        The pings of `websockets` take a task each, and wait for ever on a peer that does not read.
        """
        link = connection.link
        link.set_timer(PING_SECONDS, partial(self._watch, connection))
        if connection.person:
            link.probe()
        else:
            link.drop(CloseCode.POLICY_VIOLATION, "no hello")

    async def _see_off(self, connection: Connection) -> None:
        """Runs after the last message that the connection sent. Its seat is kept."""
        connection.entering = None
        if connection.person:
            self._node.quotas.dismiss(connection.person.player)
        if not self._node.stopping:
            await self._node.quick_match.withdraw(connection)
        connection.detach()

    async def _stop_listening(self, listener: websockets.Server) -> None:
        node = self._node
        node.stopping = True
        log.info("shutting down connections=%d", len(node.connections))
        for connection in node.connections:
            connection.link.say_goodbye(CloseCode.SERVICE_RESTART, "reconnect")
        await asyncio.sleep(DRAIN_SECONDS)
        listener.close(code=CloseCode.SERVICE_RESTART, reason="reconnect")
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_SECONDS):
                await listener.wait_closed()
        # Whoever is still here is not reading, or never finished their request.
        for connection in list(node.connections):
            connection.link.transport.abort()
        for task in list(listener.handler_tasks):
            task.cancel()

    async def _stop_node(self) -> None:
        self._running.cancel()
        await asyncio.wait([self._running], timeout=0.5)


def _select_subprotocol(
    link: ServerConnection, offered: Sequence[Subprotocol]
) -> Subprotocol | None:
    return next((name for name in offered if name in (wire.MSGPACK, wire.JSON)), None)
