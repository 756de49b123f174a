"""Messages to and from frames, in MessagePack and in JSON."""

from typing import get_args

import msgspec
from msgspec import UNSET, UnsetType
from websockets.frames import BINARY, TEXT, Frame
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


def frame(message: Message, binary: bool) -> bytes:
    """A whole websocket frame. A server masks nothing, so any number of clients can share it."""
    if binary:
        return Frame(BINARY, _to_msgpack(message)).serialize(mask=False)
    return Frame(TEXT, _to_json(message)).serialize(mask=False)


class Frames(dict[bool, bytes]):
    """Some messages as bytes for one write, in each encoding that is asked for: True is binary."""

    __slots__ = ("_messages",)

    def __init__(self, *messages: Message) -> None:
        self._messages = messages

    def __missing__(self, binary: bool) -> bytes:
        made = b""
        for message in self._messages:
            made += frame(message, binary)
        self[binary] = made
        return made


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
    row, column = refusal.cell or (UNSET, UNSET)
    cause, setting = refusal.cause or UNSET, refusal.setting or UNSET
    kind = str(request.__struct_config__.tag)
    return Error(refusal.code, refusal.message, kind, n, row, column, cause, setting)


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
