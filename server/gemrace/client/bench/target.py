"""What is said to a server to start a match and to move in it."""

from collections.abc import Callable
from typing import Any

import msgspec

from gemrace.client import Message, socket_url
from gemrace.client.bench.line import Failure, Line
from gemrace.client.bench.plans import SETTINGS, seed_of
from gemrace_core import Move


class Answer(msgspec.Struct, gc=False):
    """The fields of `moved` and `error` that are looked at. The rest is skipped unread."""

    type: str = "moved"
    seat: int | None = None
    n: int = -1
    score: int = -1
    code: str = ""


class Target:
    """A gemrace server. To measure another kind of server, replace `read`, `move` and `start`."""

    def __init__(self, url: str, guests_url: str | None = None, presence: bool = False) -> None:
        self.url = url
        self._guests_url = guests_url or url  # another node, for the second player of each room
        self._presence = presence
        self.read: Callable[[bytes], Answer] = msgspec.msgpack.Decoder(Answer).decode
        self.lines: list[Line] = []  # all that were opened
        self.countdown = 0.0  # seconds until every match has started

    def move(self, n: int, move: Move) -> bytes:
        return msgspec.msgpack.encode({"type": "move", "n": n, "move": move})

    async def start(self, match: int) -> tuple[str, Line, Line]:
        """Start a match, and give its room and the line of each seat."""
        host, guest = await self._greet(self.url), await self._greet(self._guests_url)
        code = (await _ask(host, "create", "room", seed=seed_of(match), settings=SETTINGS))["room"]
        await _ask(guest, "join", "room", room=code)
        for line in (host, guest):
            line.send(msgspec.msgpack.encode({"type": "ready"}))
        for line in (host, guest):
            while (room := await _next(line, "room"))["phase"] == "waiting":
                pass
        self.countdown = max(self.countdown, (room["starts_at"] - room["now"]) / 1000)
        return code, host, guest

    async def watch(self, code: str) -> Line:
        line = await self._greet(self.url)
        await _ask(line, "watch", "room", room=code)
        return line

    async def end(self, host: Line) -> None:
        """End a match, which would otherwise run for an hour."""
        host.take_back()
        await _ask(host, "resign", "ended")

    async def _greet(self, url: str) -> Line:
        line = await Line.open(socket_url(url))
        self.lines.append(line)
        await _ask(line, "hello", "welcome", presence=self._presence)
        return line


async def _ask(line: Line, kind: str, answer: str, /, **fields: Any) -> Message:
    line.send(msgspec.msgpack.encode({"type": kind, **fields}))
    return await _next(line, answer)


async def _next(line: Line, kind: str) -> Message:
    while True:
        try:
            message: Message = msgspec.msgpack.decode(await line.receive(), type=dict)
        except msgspec.DecodeError:
            raise ConnectionError("the server does not speak the protocol of gemrace") from None
        if message.get("type") == "error":
            raise Failure(message["code"], message["message"])
        if message.get("type") == kind:
            return message
