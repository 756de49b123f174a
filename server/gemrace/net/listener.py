"""The one port: uvicorn serves HTTP on it, and hands each websocket over to an `Upgrade`."""

import asyncio
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from gemrace.config import StartError
from gemrace.limits import caps
from gemrace.net.http_socket import STATE_KEY, HttpSocket, HttpSockets
from gemrace.net.upgrade import Acceptor, Upgrade

BACKLOG = 2048
RECEIVE_BYTES = 16 * 1024
"""A small receive buffer keeps each read small, and with it what a socket can make us hold."""


class Embedded(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to the program that runs the server."""
        yield


class Listener:
    port: int

    def __init__(self, app: ASGIApp, sockets: HttpSockets, acceptor: Acceptor) -> None:
        class Http(HttpSocket):
            def __init__(self, **given: Any) -> None:
                super().__init__(sockets, **given)

        class Websocket(Upgrade):
            __slots__ = ()

            def __init__(self, app_state: dict[str, Any], **given: Any) -> None:
                app_state[STATE_KEY]().release()
                super().__init__(acceptor)

        async def serve(scope: Scope, receive: Receive, send: Send) -> None:
            if came_on := scope["state"].pop(STATE_KEY)():
                await came_on.serve(app, scope, receive, send)

        self._sockets = sockets
        self._uvicorn = Embedded(
            uvicorn.Config(
                serve,
                http=Http,
                ws=Websocket,
                lifespan="off",
                log_config=None,
                proxy_headers=False,  # `Callers` does that, for websockets too
                server_header=False,
                workers=1,
                backlog=BACKLOG,
                h11_max_incomplete_event_size=caps.MAX_HEADER_BYTES,
            )
        )

    async def start(self, host: str, port: int) -> None:
        """Listen, or raise `StartError`. If uvicorn failed to bind, it would exit the process."""
        loop = asyncio.get_running_loop()
        try:
            bound = await loop.create_server(asyncio.Protocol, host, port, start_serving=False)
            listening = [each.dup() for each in bound.sockets]
            bound.close()
            for each in listening:
                each.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BYTES)
                each.listen(BACKLOG)
        except OSError as error:
            number = error.errno or 0
            cause = os.strerror(number) if number > 0 else error.strerror or error
            raise StartError(f"cannot listen on {host} port {port}: {cause}") from None
        self.port = listening[0].getsockname()[1]
        self._serving = asyncio.create_task(self._uvicorn.serve(listening))

    async def stop(self, seconds: float) -> None:
        """Close the port, and give requests that are under way this long to end."""
        self._uvicorn.should_exit = True
        await asyncio.wait([self._serving], timeout=seconds)
        for each in list(self._sockets.open):
            each.abort()
        await asyncio.wait([self._serving], timeout=0.3)
        self._serving.cancel()
