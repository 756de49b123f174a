"""What one address can cost another player, with default limits: python -m benchmarks.abuse

For each case a fresh server starts on loopback. A greedy client does its worst from one address,
while a player at another makes twenty moves a second. Linux only.
"""

import asyncio
import re
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from multiprocessing import get_context
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import click

from benchmarks.abuse.greed import WAYS, Target, be_greedy, cold_watches
from benchmarks.bystander import waits_while
from benchmarks.hard_cases import long_log, put
from gemrace import Config
from gemrace.cli.process import allow_many_sockets
from tests.processes import RedisProcess, ServerProcess

LONG_MOVES, COLD_ROOMS = 10_000, 300


def peak_mib(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1024


async def trial(name: str, on_redis: bool, seconds: float) -> str:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        store = str(folder / "store.db")
        if on_redis:
            redis = RedisProcess(folder / "redis")
            stack.push_async_callback(redis.stop)
            store = (await redis.start()).url
        count = COLD_ROOMS if WAYS[name] is cold_watches else 1
        codes = [await put(store, *long_log(LONG_MOVES, False)) for _ in range(count)]
        server = ServerProcess(store, folder / "server.log", "--rate", Config.rate)
        stack.push_async_callback(server.stop)
        await server.start()
        assert server.child
        pool = stack.enter_context(ProcessPoolExecutor(1, get_context("spawn")))
        greed = pool.submit(be_greedy, name, Target(server.port, codes), seconds)
        waits = await waits_while(server.url, asyncio.wrap_future(greed))
        if "Traceback" in server.output:
            raise click.ClickException(server.output)
        cuts = quantiles(waits, n=100, method="inclusive")
        figures = f"{cuts[49]:.1f} | {cuts[98]:.0f} | {max(waits):.0f}"
        return f"| {name} | {figures} | {peak_mib(server.child.pid)} |"


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--only", multiple=True, help="Run the cases whose names hold this text.")
@click.option("--seconds", default=20, type=click.IntRange(2, 600), help="Of each case.")
@click.option("--redis", is_flag=True, help="Use Redis, and not SQLite.")
def main(only: tuple[str, ...], seconds: int, redis: bool) -> None:
    names = [name for name in WAYS if not only or any(text in name for text in only)]
    if not names:
        raise click.UsageError(f"--only matches none of: {'; '.join(WAYS)}")
    allow_many_sockets()
    print("| the greedy address | median, ms | p99, ms | longest, ms | peak memory, MiB |")
    print("| --- | --- | --- | --- | --- |")
    for name in names:
        print(asyncio.run(trial(name, redis, seconds)), flush=True)


if __name__ == "__main__":
    main()
