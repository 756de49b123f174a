"""How long the worst legal requests hold up other rooms: python -m benchmarks.stalls

While each case runs, a probe in another room pings and moves without a break. A ping needs only
a turn of the event loop, so its wait is the hold; a move also waits for the store's next batch.
Each wait is measured on the server's CPU clock too, which other load does not advance. Linux only.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import click

from benchmarks.hard_cases import (
    FLAT_OUT,
    HOUR_MS,
    LARGEST_WELL,
    SHUFFLING,
    SPECIALS,
    THREE_COLOURS,
    UNDEALABLE,
    Chosen,
    an_hour_ago,
    any_move,
    long_log,
    match,
    opening,
    put,
)
from gemrace import Client
from gemrace.players import identity
from gemrace_core import Refused
from tests.processes import ServerProcess, get


class Stage(NamedTuple):
    url: str
    store: str
    crowd: int  # the clients of a case that has many
    moves: int  # of a long match


Work = Callable[[], Awaitable[object]]
Case = Callable[[Stage], Awaitable[Work]]
"""Gets ready, which is not measured, and returns the work that is."""


async def play(settings: Chosen, stage: Stage) -> Work:
    async def work() -> None:
        left = max(10, stage.moves // 50)
        while left:
            async with match(stage.url, settings) as player:
                while left and not player.room["players"][0]["over"]:
                    n, move = any_move(player, long_path=True)
                    await player.request("move", n=n, move=move)
                    left -= 1

    return work


async def undealable(stage: Stage) -> Work:
    async def work() -> None:
        async with Client(stage.url) as client:
            try:
                await client.request("create", settings=UNDEALABLE)
            except Refused:
                return
        raise RuntimeError("the level was dealt")

    return work


async def ask_until_heard(client: Client, kind: str, **fields: Any) -> None:
    """Ask until the server has caught up with the room."""
    while True:
        try:
            await client.request(kind, **fields)
        except Refused as refusal:
            if refusal.code not in ("unavailable", "rate_limited"):
                raise
            await asyncio.sleep(0.1)
        else:
            return


async def watch(url: str, code: str, until: Callable[[Chosen], object] = bool) -> None:
    async with Client(url) as spectator:
        await ask_until_heard(spectator, "watch", room=code)
        await spectator.until(until)


async def hint(level: list[str], stage: Stage) -> Work:
    token = identity.token_or_new(None)
    began = an_hour_ago() + HOUR_MS - 6000
    code = await put(
        stage.store, opening(FLAT_OUT | {"level": level}, began, identity.player_of(token))
    )

    async def work() -> None:
        async with Client(stage.url, token=token) as player:
            await player.request("join", room=code)
            await ask_until_heard(player, "hint")

    return work


async def hard_bot(level: list[str], stage: Stage) -> Work:
    async def work() -> None:
        async with Client(stage.url) as player:
            settings = FLAT_OUT | {"level": level, "moves": 1}
            await player.request("create", settings=settings, opponent="hard")
            await player.request("ready")
            await player.receive("moved")

    return work


async def cold_watch(three_colours: bool, stage: Stage) -> Work:
    moves = stage.moves // 10 if three_colours else stage.moves
    return partial(watch, stage.url, await put(stage.store, *long_log(moves, three_colours)))


async def download(route: str, stage: Stage) -> Work:
    code = await put(stage.store, *long_log(stage.moves, False))

    async def work() -> None:
        status, body = await get(f"{stage.url}api/replays/{code}{route}")
        if status not in (200, 429, 503):
            raise RuntimeError(f"the server answered {status}: {body!r}")

    return work


async def overdue(settings: Chosen, stage: Stage) -> Work:
    """Scaled with `moves`: at 10,000, the bot has an hour to make up."""
    seconds = max(5, 3600 * stage.moves // 10_000)
    log = opening(settings | {"seconds": seconds}, an_hour_ago(), bot="hard")

    async def work() -> None:  # the server finds such a room by itself, so it is stored only now
        await watch(stage.url, await put(stage.store, log), lambda room: room["phase"] == "ended")

    return work


async def many(case: Case, stage: Stage) -> Work:
    work = await case(stage)
    return lambda: asyncio.gather(*(work() for _ in range(stage.crowd)))


async def nothing(stage: Stage) -> Work:
    return partial(asyncio.sleep, 0.3)


CASES: dict[str, Case] = {
    "nothing": nothing,
    "three colours on 10×10": partial(play, THREE_COLOURS),
    "a level that keeps shuffling": partial(play, SHUFFLING),
    "a level that cannot be dealt": undealable,
    "a level that cannot be dealt, many at once": partial(many, undealable),
    **{f"a hint among {name}": partial(hint, level) for name, level in SPECIALS.items()},
    **{f"a hard bot among {name}": partial(hard_bot, level) for name, level in SPECIALS.items()},
    "400-letter paths in the largest well": partial(play, LARGEST_WELL),
    "a cold watch of a long match": partial(cold_watch, False),
    "a cold watch of a tenth of it in three colours": partial(cold_watch, True),
    "its replay": partial(download, ""),
    "its replay, many at once": partial(many, partial(download, "")),
    "its messages": partial(download, "/messages"),
    "its messages, many at once": partial(many, partial(download, "/messages")),
    "its analysis": partial(download, "/analysis"),
    "an overdue bot": partial(overdue, FLAT_OUT),
    "an overdue bot in three colours": partial(overdue, THREE_COLOURS),
}


async def longest_waits(url: str, pid: int, work: Work) -> list[float]:
    """In seconds: a ping's wait by the server's CPU and by the wall, then a move's."""
    cpu_clock = ~pid << 3 | 2  # what clock_getcpuclockid gives, which Python lacks
    done = asyncio.Event()

    async def probe(ask: Work, prepare: Work) -> tuple[float, float]:
        cpu = wall = 0.0
        while not done.is_set():
            await asyncio.sleep(0.001)
            await prepare()
            cpu_before, before = time.clock_gettime(cpu_clock), time.perf_counter()
            await ask()
            cpu = max(cpu, time.clock_gettime(cpu_clock) - cpu_before)
            wall = max(wall, time.perf_counter() - before)
        return cpu, wall

    async with AsyncExitStack() as stack:
        pinger = await stack.enter_async_context(Client(url))
        player = await stack.enter_async_context(match(url, FLAT_OUT))

        async def keep_playing() -> None:
            nonlocal player
            if player.room["players"][0]["over"]:
                player = await stack.enter_async_context(match(url, FLAT_OUT))

        async def move() -> None:
            n, chosen = any_move(player)
            await player.request("move", n=n, move=chosen)

        probes = asyncio.gather(
            probe(partial(pinger.request, "ping"), partial(asyncio.sleep, 0)),
            probe(move, keep_playing),
        )
        try:
            await work()
        finally:
            done.set()
            pings, moves = await probes
    return [*pings, *moves]


async def measure(folder: Path, names: list[str], tries: int, crowd: int, moves: int) -> None:
    store = str(folder / "store.db")
    server = ServerProcess(store, folder / "server.log")
    try:
        await server.start()
        assert server.child
        stage = Stage(server.url, store, crowd, moves)
        print(f"Longest wait in ms, least of {tries}; many is {crowd}, long is {moves:,} moves.\n")
        print("| case | hold, CPU | hold, wall | move, CPU | move, wall |")
        print("| --- | --- | --- | --- | --- |")
        for name in names:
            found = [
                await longest_waits(server.url, server.child.pid, await CASES[name](stage))
                for _ in range(tries)
            ]
            least = (f"{1000 * min(column):.0f}" for column in zip(*found, strict=True))
            print(f"| {name} | {' | '.join(least)} |", flush=True)
    finally:
        await server.stop()
    if "Traceback" in server.output:
        raise click.ClickException(server.output)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--only", multiple=True, help="Run the cases whose names hold this text.")
@click.option("--tries", default=3, type=click.IntRange(1), help="The least of them counts.")
@click.option("--crowd", default=20, type=click.IntRange(1), help="Clients that ask at once.")
@click.option("--moves", default=10_000, type=click.IntRange(20, 10_000), help="Of a long match.")
def main(only: tuple[str, ...], tries: int, crowd: int, moves: int) -> None:
    names = [name for name in CASES if not only or any(text in name for text in only)]
    if not names:
        raise click.UsageError(f"--only matches none of: {'; '.join(CASES)}")
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), names, tries, crowd, moves))


if __name__ == "__main__":
    main()
