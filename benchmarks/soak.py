"""Whether memory comes back once many have come and gone: python -m benchmarks.soak

Each match has two players, who make a few moves until one resigns. The other connections only
look at the list of rooms, watch the match, or ask for a room that does not exist. Linux only.
"""

import asyncio
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import uvloop

from benchmarks.hard_cases import FLAT_OUT, any_move
from gemrace import Client
from gemrace.players import identity
from gemrace_core import Refused
from gemrace_core.modes import MODES
from tests.processes import ServerProcess, get

MOVES_EACH = 4
IDLE_TIMEOUT_SECONDS = 120


async def visit(url: str, code: str, number: int) -> None:
    async with Client(url, presence=True, encoding="json" if number % 2 else "msgpack") as visitor:
        if number % 3 == 0:
            await visitor.request("watch", room=code)
        elif number % 3 == 1:
            await visitor.request("rooms")
        else:
            with suppress(Refused):
                await visitor.request("join", room=identity.new_code())


async def one_match(url: str, number: int, visitors: int) -> None:
    settings = FLAT_OUT | {"mode": list(MODES)[number % len(MODES)]}
    async with Client(url, presence=True) as host, Client(url, presence=True) as guest:
        code = (await host.request("create", settings=settings, public=True))["room"]
        await guest.request("join", room=code)
        for player in (host, guest):
            await player.request("ready")
        for player in (host, guest) * MOVES_EACH:
            await player.until(lambda room: room["phase"] == "playing")
            n, move = any_move(player)
            await player.request("move", n=n, move=move)
        for visitor in range(visitors):
            await visit(url, code, visitor)
        await host.request("resign")


async def come_and_go(url: str, visitors: list[int], at_once: int) -> None:
    """Play a match for each count of visitors."""

    async def work(jobs: Iterator[tuple[int, int]]) -> None:
        for number, count in jobs:
            await one_match(url, number, count)
            bar.update(1)

    jobs = enumerate(visitors)
    with click.progressbar(length=len(visitors), label="matches", file=sys.stderr) as bar:
        async with asyncio.TaskGroup() as group:
            for _ in range(at_once):
                group.create_task(work(jobs))


async def until_empty(url: str) -> None:
    async with asyncio.timeout(IDLE_TIMEOUT_SECONDS):
        while True:
            _, metrics = await get(f"{url}metrics")
            if len(re.findall(rb"(?m)^gemrace_(?:rooms|connections) 0\.0$", metrics)) == 2:
                return
            await asyncio.sleep(1)


def report(moment: str, pid: int, field: str = "VmRSS") -> None:
    kibibytes = Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0]
    print(f"{int(kibibytes) / 1024:7.1f} MiB {moment}", flush=True)


async def soak(folder: Path, store: str, connections: int, matches: int, at_once: int) -> None:
    each, extra = divmod(connections - 2 * matches, matches)
    visitors = [each + (number < extra) for number in range(matches)]
    warm_up = max(1, matches // 50)
    server = ServerProcess(store or str(folder / "store.db"), folder / "server.log")
    try:
        await server.start()
        assert server.child
        pid = server.child.pid
        report("at the start", pid)
        await come_and_go(server.url, visitors[:warm_up], at_once)
        report(f"after a warm-up of {warm_up:,} matches", pid)
        await come_and_go(server.url, visitors[warm_up:], at_once)
        report(f"at the peak of {connections:,} connections and {matches:,} matches", pid, "VmHWM")
        await until_empty(server.url)
        report("once every idle room has been dropped", pid)
    finally:
        await server.stop()
    if "Traceback" in server.output:
        raise click.ClickException(server.output)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--connections", default=100_000, help="In all, with the players'.")
@click.option("--matches", default=10_000, type=click.IntRange(2), help="In all.")
@click.option("--at-once", default=50, type=click.IntRange(1), help="Matches side by side.")
@click.option("--store", default="", help="A scratch Redis, in place of a new SQLite file.")
def main(connections: int, matches: int, at_once: int, store: str) -> None:
    if connections < 2 * matches:
        raise click.UsageError("--connections must be at least twice --matches")
    with TemporaryDirectory() as folder:
        uvloop.run(soak(Path(folder), store, connections, matches, at_once))


if __name__ == "__main__":
    main()
