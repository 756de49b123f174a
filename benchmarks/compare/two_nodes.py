"""The row that puts each room's players on different nodes. They ping, as the page does."""

import asyncio
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import click
from msgspec.msgpack import encode

from benchmarks.compare.stage import REDIS, Stage, TrialFailed, start, summary
from benchmarks.compare.table import Figure, at_most
from benchmarks.compare.usage import cpu_seconds
from gemrace.client.bench.load import Load
from gemrace.client.bench.run import Run
from gemrace.client.bench.target import Target
from tests.processes import RedisProcess, ServerProcess

PING_SECONDS = 2


async def two_nodes(stage: Stage) -> list[Figure]:
    if REDIS not in stage.stores:
        return []
    load = stage.load(stage.size(500), rate=1, warmup=5, seconds=5)
    cost = {nodes: await _cpu_us(nodes, load) for nodes in stage.turns(2, 1)}
    name = f"CPU per move with pings, {load.rooms} rooms at a move a second, players on two nodes"
    return [Figure(name, "µs", cost[2], "one node", cost[1], at_most(1.6))]


async def _cpu_us(nodes: int, load: Load) -> float:
    """What a move costs all nodes and Redis together."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        redis = RedisProcess(folder / "redis")
        servers = [ServerProcess(redis.url, folder / f"{n}.log") for n in range(nodes)]
        pids, edges = [], list[list[float]]()
        for process in (redis, *servers):
            stack.push_async_callback(process.stop)
            pids.append(await start(process))
        target = Target(servers[0].url, guests_url=servers[-1].url, presence=True)
        stack.callback(asyncio.create_task(_ping(target, load.players)).cancel)
        run = Run(target, load, on_edge=lambda: edges.append(list(map(cpu_seconds, pids))))
        report = await run.measure(resign=False)
        if report.errors or not report.moves:
            raise TrialFailed(f"{nodes} nodes: {report.errors}")
        costs = [
            1e6 * (after - before) / report.moves for before, after in zip(*edges, strict=True)
        ]
        click.echo(f"  Redis and {nodes} of gemrace: {summary(report, costs)}", err=True)
        return sum(costs)


async def _ping(target: Target, players: int) -> None:
    """Once everyone is connected, spread their pings evenly."""
    while len(target.lines) < players:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    began, ping = perf_counter(), encode({"type": "ping"})
    for count, line in enumerate(cycle(target.lines)):
        if (wait := began + count * PING_SECONDS / players - perf_counter()) > 0:
            await asyncio.sleep(wait)
        line.send(ping)
