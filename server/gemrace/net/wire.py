"""Messages to and from frames, in MessagePack and in JSON."""

from struct import pack
from typing import get_args

import msgspec
from msgspec import UNSET, UnsetType
from websockets.typing import Subprotocol

from gemrace_core.numbers import with_integers
from gemrace_core.protocol import requests
from gemrace_core.protocol.messages import Error, Message
from gemrace_core.protocol.requests import Request
from gemrace_core.refusals import Refused

MSGPACK = Subprotocol("gemrace.v1.msgpack")
JSON = Subprotocol("gemrace.v1.json")

_TYPES = frozenset(kind.__struct_config__.tag for kind in get_args(Request))
_from_msgpack = msgspec.msgpack.Decoder(Request).decode
_from_json = msgspec.json.Decoder(Request).decode
_to_msgpack = msgspec.msgpack.Encoder().encode
_to_json = msgspec.json.Encoder().encode
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError, TypeError, OverflowError)


class Parcel:
    """A message that is encoded at most once for each encoding, however many receive it."""

    __slots__ = ("_binary", "_message", "_text")

    def __init__(self, message: Message) -> None:
        self._message = message
        self._binary = self._text = b""

    def frame(self, binary: bool) -> bytes:
        if binary:
            if not self._binary:
                self._binary = _frame(0x82, _to_msgpack(self._message))
            return self._binary
        if not self._text:
            self._text = _frame(0x81, _to_json(self._message))
        return self._text


def _frame(kind: int, payload: bytes) -> bytes:
    """A whole, unmasked websocket frame (RFC 6455, section 5.2)."""
    length = len(payload)
    if length < 126:
        return bytes((kind, length)) + payload
    if length < 1 << 16:
        return pack("!BBH", kind, 126, length) + payload
    return pack("!BBQ", kind, 127, length) + payload


def decode(data: bytes, binary: bool) -> Request | Error:
    """The request in a frame, or the `bad_message` that answers it."""
    try:
        request: Request = _from_msgpack(data) if binary else _from_json(data)
    except _UNREADABLE:
        return _decode_leniently(data, binary)
    return request


def error_for(request: Request | Error, refusal: Refused) -> Error:
    """The error that refuses a request, or a frame that was not one."""
    if isinstance(request, Error):
        return Error(refusal.code, refusal.message, request.re, request.n)
    n = _echo(request.n) if isinstance(request, requests.Move) else UNSET
    return Error(refusal.code, refusal.message, str(request.__struct_config__.tag), n)


def _decode_leniently(data: bytes, binary: bool) -> Request | Error:
    """The slow way, which takes `27.0` for 27 and can say what is wrong."""
    try:
        fields = with_integers((msgspec.msgpack if binary else msgspec.json).decode(data))
    except _UNREADABLE:
        encoding = "MessagePack" if binary else "JSON"
        return Error("bad_message", f"The frame cannot be read as {encoding}.", None)
    kind = fields.get("type") if isinstance(fields, dict) else None
    if not isinstance(kind, str):
        return Error("bad_message", "A message is a map with a type.", None)
    if kind not in _TYPES:
        return Error("bad_message", f"There is no message type {kind[:40]!r}.", kind[:40])
    try:
        request: Request = msgspec.convert(fields, Request)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`", "").replace("$.", "")
        n = _echo(fields.get("n")) if kind == "move" else UNSET
        return Error("bad_message", f"The {kind} message is malformed. {cause}.", kind, n)
    return request


def _echo(n: object) -> int | UnsetType:
    """A move's number, if both encodings can carry it back."""
    return n if type(n) is int and abs(n) < 2**63 else UNSET
