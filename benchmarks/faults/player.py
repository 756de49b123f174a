"""A witness in a seat: it gets ready, moves, resigns, and times its outages."""

import asyncio
from collections.abc import Sequence
from math import inf
from time import monotonic
from typing import Any

from benchmarks.faults.plan import Kind, Plan
from benchmarks.faults.record import Outage, Record
from benchmarks.faults.witness import PING_SECONDS, Witness
from gemrace.client import Message
from gemrace_core import Move
from gemrace_core.bots import BOTS
from gemrace_core.modes import parse_settings
from gemrace_core.modes.blocks import HOLD

RETRY_SECONDS = 0.25
HOLD_SHARE = 0.03
PATIENT_SHARE = 0.2
"""The players of a quick match who would play it to its end."""


class Player(Witness):
    def __init__(
        self, name: str, urls: Sequence[str], record: Record, plan: Plan, closing: asyncio.Event
    ) -> None:
        super().__init__(name, urls, record, plan.seed)
        self._plan = plan
        self._closing = closing
        self._asked: object = None  # stands for the last request, so that it is sent only once
        self._due = 0.0
        self._resigns_at = inf  # ms into a quick match
        self._outages: list[tuple[Outage, int]] = []  # each with the connection that it struck

    async def play(self) -> None:
        patient = self.random.random() < PATIENT_SHARE
        share = self.random.uniform(0.25, 1)
        self._resigns_at = inf if patient else share * self._plan.match_seconds * 1000
        await self.follow()
        self._outages.clear()
        self.url = self.random.choice(self._urls)  # or a node that was restarted would stay empty

    def node_dies(self, url: str, kind: Kind) -> None:
        if self.connected and self.url == url and self.room.get("phase") == "playing":
            outage = Outage(kind, monotonic())
            self.record.outages.append(outage)
            self._outages.append((outage, len(self.connections)))

    def stays(self) -> bool:
        return self.room["phase"] == "playing" or not self._closing.is_set()

    async def act(self) -> float:
        room = self.room
        me = room["players"][room["seat"]]
        if (wait := self._due - monotonic()) > 0:
            return wait
        if room["phase"] == "waiting":
            if all(room["players"]) and not me["ready"]:
                await self._ask(room["v"], "ready")
            return PING_SECONDS
        t = self.now() - room["starts_at"]
        if room["quick"] and (t > self._resigns_at or self._closing.is_set()):
            await self._ask(None, "resign")
        elif t < me["ready_t"]:
            return float(me["ready_t"] - t) / 1000
        elif not me["over"] and self._asked != self._mark(me["moves"], "move"):
            move = self._choose(me)
            self.record.sent[room["room"], room["seat"], me["moves"]].append(move)
            self._due = monotonic() + self._plan.think_seconds * self.random.uniform(0.5, 1)
            await self._ask(me["moves"], "move", n=me["moves"], move=move)
        return PING_SECONDS

    def _choose(self, me: Message) -> Move:
        """Random moves would hardly ever attack."""
        game = parse_settings(self.room["settings"]).position(me["board"], me.get("pieces"))
        if "held" in me and self.random.random() < HOLD_SHARE:
            return HOLD
        if "incoming" in self.room:
            return BOTS["medium"].choose(game, str(self.random.random()))
        return self.random.choice(game.moves())

    def notice(self, message: Message) -> None:
        if message["type"] == "moved" and message["seat"] == self.room.get("seat"):
            self._resume()
        elif message["type"] == "error":
            self._asked, self._due = None, monotonic() + RETRY_SECONDS
            if message["code"] == "unavailable" and self.random.random() < 0.25:
                raise ConnectionError("this player tries another node")

    def _resume(self) -> None:
        """What a dying node had already sent may still arrive, and that is not play resuming."""
        for struck in list(self._outages):
            outage, connection = struck
            if connection < len(self.connections):
                outage.resumed = monotonic()
                self._outages.remove(struck)

    def _mark(self, occasion: object, kind: str) -> object:
        return len(self.connections), self.room["room"], kind, occasion

    async def _ask(self, occasion: object, kind: str, /, **fields: Any) -> None:
        if self._asked != (mark := self._mark(occasion, kind)):
            self._asked = mark
            await self.send(kind, **fields)
