"""Events that run during the faults: a host who comes and goes, and guests who are led."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from benchmarks.faults.plan import Plan
from benchmarks.faults.player import Player
from benchmarks.faults.record import Record
from benchmarks.faults.witness import PING_SECONDS, Witness
from gemrace.client import Message

GUESTS = 7  # odd, so that the bot plays too
ARENA_MATCHES = 5
"""The host ends an arena after about so many matches each."""


class Guest(Witness):
    """It follows the event on one connection, and plays on another, so each fails by itself."""

    def __init__(self, name: str, urls: Sequence[str], record: Record, plan: Plan) -> None:
        super().__init__(name, urls, record, plan.seed)
        self._seat = Player(f"{name} at a table", urls, record, plan, asyncio.Event())

    async def join(self, code: str) -> None:
        self.event = {}
        await self.enter("join_event", event=code)
        self._seat.token = self.token

    async def attend(self) -> None:
        """Go to each room that the event names, until it ends."""
        played = None
        while (event := self.event) and event["phase"] != "ended":
            if event["room"] not in (None, played):
                await self._seat.enter("join", room=(played := event["room"]))
                await self._seat.play()
            try:
                if event["you"]["status"] == "absent":
                    await self.send("join_event", event=event["event"])
                    await asyncio.sleep(0.1)
                await self._listen(PING_SECONDS)
            except ConnectionError:
                await self._turn_to_another_node()
                await self.join(event["event"])
        self.hang_up()

    def _fold(self, message: Message) -> None:
        super()._fold(message)
        if message["type"] == "event":
            told = self.record.told.setdefault(message["event"], {})
            told.setdefault(message["you"]["player"], []).append(message)


class Party:
    """One host, with the same guests for one event after another."""

    def __init__(self, number: int, urls: Sequence[str], record: Record, plan: Plan) -> None:
        self._host = Witness(f"host {number}", urls, record, plan.seed)
        self._guests = [Guest(f"guest {number}.{n}", urls, record, plan) for n in range(GUESTS)]
        self._arena = number % 2 == 1
        self._seconds = max(2, plan.match_seconds // 4)

    async def hold(self, closing: asyncio.Event) -> None:
        while not closing.is_set():
            await self._as_host("create_event", **self._fields())
            code = self._host.event["event"]
            await asyncio.gather(*(guest.join(code) for guest in self._guests))
            await self._as_host("start_event")
            attending = [guest.attend() for guest in self._guests]
            await asyncio.gather(*attending, *([self._end(closing)] if self._arena else []))

    def _fields(self) -> dict[str, Any]:
        mode = self._host.random.choice(["swap", "duel"])
        fields = {"settings": {"mode": mode, "seconds": self._seconds}, "break_seconds": 0}
        if self._arena:
            return fields | {"format": "arena", "minutes": 10}
        return fields | {"format": "rounds", "rounds": 2}

    async def _end(self, closing: asyncio.Event) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(closing.wait(), ARENA_MATCHES * self._seconds)
        await self._as_host("end_event")

    async def _as_host(self, kind: str, /, **fields: Any) -> None:
        """The host is connected only for as long as a request takes."""
        await self._host.enter(kind, **fields)
        self._host.hang_up()
