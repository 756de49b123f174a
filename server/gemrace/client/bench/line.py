"""The least of a websocket client: binary frames, to a callback, with no task or queue."""

import asyncio
import os
from base64 import b64encode
from collections import deque
from collections.abc import Callable
from typing import Self, cast
from urllib.parse import urlsplit

from websockets.frames import BINARY, PONG, Frame

from gemrace.net.wire import MSGPACK

ANSWER_SECONDS = 20
_CLOSE, _PING = 8, 9


def framed(payload: bytes) -> bytes:
    return Frame(BINARY, payload).serialize(mask=True)


class Failure(Exception):
    """What went wrong for one client: an error code of the protocol, or one of the bench's own."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Line(asyncio.Protocol):
    """Payloads wait for `receive` until `heard` is replaced."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.heard: Callable[[bytes], None] = self._keep
        self.lost: Callable[[str], None] | None = None
        self.closed = ""  # why, once it is
        self._upgraded = False
        self._partial = b""
        self._kept: deque[bytes] = deque()
        self._stirred = asyncio.Event()

    @classmethod
    async def open(cls, url: str, subprotocol: str | None = MSGPACK) -> Self:
        try:
            parts = urlsplit(url)
            if parts.scheme not in ("ws", "wss") or not parts.hostname:
                raise ValueError("it is not the address of a page or a websocket")
            secure = parts.scheme == "wss"
            async with asyncio.timeout(ANSWER_SECONDS):
                _, line = await asyncio.get_running_loop().create_connection(
                    cls, parts.hostname, parts.port or (443 if secure else 80), ssl=secure or None
                )
        except (OSError, ValueError) as error:
            raise ConnectionError(f"cannot connect to {url}: {str(error) or 'timeout'}") from None
        head = [
            f"GET {parts.path}{parts.query and '?'}{parts.query} HTTP/1.1",
            f"Host: {parts.netloc}",
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            f"Sec-WebSocket-Key: {b64encode(os.urandom(16)).decode()}",
            *([f"Sec-WebSocket-Protocol: {subprotocol}"] if subprotocol else []),
        ]
        line.transport.write("\r\n".join([*head, "", ""]).encode())
        try:
            status = (await line.receive()).decode("latin-1").partition(" ")[2][:80]
            if not status.startswith("101"):
                raise Failure(f"http_{status[:3]}", f"{url} answers {status}.")
        except BaseException:
            line.close()
            raise
        return line

    def send(self, payload: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(framed(payload))

    async def receive(self) -> bytes:
        while not self._kept:
            if self.closed:
                raise Failure(self.closed, "The server closed the connection.")
            self._stirred.clear()
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    await self._stirred.wait()
            except TimeoutError:
                raise Failure("unanswered", f"No answer came in {ANSWER_SECONDS} s.") from None
        return self._kept.popleft()

    def take_back(self) -> None:
        """Undo the replacing of `heard` and `lost`."""
        self.heard, self.lost = self._keep, None

    def close(self) -> None:
        self.lost = None
        self.transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self.closed = self.closed or "closed"
        self._stirred.set()
        if self.lost:
            self.lost(self.closed)

    def data_received(self, data: bytes) -> None:
        if self._partial:
            data = self._partial + data
        at, size = 0, len(data)
        if not self._upgraded:
            if b"\r\n\r\n" not in data:
                self._partial = data
                return
            at, self._upgraded = data.index(b"\r\n\r\n") + 4, True
            self._keep(data[: data.index(b"\r\n")])
            if data[9:12] != b"101":
                self.close()
                return
        while at + 2 <= size:
            start, length = at + 2, data[at + 1]
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > size:
                break
            opcode, at = data[at] & 15, start + length
            if opcode < _CLOSE:
                self.heard(data[start:at])
            elif opcode == _PING and not self.transport.is_closing():
                self.transport.write(Frame(PONG, data[start:at]).serialize(mask=True))
            elif opcode == _CLOSE:
                self.closed = f"closed_{int.from_bytes(data[start:at][:2])}"
                self.transport.abort()
        self._partial = data[at:]

    def _keep(self, payload: bytes) -> None:
        self._kept.append(payload)
        self._stirred.set()
