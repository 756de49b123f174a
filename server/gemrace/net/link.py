"""One open websocket, driven by callbacks, so that a message costs no task, future or timer."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Protocol

from websockets import protocol
from websockets.frames import BINARY, CONT, TEXT, CloseCode, Frame

from gemrace.limits import caps
from gemrace.limits.allowance import FloodGauge
from gemrace.limits.scheduler import Account, Priority

PIECE_BYTES = 512
"""How much input is parsed at a time. One read can hold thousands of tiny frames."""
SECONDS_A_BYTE = 2e-6  # about what parsing and answering the tiniest messages costs
CLOSE_SECONDS = 2


class Receiver(Protocol):
    def receive(self, data: bytes, text: bool) -> None: ...

    def closed(self) -> None: ...


class Link:
    """Hands each whole message to `receiver`, and writes without ever waiting."""

    __slots__ = (
        "__weakref__",
        "_deferred",
        "_flood",
        "_fragments",
        "_held",
        "_pinged",
        "_posted",
        "_protocol",
        "_timer",
        "_transport",
        "_unread",
        "account",
        "address",
        "binary",
        "local",
        "open",
        "receiver",
    )

    def __init__(
        self,
        transport: asyncio.Transport,
        address: str,
        account: Account,
        flood: FloodGauge | None,
        *,
        binary: bool,
        local: bool,
    ) -> None:
        self.address = address  # of the client, as far as trusted proxies tell
        self.account = account
        self.binary = binary  # whether it speaks MessagePack
        self.local = local  # whether it is on the server's own machine
        self.open = True
        self.receiver: Receiver | None = None
        self._transport = transport
        self._protocol = protocol.Protocol(protocol.SERVER, max_size=caps.MAX_FRAME_BYTES)
        self._flood = flood
        self._unread = b""
        self._held = self._deferred = self._pinged = False
        self._fragments: Frame | None = None  # the start of a message that comes in parts
        self._posted: list[bytes] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def send(self, frame: bytes = b"") -> None:
        """Write a frame, after any that were posted."""
        if self.open and not self._transport.is_closing():
            if self._posted:
                posted, self._posted = self._posted, None
                self._transport.writelines([*posted, frame] if frame else posted)
            elif frame:
                self._transport.write(frame)

    def post(self, frame: bytes) -> bool:
        """Keep a frame until the next `send`. True if it is the first to wait."""
        if self._posted:
            self._posted.append(frame)
            return False
        self._posted = [frame]
        return True

    def data_received(self, data: bytes) -> None:
        self._pinged = False
        now = perf_counter()
        if self._unread or len(data) > PIECE_BYTES or not self.account.within_share(now):
            self._unread += data
            self._transport.pause_reading()
            self._defer_reading()
        else:
            self._parse(data, now)

    def hold(self) -> None:
        """Stop reading until `release`."""
        self._held = True
        if not self._transport.is_closing():
            self._transport.pause_reading()

    def release(self) -> None:
        if self._held:
            self._held = False
            self._defer_reading()

    def _defer_reading(self) -> None:
        if not self._deferred:
            self._deferred = True
            cost = min(len(self._unread), PIECE_BYTES) * SECONDS_A_BYTE
            self.account.defer(self._read_on, Priority.PLAY, cost)

    def _read_on(self) -> None:
        self._deferred = False
        if self._unread and not (self._held or self._transport.is_closing()):
            piece, self._unread = self._unread[:PIECE_BYTES], self._unread[PIECE_BYTES:]
            self._parse(piece, perf_counter())
        if self._held or self._transport.is_closing():
            return
        if self._unread:
            self._defer_reading()
        else:
            self._transport.resume_reading()

    def _parse(self, data: bytes, now: float) -> None:
        self.account.charge(len(data) * SECONDS_A_BYTE, now)
        self._protocol.receive_data(data)
        frames: list[Frame] = self._protocol.events_received()  # type: ignore[assignment]
        if self._flood and self._flood.overflows(len(frames)):
            self.drop(CloseCode.POLICY_VIOLATION, "flooding")
            return
        for frame in frames:
            if frame.opcode is BINARY and frame.fin and self.open and self.receiver:
                self.receiver.receive(bytes(frame.data), False)
            elif frame.opcode in (TEXT, BINARY, CONT):
                self._assemble(frame)
        if writes := self._protocol.data_to_send():
            self._write_control(writes)

    def _assemble(self, frame: Frame) -> None:
        if first := self._fragments:
            frame = Frame(first.opcode, b"".join((first.data, frame.data)), frame.fin)
        self._fragments = None if frame.fin else frame
        if not (frame.fin and self.open and self.receiver):
            return
        data, text = bytes(frame.data), frame.opcode is TEXT
        try:
            if text:
                data.decode()
        except UnicodeDecodeError:
            self.drop(CloseCode.INVALID_DATA, "a text frame is not UTF-8")
        else:
            self.receiver.receive(data, text)

    def _write_control(self, writes: list[bytes]) -> None:
        """Write what `websockets` has to say: pings, pongs and the closing handshake."""
        for data in writes:
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:  # closing with input unread would reset the socket, and lose the close frame
                self._transport.write_eof()
        if self.open and self._protocol.close_expected():
            self.set_timer(CLOSE_SECONDS, self.abort)
            self.open = False

    def set_timer(self, seconds: float, ring: Callable[[], None]) -> None:
        """A link always has one timer, so that it is never left open unwatched."""
        if self.open:
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(seconds, ring)

    def probe(self) -> None:
        """Ping, or give up if nothing has come since the last ping."""
        if self._pinged:
            self.abort()
        elif self.open:
            self._pinged = True
            self._protocol.send_ping(b"")
            self._write_control(self._protocol.data_to_send())

    def say_goodbye(self, code: CloseCode, reason: str) -> None:
        """Start the closing handshake, unless it has begun. Later messages are ignored."""
        if self.open:
            self.send()
            if self._protocol.state is protocol.OPEN:
                self._protocol.send_close(code, reason)
            self._write_control(self._protocol.data_to_send())

    def drop(self, code: CloseCode, reason: str) -> None:
        """Close without reading any more: the peer may not be listening."""
        self.say_goodbye(code, reason)
        self.hold()
        asyncio.get_running_loop().call_later(0.1, self.abort)

    def abort(self) -> None:
        self.open = False
        self._transport.abort()

    def connection_lost(self) -> None:
        self.open, self._posted, self._unread = False, None, b""
        if self._timer:
            self._timer.cancel()
        self._protocol.parser.close()  # it refers back to its protocol, and cycles are freed late
        receiver, self.receiver = self.receiver, None
        if receiver:
            receiver.closed()
