"""One websocket, driven by callbacks, so that a message costs no task, future or timer."""

import re
from collections.abc import Callable

from websockets.asyncio.server import ServerConnection
from websockets.frames import BINARY, CONT, TEXT, CloseCode, Frame
from websockets.protocol import OPEN, Event

from gemrace.lan import is_loopback
from gemrace.limits import FloodGauge

SLICE_BYTES = 2048
"""How much input is parsed in one turn of the loop. One read can hold 40,000 tiny frames."""


class Link(ServerConnection):
    """Hands each whole message to `deliver`, and writes without ever waiting."""

    deliver: Callable[[bytes, bool], None] | None = None  # the payload, and whether it was text
    flood: FloodGauge | None = None

    _unparsed = b""
    _held = False
    _fragments = b""
    _text = False

    def is_local(self) -> bool:
        """Whether this is a browser on the server's own machine, and not a proxy there."""
        assert self.request
        headers = self.request.headers
        host = re.sub(r":\d+$", "", "".join(headers.get_all("Host"))).strip("[]")
        direct = "X-Forwarded-For" not in headers and is_loopback(host)
        return direct and is_loopback(self.remote_address and self.remote_address[0])

    def write(self, frame: bytes) -> None:
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self.transport.write(frame)

    def say_goodbye(self, code: CloseCode, reason: str) -> bool:
        """Start the closing handshake, unless it has begun. Later messages are ignored."""
        self.deliver = None
        if self.protocol.state is not OPEN or self.transport.is_closing():
            return False
        self.protocol.send_close(code, reason)
        self.send_data()
        return True

    def drop(self, code: CloseCode, reason: str) -> None:
        """Close at once: the peer may not be listening."""
        if self.say_goodbye(code, reason):
            self.loop.call_later(0.1, self.transport.abort)
            self.hold()

    def hold(self) -> None:
        """Stop reading until `release`."""
        self._held = True
        if not self.transport.is_closing():
            self.transport.pause_reading()

    def release(self) -> None:
        if self._held and self.deliver:
            self._held = False
            self.loop.call_soon(self._parse_slice)

    def data_received(self, data: bytes) -> None:
        if len(data) <= SLICE_BYTES and not self._unparsed:
            super().data_received(data)
        else:
            self._unparsed += data
            self.transport.pause_reading()
            self._parse_slice()

    def _parse_slice(self) -> None:
        if self._held or self.transport.is_closing():
            return
        data, self._unparsed = self._unparsed[:SLICE_BYTES], self._unparsed[SLICE_BYTES:]
        if data:
            super().data_received(data)
        if self._unparsed:
            self.loop.call_soon(self._parse_slice)
        elif not self._held and not self.transport.is_closing():
            self.transport.resume_reading()

    def process_event(self, event: Event) -> None:
        if not isinstance(event, Frame):
            super().process_event(event)
        elif self.flood and self.flood.overflows():
            self.drop(CloseCode.POLICY_VIOLATION, "flooding")
        elif event.opcode is BINARY or event.opcode is TEXT or event.opcode is CONT:
            if event.opcode is not CONT:
                self._text = event.opcode is TEXT
            self._fragments += event.data
            if event.fin:
                message, self._fragments = self._fragments, b""
                if self.deliver:
                    self.deliver(message, self._text)
        else:
            super().process_event(event)

    def pause_writing(self) -> None:
        """The write buffer has passed its limit. A room never waits for a client."""
        super().pause_writing()
        if self.deliver:
            self.transport.abort()
