"""The server: one port for the page, the routes and the websocket, from start to shutdown."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from typing import Self

from websockets.frames import CloseCode

from gemrace.api.app import make_app
from gemrace.api.page import Page
from gemrace.api.sockets import Sockets
from gemrace.config import Config, StartError
from gemrace.net import lan
from gemrace.net.callers import Callers
from gemrace.net.http_socket import HttpSockets
from gemrace.net.link import CLOSE_SECONDS
from gemrace.net.listener import Listener
from gemrace.node import Node
from gemrace.store import Unavailable, store_at

DRAIN_SECONDS = 0.2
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
        callers = Callers(config)
        async with AsyncExitStack() as stack:
            store = store_at(config.store, config.key_prefix)
            await store.open(serving=True)
            stack.push_async_callback(store.close)
            for risk in await store.risks():
                log.warning("%s", risk)
            node = self._node = Node(config, store)
            try:
                await node.clock.sync()
            except Unavailable as error:
                raise StartError(f"the store does not tell the time: {error}") from None
            with suppress(Unavailable):  # a chore keeps trying, and says what is wrong
                await node.register.refresh()
            self._running = asyncio.create_task(node.run())
            stack.push_async_callback(self._stop_node)
            app = make_app(node, callers, Page(node))
            listener = Listener(app, HttpSockets(node.quotas, callers), Sockets(node, callers))
            await listener.start(config.host, config.port)
            stack.push_async_callback(self._stop_listening, listener)
            self._stack = stack.pop_all()
        host = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(config.host, config.host)
        self.url = lan.page_url(host, listener.port)
        address = lan.own_address(config.host)
        self.lan_url = node.lan_url = address and lan.page_url(address, listener.port)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._stack.aclose()

    async def serve_forever(self) -> None:
        """Wait until cancelled. If the server itself fails, that is raised here."""
        await asyncio.shield(self._running)

    def _load(self) -> int:
        return len(self._node.connections) + len(self._node.rooms.live)

    async def _stop_listening(self, listener: Listener) -> None:
        """Each link closes within `CLOSE_SECONDS`, even if its client is not reading."""
        node = self._node
        node.stopping = True
        log.info("shutting down connections=%d", len(node.connections))
        for connection in node.connections:
            connection.link.say_goodbye(CloseCode.SERVICE_RESTART, "reconnect")
        await asyncio.sleep(DRAIN_SECONDS)
        await listener.stop(CLOSE_SECONDS)
        for connection in list(node.connections):
            connection.link.abort()
            connection.stop_retrying()

    async def _stop_node(self) -> None:
        self._running.cancel()
        await asyncio.wait([self._running], timeout=0.5)
