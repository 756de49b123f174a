"""One run: plan the matches, seat everyone, play, and leave."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from time import perf_counter
from typing import TypeVar

from gemrace.client.bench.line import ANSWER_SECONDS, Failure, Line, framed
from gemrace.client.bench.load import Load
from gemrace.client.bench.plans import distinct_matches, plan
from gemrace.client.bench.player import Player
from gemrace.client.bench.tally import Report, Tally
from gemrace.client.bench.target import Target

AT_ONCE = 50
TICK_SECONDS = 0.001

Item = TypeVar("Item")


class Run:
    """`show` is told of progress, and `on_edge` is called as the window opens and as it closes."""

    def __init__(
        self,
        target: Target,
        load: Load,
        show: Callable[[str], None] = lambda text: None,
        on_edge: Callable[[], None] = lambda: None,
    ) -> None:
        self._target = target
        self._load = load
        self._show = show
        self._tally = Tally(load, on_edge)
        self._players: list[Player] = []
        self._rooms: dict[str, Line] = {}  # the line of each one's host
        self._progress = (-1, 0.0)  # a count of answers, and when it was first seen

    async def measure(self, *, resign: bool = True) -> Report:
        """If anyone is refused a place, that is the report's error and no move is played."""
        gc.disable()
        try:
            try:
                await self._seat_everyone()
            except Failure as refusal:
                self._tally.fail(refusal.code)
            else:
                await asyncio.sleep(self._target.countdown)
                await self._play()
            report = self._tally.close()
            if resign and "unanswered" not in report.errors:
                await self._each("Ending matches", list(self._rooms.values()), self._end)
            return report
        finally:
            gc.enable()
            for line in self._target.lines:
                line.close()

    async def _seat_everyone(self) -> None:
        load, target, tally = self._load, self._target, self._tally
        matches, scripts = distinct_matches(load), {}
        for match in range(matches):
            self._show(f"Planning matches: {match} of {matches}")
            for seat in (0, 1):
                moves, scores = plan(match, seat, load.length)
                frames = [framed(target.move(n, move)) for n, move in enumerate(moves)]
                scripts[match, seat] = frames, scores

        async def start(room: int) -> None:
            code, *lines = await target.start(room % matches)
            self._rooms[code] = lines[0]
            for seat, line in enumerate(lines):
                frames, scores = scripts[room % matches, seat]
                self._players.append(Player(line, seat, frames, scores, target.read, tally))

        async def watch(code: str) -> None:
            line = await target.watch(code)
            line.heard, line.lost = tally.see, tally.fail

        await self._each("Starting matches", range(load.rooms), start)
        await self._each("Seating spectators", list(self._rooms) * load.spectators, watch)

    async def _play(self) -> None:
        """At a set rate, moves are spread evenly and sent whether or not the last was answered."""
        load, tally = self._load, self._tally
        # Opponents move half a period apart, so that their moves are not stored and sent as one.
        players = self._players[::2] + self._players[1::2]
        total = load.length * len(players) if load.rate else 0
        gap = 1 / (load.rate * len(players)) if load.rate else 0
        turn, start = 0, perf_counter()
        now = shown = start
        if not load.rate:
            for player in players:
                player.move(perf_counter())
        while (turn < total or (tally.pending and not load.rate)) and (
            load.moves or now < tally.opened + load.seconds
        ):
            while turn < total and (due := start + turn * gap) <= now:
                players[turn % len(players)].move(due)
                turn += 1
            wake = now + TICK_SECONDS
            await asyncio.sleep(TICK_SECONDS)
            now = perf_counter()
            if now >= tally.opened:
                tally.lags.append(max(0, now - wake))
            if now >= shown + 0.5:
                shown, errors = now, tally.errors.total()
                self._show(f"Playing: {now - start:.0f} s, {tally.answered} moves, {errors} errors")
                if self._stalled(now):
                    break
        for player in players:
            player.eager = False
        while tally.pending and not self._stalled(perf_counter()):  # noqa: ASYNC110
            await asyncio.sleep(TICK_SECONDS)
        for player in players:
            player.give_up()

    def _stalled(self, now: float) -> bool:
        """Whether no player is left, or none of those who wait has been answered for too long."""
        tally = self._tally
        if not tally.pending or tally.answered != self._progress[0]:
            self._progress = tally.answered, now
        return now > self._progress[1] + ANSWER_SECONDS or all(p.failed for p in self._players)

    async def _end(self, host: Line) -> None:
        with suppress(Failure):
            await self._target.end(host)

    async def _each(
        self, doing: str, items: Sequence[Item], act: Callable[[Item], Awaitable[None]]
    ) -> None:
        """Act on a few items at a time. The first failure is raised once the others have ended."""
        waiting = enumerate(items)
        failures: list[Exception] = []

        async def work() -> None:
            for number, item in waiting:
                if failures:
                    return
                self._show(f"{doing}: {number} of {len(items)}")
                try:
                    await act(item)
                except (Failure, ConnectionError) as failure:
                    failures.append(failure)

        await asyncio.gather(*(work() for _ in range(AT_ONCE)))
        if failures:
            raise failures[0]
