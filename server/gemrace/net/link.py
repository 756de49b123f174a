"""One websocket, driven by callbacks, so that a message costs no task, future or timer."""

from asyncio import BaseTransport
from collections.abc import Callable

from websockets.asyncio.server import ServerConnection
from websockets.frames import BINARY, CONT, PING, TEXT, CloseCode, Frame
from websockets.protocol import CONNECTING, OPEN, Event

from gemrace.limits.caps import HELLO_SECONDS, MAX_FRAME_BYTES, FloodGauge

try:
    from websockets.speedups import apply_mask
except ImportError:
    from websockets.utils import apply_mask

FRAMES_A_TURN = 16
"""How many frames are taken in one turn of the loop. One read can hold 40,000 tiny ones."""

_WHOLE_TEXT, _WHOLE_BINARY, _MASKED, _LONGER = 0x81, 0x82, 0x80, 126
_PING = Frame(PING, b"").serialize(mask=False)


class Link(ServerConnection):
    """Hands each whole message to `deliver`, and writes without ever waiting.

    It cuts its input into frames, and unmasks the usual kind itself: a whole message of under 126
    bytes. `websockets` gets every other frame, and still judges all that is unusual or wrong.
    """

    deliver: Callable[[bytes, bool], None] | None = None  # the payload, and whether it was text
    flood: FloodGauge | None = None
    address = ""  # of the client, as far as trusted proxies tell
    local = False  # whether it is on the server's own machine
    unsent = b""  # frames that go out with the next write

    _unread = b""
    _held = False
    _pinged = False
    _fragments: bytes | None = None
    _text = False

    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        self._timer = self.loop.call_later(HELLO_SECONDS, self.transport.abort)

    def set_timer(self, seconds: float, ring: Callable[[], None]) -> None:
        """A link always has one timer, so that it is never left open unwatched."""
        if not self.transport.is_closing():
            self._timer.cancel()
            self._timer = self.loop.call_later(seconds, ring)

    def write(self, frames: bytes = b"") -> None:
        frames, self.unsent = self.unsent + frames, b""
        if frames and self.protocol.state is OPEN and not self.transport.is_closing():
            self.transport.write(frames)

    def probe(self) -> None:
        """Ping, or give up if nothing has come since the last ping."""
        if self._pinged:
            self.transport.abort()
        self._pinged = True
        self.write(_PING)

    def say_goodbye(self, code: CloseCode, reason: str) -> bool:
        """Start the closing handshake, unless it has begun. Later messages are ignored."""
        self.deliver = None
        self.write()
        if self.protocol.state is not OPEN or self.transport.is_closing():
            return False
        self.protocol.send_close(code, reason)
        self.send_data()
        return True

    def drop(self, code: CloseCode, reason: str) -> None:
        """Close at once: the peer may not be listening."""
        self.say_goodbye(code, reason)
        self.hold()
        self.loop.call_later(0.1, self.transport.abort)

    def hold(self) -> None:
        """Stop reading until `release`."""
        self._held = True
        if not self.transport.is_closing():
            self.transport.pause_reading()

    def release(self) -> None:
        if self._held and self.deliver:
            self._held = False
            self.loop.call_soon(self._read_on)

    def _read_on(self) -> None:
        if not self._held and not self.transport.is_closing():
            self.transport.resume_reading()
            self.data_received(b"")

    def data_received(self, data: bytes) -> None:
        if self.protocol.state is CONNECTING:
            super().data_received(data)
            return
        self._pinged = False
        data, at = self._unread + data, 0
        for _ in range(FRAMES_A_TURN):
            if self._held or len(data) - at < 2:
                break
            first, length = data[at], data[at + 1] ^ _MASKED
            usual = length < _LONGER and _WHOLE_TEXT <= first <= _WHOLE_BINARY
            end = at + 6 + length if usual else _end_of_frame(data, at)
            if end > len(data):
                break
            if self.flood and self.flood.overflows():
                self.drop(CloseCode.POLICY_VIOLATION, "flooding")
            elif usual and self._fragments is None and self.deliver and self.protocol.state is OPEN:
                payload = apply_mask(data[at + 6 : end], data[at + 2 : at + 6])
                self.deliver(payload, first == _WHOLE_TEXT)
            else:
                super().data_received(data[at:end])
            at = end
        else:
            if not self.transport.is_closing():
                self.transport.pause_reading()
                self.loop.call_soon(self._read_on)
        self._unread = data[at:]

    def process_event(self, event: Event) -> None:
        if not isinstance(event, Frame) or event.opcode not in (TEXT, BINARY, CONT):
            super().process_event(event)
            return
        if event.opcode is not CONT:
            self._text = event.opcode is TEXT
        message = (self._fragments or b"") + event.data
        self._fragments = None if event.fin else message
        if event.fin and self.deliver:
            self.deliver(message, self._text)

    def connection_lost(self, exc: Exception | None) -> None:
        """Undo the reference cycles of `websockets`, so that no full collection is needed."""
        super().connection_lost(exc)
        self._timer.cancel()
        self.protocol.parser.close()
        vars(self.protocol).pop("select_subprotocol", None)
        self.protocol.parser_exc = self.connection_exc = None

    def pause_writing(self) -> None:
        """The write buffer has passed its limit. A room never waits for a client."""
        super().pause_writing()
        if self.deliver:
            self.transport.abort()


def _end_of_frame(data: bytes, start: int) -> int:
    """Past the end of `data` if it is not all there. One that is too long ends with its header."""
    length, extra = data[start + 1] & ~_MASKED, 0
    if length >= _LONGER:
        extra = 2 if length == _LONGER else 8
        length = int.from_bytes(data[start + 2 : start + 2 + extra])
    header = 2 + extra + (4 if data[start + 1] & _MASKED else 0)
    return start + header + (length if length <= MAX_FRAME_BYTES else 0)
