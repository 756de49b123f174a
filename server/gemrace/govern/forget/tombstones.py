"""Laying a tombstone, and finishing every forgetting that has begun."""

import asyncio
import logging

from gemrace.govern.decrees import Erased, Forgotten
from gemrace.govern.forget.sweep import Sweep
from gemrace.govern.register import Register
from gemrace.govern.who import Pause
from gemrace.store import Store

SETTLE_MS = 1500
"""By then every node has read a tombstone, and has closed that player's sockets."""

log = logging.getLogger("gemrace")


async def begin(store: Store, register: Register, player: str) -> None:
    """From here on it is finished by any node or command, whichever is running."""
    await register.refresh()
    if player not in register.erasing:
        later = register.forgotten.get(player, 0) + 1
        await register.issue(Forgotten(max(await store.time(), later), player))


async def finish(store: Store, register: Register, pace: Pause, *, patient: bool) -> list[str]:
    """One sweep serves all who wait. Returns what was too damaged to be cleared.

    `patient` is as for `Store.purge`.
    """
    waiting = {player: register.forgotten[player] for player in register.erasing}
    if not waiting:
        return []
    early = max(waiting.values()) + SETTLE_MS - await store.time()
    await asyncio.sleep(min(early, SETTLE_MS) / 1000)
    sweep = Sweep(store, waiting, pace)
    await sweep.run()
    await store.purge(patient=patient)
    await register.refresh()
    for player, at in waiting.items():
        if player in register.erasing and register.forgotten[player] == at:
            await register.issue(Erased(at, player))
            log.info("player forgotten player=%s", player)
    return sorted(sweep.damaged)
