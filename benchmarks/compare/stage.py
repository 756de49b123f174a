"""One trial: a fresh server on loopback, a load on it, and what that cost."""

import subprocess
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from signal import SIGINT
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TypeVar

import click

from benchmarks.compare import colyseus, floor
from benchmarks.compare.usage import cpu_seconds, resident_kib
from gemrace.client.bench.load import Load
from gemrace.client.bench.run import Run
from gemrace.client.bench.tally import Report
from gemrace.client.bench.target import Target
from tests.processes import Process, RedisProcess, ServerProcess, free_port

SQLITE, REDIS, COLYSEUS, FLOOR = "SQLite", "Redis", "Colyseus", "bare websockets"

Turn = TypeVar("Turn")


class TrialFailed(Exception):
    """A trial had errors, so its figures would mean nothing."""


@dataclass(frozen=True)
class Trial:
    report: Report
    cpu_us: float  # for a move, with Redis's
    kib: float  # for a player: how much the server grew from empty to the end of the window
    restart_ms: float

    @property
    def p99_ms(self) -> float:
        return self.report.p99_ms or 0


@dataclass
class Stage:
    """The options of one round."""

    number: int
    stores: Sequence[str]
    peers: bool
    quick: bool
    stretch: float  # a factor on every warm-up and window
    profile: Path | None
    profiles: Iterator[int] = field(default_factory=lambda: count(1))
    paced: dict[str, Trial] = field(default_factory=dict)  # two rows read this run

    def turns(self, *turns: Turn) -> Sequence[Turn]:
        """Every other round goes backwards, so that a drifting machine favours nobody."""
        return turns[::-1] if self.number % 2 else turns

    def size(self, full: int) -> int:
        return max(1, full // 10) if self.quick else full

    def load(
        self, rooms: int, rate: float, warmup: float, seconds: float, spectators: int = 0
    ) -> Load:
        warmup, seconds = warmup * self.stretch, seconds * self.stretch
        return Load(rooms=rooms, spectators=spectators, rate=rate, warmup=warmup, seconds=seconds)

    async def each(self, load: Load, *peers: str) -> dict[str, Trial]:
        """The same load on each store and each peer."""
        names = self.turns(*self.stores, *(peers if self.peers else ()))
        return {name: await self.trial(name, load) for name in names}

    async def trial(
        self,
        name: str,
        load: Load,
        *,
        fill: Callable[[str], Awaitable[None]] | None = None,
        restart: bool = False,
        may_fail: bool = False,
    ) -> Trial:
        """`fill` is given the empty store. `restart` times a start on the store as it is left."""
        async with AsyncExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            store, pids = str(folder / "store.db"), []
            if name == REDIS:
                redis = RedisProcess(folder / "redis")
                stack.push_async_callback(redis.stop)
                store, pids = redis.url, [await start(redis)]
            if fill:
                await fill(store)
            server, target = _contender(name, store, folder / "server.log", load)
            stack.push_async_callback(server.stop)
            pids.insert(0, pid := await start(server))
            click.echo(f"  {name}, {load.rooms} rooms, pid {pid}: ", err=True, nl=False)
            empty, edges = resident_kib(pid), list[tuple[float, list[float]]]()

            def on_edge() -> None:
                edges.append((resident_kib(pid), [cpu_seconds(each) for each in pids]))
                if len(edges) == 1 and self.profile and name in self.stores:
                    self._spy(self.profile, pid, stack)

            report = await Run(target, load, on_edge=on_edge).measure(resign=False)
            if not report.moves or (report.errors and not may_fail):
                click.echo("failed", err=True)
                raise TrialFailed(f"{name}: {report.errors}\n{server.output[-2000:]}")
            (_, before), (full, after) = edges
            costs = [1e6 * (b - a) / report.moves for a, b in zip(before, after, strict=True)]
            click.echo(summary(report, costs), err=True)
            restart_ms = await _restart_ms(server) if restart else 0
            return Trial(report, sum(costs), (full - empty) / load.players, restart_ms)

    def _spy(self, profile: Path, pid: int, stack: AsyncExitStack) -> None:
        file = profile.with_stem(f"{profile.stem}-{next(self.profiles)}")
        kind = {".svg": "flamegraph", ".json": "speedscope"}.get(file.suffix, "raw")
        flags = ["--pid", str(pid), "--rate", "250", "--nonblocking", "--format", kind]
        spy = subprocess.Popen(
            ["py-spy", "record", *flags, "--output", file], stdout=subprocess.DEVNULL
        )
        stack.callback(spy.wait)
        stack.callback(spy.send_signal, SIGINT)
        click.echo(f"profile {file}, ", err=True, nl=False)


def _contender(name: str, store: str, log: Path, load: Load) -> tuple[Process, Target]:
    port = free_port()
    if name == COLYSEUS:
        return colyseus.process(port, log), colyseus.Colyseus(f"127.0.0.1:{port}")
    if name == FLOOR:
        return floor.process(port, log, load), floor.Floor(f"127.0.0.1:{port}")
    server = ServerProcess(store, log)
    return server, Target(server.url)


async def start(process: Process) -> int:
    await process.start()
    assert process.child
    return process.child.pid


async def _restart_ms(server: Process) -> float:
    await server.stop()
    began = perf_counter()
    await server.start()
    return 1000 * (perf_counter() - began)


def summary(report: Report, costs: list[float]) -> str:
    return (
        f"{' + '.join(f'{cost:.1f}' for cost in costs)} µs a move, "
        f"{report.moves_per_second:.0f} moves/s for {report.seconds:.1f} s, "
        f"p50 {report.p50_ms} ms, p99 {report.p99_ms} ms, errors {report.errors or 'none'}; "
        f"generator {report.generator_cpu:.0%}, lag p99 {report.generator_lag_p99_ms} ms"
    )
