"""A player who is in a match of their own while something else loads the server."""

import asyncio
from time import perf_counter
from typing import Any

from benchmarks.hard_cases import FLAT_OUT, any_move, match


async def waits_while(url: str, load: asyncio.Future[Any]) -> list[float]:
    """The milliseconds that each move of a player takes, until the load has finished."""
    waits = []
    while not load.done():
        async with match(url, FLAT_OUT) as player:
            await asyncio.sleep(max(0, player.room["starts_at"] - player.now()) / 1000)
            while not (load.done() or player.room["players"][0]["over"]):
                n, move = any_move(player)
                began = perf_counter()
                await player.request("move", n=n, move=move)
                waits.append(1000 * (perf_counter() - began))
                await asyncio.sleep(0.05)
    await load
    return waits
