"""A socket that has asked to become a websocket: the opening handshake, and then its `Link`."""

import asyncio
from collections.abc import Sequence
from http import HTTPStatus
from typing import Protocol, cast

from websockets.http11 import Request
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from gemrace.net import wire
from gemrace.net.link import CLOSE_SECONDS, Link


class Rejected(Exception):
    """A handshake is answered with this status and sentence."""

    def __init__(self, status: HTTPStatus, sentence: str) -> None:
        self.status = status
        self.sentence = sentence


class Acceptor(Protocol):
    def accept(self, transport: asyncio.Transport, request: Request, binary: bool) -> Link:
        """The link for a well-formed handshake, or raise `Rejected`."""


class Handshake(ServerProtocol):
    def select_subprotocol(self, subprotocols: Sequence[Subprotocol]) -> Subprotocol | None:
        """The client's first choice that we speak. A client may also name none."""
        return next((name for name in subprotocols if name in (wire.MSGPACK, wire.JSON)), None)


class Upgrade(asyncio.Protocol):
    """uvicorn hands over the transport, and then the whole request as the first data."""

    __slots__ = ("_acceptor", "_link", "_transport")

    def __init__(self, acceptor: Acceptor) -> None:
        self._acceptor = acceptor
        self._link: Link | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        if self._link:
            self._link.data_received(data)
        else:
            self._shake_hands(data)

    def pause_writing(self) -> None:
        """The write buffer has passed its limit. A room never waits for a client."""
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        link, self._link = self._link, None
        if link:
            link.connection_lost()

    def _shake_hands(self, data: bytes) -> None:
        handshake = Handshake()
        handshake.receive_data(data)
        for request in cast(list[Request], handshake.events_received()):
            response = handshake.accept(request)
            try:
                if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
                    binary = handshake.subprotocol == wire.MSGPACK
                    self._link = self._acceptor.accept(self._transport, request, binary)
            except Rejected as rejected:
                response = handshake.reject(rejected.status, f"{rejected.sentence}\n")
            handshake.send_response(response)
        self._transport.write(b"".join(handshake.data_to_send()))
        handshake.parser.close()  # see `Link.connection_lost`
        if not self._link:
            self._transport.close()
            asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._transport.abort)
