"""Everyone who plays and watches, starting a new match as each one ends."""

import asyncio
from collections.abc import Coroutine, Sequence
from math import ceil
from typing import Any

from benchmarks.faults.party import Party
from benchmarks.faults.plan import Kind, Plan
from benchmarks.faults.player import Player
from benchmarks.faults.record import Record
from benchmarks.faults.witness import Witness

SPARE = 1.1
"""Pairs of players for each match wanted, since some are always between two matches."""
QUICK_MODES = ("swap", "duel")
GAMES: Sequence[dict[str, Any]] = (
    {"mode": "duel"},
    {"mode": "blocks", "garbage": True, "hold": True, "width": 5, "target": 0},
    {"target": 1500},
    {"mode": "duel", "handicap": 3},  # which ends soon, by knockout
    {"target": 0},
)
"""What the pairs play in the rooms that they create. A narrow well sends garbage soon."""


class Crowd:
    """Half of the pairs queue for quick matches, and half meet in rooms that they create."""

    def __init__(
        self, plan: Plan, urls: Sequence[str], record: Record, group: asyncio.TaskGroup
    ) -> None:
        self._plan = plan
        self._urls = urls
        self._record = record
        self._group = group
        self._closing = asyncio.Event()
        self._players: list[Player] = []
        self._tasks: set[asyncio.Task[None]] = set()

    async def arrive(self) -> None:
        self._start(self._send_spectators())
        for number in range(self._plan.events):
            self._start(Party(number, self._urls, self._record, self._plan).hold(self._closing))
        for pair in range(ceil(self._plan.matches * SPARE)):
            one, other = self._new_player(), self._new_player()
            if pair % 2:
                mode = QUICK_MODES[pair // 2 % len(QUICK_MODES)]
                self._start(self._play_quick(one, mode))
                self._start(self._play_quick(other, mode))
            else:
                self._start(self._play_created(one, other, GAMES[pair // 2 % len(GAMES)]))
            await asyncio.sleep(0.01)

    def node_dies(self, url: str, kind: Kind) -> None:
        for player in self._players:
            player.node_dies(url, kind)

    async def go_home(self, seconds: float) -> None:
        """Start no more matches, and wait for the live ones. Whoever is stuck is then cancelled."""
        self._closing.set()
        await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()

    @property
    def tokens(self) -> list[str]:
        return [player.token for player in self._players if player.token]

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._group.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _new_player(self) -> Player:
        name = f"player {len(self._players)}"
        self._players.append(Player(name, self._urls, self._record, self._plan, self._closing))
        return self._players[-1]

    async def _play_quick(self, player: Player, mode: str) -> None:
        while not self._closing.is_set():
            await player.enter("queue", mode=mode)
            await player.play()

    async def _play_created(self, host: Player, guest: Player, game: dict[str, Any]) -> None:
        async def join(code: str) -> None:
            await guest.enter("join", room=code)
            await guest.play()

        while not self._closing.is_set():
            settings = game | {
                "seconds": ceil(self._plan.match_seconds * host.random.uniform(0.25, 1)),
                "pace_ms": host.random.choice([0, 250]),
            }
            await host.enter("create", settings=settings)
            await asyncio.gather(join(host.room["room"]), host.play())

    async def _send_spectators(self) -> None:
        watched: set[str] = set()
        while not self._closing.is_set():
            for code in self._record.live - watched:
                watched.add(code)
                self._start(self._watch(code))
            await asyncio.sleep(0.05)

    async def _watch(self, code: str) -> None:
        spectator = Witness(f"spectator {code}", self._urls, self._record, self._plan.seed)
        await spectator.enter("watch", room=code)
        await spectator.follow()
