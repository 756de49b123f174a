"""A client that writes down what it sees, and moves to another node when its own fails."""

import asyncio
from collections.abc import Sequence
from random import Random
from time import monotonic
from typing import Any

from benchmarks.faults.record import Record
from gemrace.client import Client, Message
from gemrace_core import Refused

JITTER_SECONDS = (0.05, 0.5)
PING_SECONDS = 1
SILENCE_SECONDS = 2
UNRECORDED = ("steps", "board", "settings")


class Witness(Client):
    """By itself it is a spectator."""

    def __init__(self, name: str, urls: Sequence[str], record: Record, seed: int) -> None:
        self.random = Random(f"{seed}/{name}")
        super().__init__(self.random.choice(urls), name)
        self.record = record
        self.connections = record.seen.setdefault(name, [])
        self.connected = False
        self._urls = urls
        self._heard = self._pinged = 0.0

    async def enter(self, kind: str, /, **fields: Any) -> None:
        """Go into a room by a new connection. `room` stays empty if that is refused for good."""
        self.room = {}
        while True:
            try:
                self.hang_up()
                self.connections.append([])
                async with asyncio.timeout(SILENCE_SECONDS):
                    await self.connect()
                    await self.request(kind, **fields)
            except (ConnectionError, TimeoutError):
                pass
            except Refused as refusal:
                if refusal.code != "unavailable":
                    return
            else:
                self.connected = True
                return
            self.room = {}
            await self._turn_to_another_node()

    async def follow(self) -> None:
        """Stay until the match ends, the seat is lost or `stays` says no more."""
        while self.room and self.room["phase"] != "ended" and self.stays():
            try:
                await self._listen(await self.act())
            except ConnectionError:
                kind, code = "watch" if self.room["seat"] is None else "join", self.room["room"]
                self.hang_up()
                await self._turn_to_another_node()
                await self.enter(kind, room=code)
        self.hang_up()

    def stays(self) -> bool:
        return True

    async def act(self) -> float:
        """Send what is due, and return the seconds until something else may be."""
        return PING_SECONDS

    def notice(self, message: Message) -> None:
        """Called with each message that comes while following. May raise `ConnectionError`."""

    def hang_up(self) -> None:
        """Drop the connection without the closing handshake, which a paused node never answers."""
        self.connected = False
        if hasattr(self, "_socket"):
            self._socket.transport.abort()

    async def _turn_to_another_node(self) -> None:
        self.url = self.random.choice([url for url in self._urls if url != self.url] or self._urls)
        await asyncio.sleep(self.random.uniform(*JITTER_SECONDS))

    async def _listen(self, seconds: float) -> None:
        now = monotonic()
        if self._pinged <= self._heard <= now - PING_SECONDS:
            self._pinged = now
            await self.send("ping")
        asked = self._pinged > self._heard
        limit = self._heard + (SILENCE_SECONDS if asked else PING_SECONDS)
        try:
            async with asyncio.timeout(max(min(seconds, limit - now), 0.002)):
                message = await self.receive()
        except TimeoutError:
            if asked and monotonic() >= limit:
                raise ConnectionError("the node is silent") from None
        else:
            self.notice(message)

    def _fold(self, message: Message) -> None:
        super()._fold(message)
        self._heard = monotonic()
        record = self.record
        if message["type"] == "error":
            record.refusals[message["code"]] += 1
        if "v" not in message:
            return
        code = self.room.get("room", "")
        kept = {name: value for name, value in message.items() if name not in UNRECORDED}
        self.connections[-1].append(kept | {"room": code})
        if message["type"] == "room" and message["starts_at"] and code not in record.matches:
            record.matches[code] = message
            record.live.add(code)
        if self.room.get("phase") == "ended":
            record.live.discard(code)
