"""A client of the protocol, for bots, scripts and tests."""

import json
from collections.abc import Callable
from time import monotonic
from typing import Any, Literal, Self
from urllib.parse import urlsplit, urlunsplit

import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from gemrace.net.wire import JSON, MSGPACK
from gemrace_core.refusals import Refused

Message = dict[str, Any]

_ANSWERS = {
    "hello": "welcome",
    "ping": "pong",
    "move": "moved",
    "resign": "ended",
    "leave": "left",
    "report": "reported",
    "forget": "forgotten",
    **dict.fromkeys(("create", "join", "watch", "queue", "rematch"), "room"),
    **dict.fromkeys(("ready", "kick", "add_bot"), "room"),
    **dict.fromkeys(("create_event", "join_event", "watch_event", "start_event"), "event"),
    **dict.fromkeys(("change_event", "end_event", "repeat_event", "sit_out"), "event"),
    **dict.fromkeys(("remove_player", "rename_player"), "event"),
    "leave_event": "left_event",
}
_WAYS_BACK = {
    "join_event": "join_event",
    **dict.fromkeys(("watch_event", "create_event", "repeat_event"), "watch_event"),
}


class Client:
    """One player's connection, used with `async with`. Messages are plain dictionaries.

    Whatever is received is first folded into `room`, which has the fields of the `room` message
    and is empty outside a room. `event` is likewise the latest `event` message.
    A lost connection raises `ConnectionError`; `connect` mends it.
    """

    _socket: ClientConnection

    def __init__(
        self,
        url: str,
        name: str | None = None,
        *,
        token: str | None = None,
        jwt: str | None = None,
        encoding: Literal["msgpack", "json"] = "msgpack",
        presence: bool = False,
        bot: bool = False,
    ) -> None:
        self.url = url
        self.name = name
        self.token = token
        self.jwt = jwt
        self.player: str | None = None
        self.room: Message = {}
        self.event: Message = {}
        self._ways_back: dict[str, str] = {}  # each request that made it follow an event, and which
        self._binary = encoding == "msgpack"
        self._presence = presence
        self._bot = bot
        self._offset = 0.0

    async def __aenter__(self) -> Self:
        await self.connect()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def connect(self) -> None:
        """Connect and say hello, then return to the event and the room that it was in, if any."""
        await self.close()
        address = socket_url(self.url)
        try:
            self._socket = await connect(
                address,
                subprotocols=[MSGPACK if self._binary else JSON],
                compression=None,
                close_timeout=1,
                max_queue=None,
            )
        except (OSError, ValueError, WebSocketException) as error:
            raise ConnectionError(f"cannot connect to {self.url}: {error}") from error
        try:
            welcome = await self.request(
                "hello",
                name=self.name,
                token=self.token,
                jwt=self.jwt,
                presence=self._presence,
                bot=self._bot,
            )
            self.player, self.name, self.token = (
                welcome["player"],
                welcome["name"],
                welcome["token"],
            )
            if self.event:
                await self._return_to_event()
            if self.room:
                kind = "watch" if self.room["seat"] is None else "join"
                await self.request(kind, room=self.room["room"])
        except (Refused, ConnectionError):
            await self.close()
            raise

    async def _return_to_event(self) -> None:
        """As a player, a watcher or both, as it was. The event may have moved on without it."""
        code = self.event["event"]
        kinds = [kind for kind, followed in self._ways_back.items() if followed == code]
        try:
            for kind in kinds or ["join_event" if self.event["you"] else "watch_event"]:
                await self.request(kind, event=code)
        except Refused as refusal:
            if refusal.code == "removed":
                self._ways_back.clear()
                await self.request("watch_event", event=code)
            elif refusal.code == "no_such_event":
                self.event = {}
            else:
                raise

    async def close(self) -> None:
        if hasattr(self, "_socket"):
            await self._socket.close()

    def now(self) -> int:
        """The server's time in Unix milliseconds; behind by the delay of the link, never ahead."""
        return int(monotonic() * 1000 + self._offset)

    async def send(self, kind: str, /, **fields: Any) -> None:
        """Send a message without waiting for its answer."""
        message = {"type": kind, **fields}
        try:
            await self._socket.send(msgpack.packb(message) if self._binary else json.dumps(message))
        except ConnectionClosed as error:
            raise ConnectionError(f"the connection has closed: {error}") from error

    async def receive(self, *kinds: str) -> Message:
        """The next message, or the next of one of these types."""
        while True:
            try:
                frame = await self._socket.recv()
            except ConnectionClosed as error:
                raise ConnectionError(f"the connection has closed: {error}") from error
            try:
                message: Message = (
                    json.loads(frame) if isinstance(frame, str) else msgpack.unpackb(frame)
                )
                self._fold(message)
            except (ValueError, LookupError, TypeError) as error:
                raise ConnectionError(
                    f"{self.url} does not speak the protocol of gemrace"
                ) from error
            if not kinds or message["type"] in kinds:
                return message

    async def request(self, kind: str, /, **fields: Any) -> Message:
        """Send a message and return its answer, or raise `Refused`."""
        answer = _ANSWERS.get(kind, kind)
        await self.send(kind, **fields)
        if answer in ("room", "event"):
            await self._pong_or_error(kind)
            if kind in _WAYS_BACK and self.event:
                self._ways_back[_WAYS_BACK[kind]] = self.event["event"]
            return self.room if answer == "room" else self.event
        while True:
            message = await self.receive(answer, "error")
            _raise_if_refused(message, kind)
            if message["type"] == answer and (
                kind not in ("move", "emote") or message["seat"] == self.room["seat"]
            ):
                return message

    async def _pong_or_error(self, kind: str) -> None:
        """`room` and `event` also come unasked. Answers keep their order, so a pong ends them."""
        await self.send("ping")
        seen = [await self.receive()]
        while seen[-1]["type"] != "pong" and seen[-1].get("re") != "ping":
            seen.append(await self.receive())
        for message in seen:
            _raise_if_refused(message, kind)

    async def until(self, holds: Callable[[Message], object]) -> Message:
        """Receive until the room passes a test, and return it."""
        while not (self.room and holds(self.room)):
            await self.receive()
        return self.room

    def _fold(self, message: Message) -> None:
        kind, room = message["type"], self.room
        if kind in ("welcome", "pong"):
            self._offset = message["now"] - monotonic() * 1000
        if kind == "room":
            self.room = message
        elif kind == "forgotten":  # so that `connect` does not bring the name back
            self.name, self.token, self.room, self.event = None, None, {}, {}
        elif kind == "left":
            self.room = {}
        elif kind == "event":
            self.event = message
        elif kind == "left_event":
            self.event, self._ways_back = {}, {}
        elif "v" in message and room:
            self.room = room = {**room, "v": message["v"]}
            if kind == "moved":
                players = room["players"] = list(room["players"])
                shown = ("score", "board", "over", "ready_t", "pieces", "held", "goals", "ice")
                players[message["seat"]] = {
                    **players[message["seat"]],
                    **{name: message[name] for name in shown if name in message},
                    "moves": message["n"] + 1,
                }
                room.update(
                    {key: message[key] for key in ("incoming", "waiting") if key in message}
                )
            elif kind == "ended":
                room.update(phase="ended", result=message, series=message.get("series"))
            elif kind == "rematch":
                room["rematch"] = message


def _raise_if_refused(message: Message, kind: str) -> None:
    if message["type"] == "error" and message["re"] == kind:
        cell = (message["row"], message["column"]) if "row" in message else None
        cause, setting = message.get("cause"), message.get("setting")
        raise Refused(message["code"], message["message"], cell, cause, setting)


def socket_url(url: str) -> str:
    """The websocket's address, from the page's or its own. Else `ConnectionError`."""
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        if not parts.hostname or parts.port == 0:  # reading the port checks it
            raise ValueError("it names no host and port")
    except ValueError as error:
        raise ConnectionError(f"cannot connect to {url}: {error}") from error
    scheme = {"http": "ws", "https": "wss"}.get(parts.scheme, parts.scheme)
    path = parts.path.removesuffix("index.html").rstrip("/")
    return urlunsplit((scheme, parts.netloc, path.removesuffix("/ws") + "/ws", "", ""))
