"""A socket that speaks HTTP: uvicorn's own protocol, held to the limits of its address."""

import asyncio
import weakref
from typing import Any, cast

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from gemrace.limits import caps
from gemrace.limits.quotas import Quotas
from gemrace.limits.scheduler import Priority
from gemrace.net.callers import Callers

STATE_KEY = "http_socket"
"""Under this name, the state of a request or an upgrade refers weakly to its socket."""


class HttpSockets:
    """All that are open, and what they share."""

    def __init__(self, quotas: Quotas, callers: Callers) -> None:
        self.quotas = quotas
        self.callers = callers
        self.open: set[HttpSocket] = set()


class HttpSocket(H11Protocol):
    def __init__(self, sockets: HttpSockets, **given: Any) -> None:
        given["app_state"] = {STATE_KEY: weakref.ref(self)}
        super().__init__(**given)
        self._sockets = sockets
        self._unread = b""
        self._request: asyncio.Task[Any] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = cast(asyncio.Transport, transport)
        super().connection_made(self._socket)
        quotas, callers, peer = self._sockets.quotas, self._sockets.callers, peer_of(self._socket)
        self._usage = quotas.addresses[callers.address(peer)]
        self._usage.http_sockets += 1
        self._sockets.open.add(self)
        self._allow(caps.HELLO_SECONDS)
        too_many = self._usage.http_sockets > caps.HTTP_SOCKETS_OF_ADDRESS
        if too_many and quotas.enforced and not callers.is_proxy(peer):
            self.abort()

    def data_received(self, data: bytes) -> None:
        self._socket.pause_reading()
        if not self._unread:
            self._usage.account.defer(self._parse, Priority.REQUEST)
        self._unread += data

    def _parse(self) -> None:
        data, self._unread = self._unread, b""
        if not self._socket.is_closing():
            if not self.flow.read_paused:  # or uvicorn has enough, and resumes when it is ready
                self._socket.resume_reading()
            super().data_received(data)

    async def serve(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        """Run a request for as long as its client is there, and keeps reading."""

        async def send_and_allow(message: Message) -> None:
            await send(message)
            self._allow(caps.HTTP_STALL_SECONDS)

        if self not in self._sockets.open:
            return
        self._request = request = asyncio.current_task()
        self._allow(caps.HTTP_STALL_SECONDS)
        try:
            await app(scope, receive, send_and_allow)
        except asyncio.CancelledError:
            if self in self._sockets.open:
                raise
        finally:
            if self._request is request:
                self._request = None

    def _allow(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self in self._sockets.open:
            self._timer = asyncio.get_running_loop().call_later(seconds, self.abort)

    def abort(self) -> None:
        self._socket.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.release()

    def release(self) -> None:
        """It has closed, or has become a websocket."""
        self._sockets.open.remove(self)
        self._usage.http_sockets -= 1
        self._allow(0)
        if self._request:
            self._request.cancel()


def peer_of(transport: asyncio.Transport) -> str:
    return str((transport.get_extra_info("peername") or ("",))[0])
