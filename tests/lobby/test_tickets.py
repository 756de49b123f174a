"""The lock that keeps a player to one rated match."""

import asyncio
from types import SimpleNamespace

from gemrace.lobby.tickets import Tickets
from gemrace.store import store_at


async def test_a_request_that_is_called_off_stays_so_though_the_store_has_gone(store):
    opened = store_at(store)
    await opened.open(serving=True)
    holding = asyncio.Event()

    async def request():
        async with Tickets(opened, None).hold(SimpleNamespace(player="ann")):
            holding.set()
            await asyncio.Future()

    task = asyncio.create_task(request())
    await holding.wait()
    await opened.close()
    task.cancel()
    await asyncio.wait([task])
    assert task.cancelled()
