"""How soon a large event seats its players, and what it costs others: python -m benchmarks.parties

A fresh server starts on loopback. The players of one event, in a process of their own, enter each
round's rooms and move every two seconds. Meanwhile players of other matches make twenty moves a
second each, from before the first guest joins until the podium.
"""

import asyncio
import gc
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, suppress
from multiprocessing import get_context
from pathlib import Path
from random import random
from statistics import quantiles
from tempfile import TemporaryDirectory

import click
import uvloop

from benchmarks.bystander import waits_while
from benchmarks.hard_cases import any_move
from gemrace import Client, Config
from gemrace.cli.process import allow_many_sockets
from gemrace_core import Refused
from gemrace_core.event.commands import MAX_PLAYERS
from gemrace_core.event.tables import LEAD_MS
from tests.processes import RedisProcess, ServerProcess

MATCH_SECONDS, BREAK_SECONDS, THINK_SECONDS = 6, 2, 2
AT_ONCE = 50  # guests who connect and join
PAIRING_TO_END_MS = LEAD_MS + round(1000 * (Config.countdown + MATCH_SECONDS))

Arrival = tuple[int, int]
"""The milliseconds from a round's pairing until a player was told their room, and was in it."""


async def attend(guest: Client, clock: Client) -> list[Arrival]:
    """`clock` learnt the server's time while all was quiet, so the load does not set it back."""
    arrivals = []
    while (event := guest.event)["phase"] != "ended":
        if event["room"] in (None, guest.room.get("room")):
            await guest.receive()
            continue
        paired = event["next_at"] - PAIRING_TO_END_MS
        told = clock.now() - paired
        await guest.request("join", room=event["room"])
        arrivals.append((told, clock.now() - paired))
        await guest.request("ready")
        room = await guest.until(lambda room: room["phase"] != "waiting")
        await asyncio.sleep((room["starts_at"] - clock.now()) / 1000 + THINK_SECONDS * random())
        with suppress(Refused):
            while clock.now() < room["starts_at"] + 1000 * (MATCH_SECONDS - THINK_SECONDS):
                n, move = any_move(guest)
                await guest.request("move", n=n, move=move)
                await asyncio.sleep(THINK_SECONDS)
    return arrivals


async def party(url: str, players: int, rounds: int) -> list[Arrival]:
    host, guests = Client(url), [Client(url, f"Guest {n}") for n in range(players)]
    await host.connect()
    settings = {"seconds": MATCH_SECONDS, "target": 0}
    fields = {"rounds": rounds, "break_seconds": BREAK_SECONDS, "settings": settings}
    code = (await host.request("create_event", format="rounds", **fields))["event"]

    async def arrive(some: list[Client]) -> None:
        for guest in some:
            await guest.connect()
            await guest.request("join_event", event=code)

    await asyncio.gather(*(arrive(guests[first::AT_ONCE]) for first in range(AT_ONCE)))
    await asyncio.sleep(BREAK_SECONDS)
    await host.send("start_event")
    async with asyncio.timeout(rounds * 60):
        each = await asyncio.gather(*(attend(guest, host) for guest in guests))
    return [arrival for arrivals in each for arrival in arrivals]


def hold_party(url: str, players: int, rounds: int) -> list[Arrival]:
    gc.disable()  # a pass would stall a thousand phones at once
    return uvloop.run(party(url, players, rounds))


async def trial(name: str, players: int, rounds: int, others: int) -> str:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        store = str(folder / "store.db")
        if name == "redis":
            redis = RedisProcess(folder / "redis")
            stack.push_async_callback(redis.stop)
            store = (await redis.start()).url
        server = ServerProcess(store, folder / "server.log", "--countdown", Config.countdown)
        stack.push_async_callback(server.stop)
        await server.start()
        pool = stack.enter_context(ProcessPoolExecutor(1, get_context("spawn")))
        held = asyncio.wrap_future(pool.submit(hold_party, server.url, players, rounds))
        lists = await asyncio.gather(*(waits_while(server.url, held) for _ in range(others)))
        arrivals, waits = held.result(), [wait for each in lists for wait in each]
        if "Traceback" in server.output or len(arrivals) != players * rounds:
            raise click.ClickException(f"{len(arrivals)} seats were taken\n{server.output[-2000:]}")
    told, entered = map(max, zip(*arrivals, strict=True))
    cuts = quantiles(waits, n=100, method="inclusive")
    return f"| {name} | {told} | {entered} | {cuts[49]:.1f} | {cuts[98]:.0f} | {max(waits):.0f} |"


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--players", default=1000, type=click.IntRange(1, MAX_PLAYERS))
@click.option("--rounds", default=3, type=click.IntRange(1, 20))
@click.option("--others", default=10, type=click.IntRange(1, 100), help="Matches beside the event.")
@click.option("--store", type=click.Choice(["sqlite", "redis"]), help="Only this one.")
def main(players: int, rounds: int, others: int, store: str | None) -> None:
    allow_many_sockets()
    print("| store | all told, ms | all entered, ms | others' median, ms | p99, ms | longest, ms |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in [store] if store else ["sqlite", "redis"]:
        print(uvloop.run(trial(name, players, rounds, others)), flush=True)


if __name__ == "__main__":
    main()
