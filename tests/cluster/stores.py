"""Watching a node's store from tests."""

from secrets import token_hex

from gemrace.store import Append, Unavailable
from tests.processes import eventually


async def trouble(store):
    """The cause that `check` gives, or "" if it passes."""
    try:
        await store.check()
    except Unavailable as error:
        return str(error)
    return ""


async def until_trouble(store, naming):
    async def named():
        cause = await trouble(store)
        return naming in cause and cause

    return await eventually(named)


async def until_well(*stores):
    async def well():
        return not any([await trouble(store) for store in stores])

    await eventually(well)


async def until_heard(speaker, listener):
    """Wait until a signal and an append of the one both reach the other by pub/sub."""
    listener.follow(room := token_hex(4))
    speaker.follow(room)

    async def heard():
        listener.signals.clear()
        try:
            await speaker.signal([(room, b"here")])
            await eventually(lambda: listener.signals, seconds=0.3)
        except (Unavailable, TimeoutError):
            return False
        return True

    await eventually(heard)
    listener.woken.clear()
    assert await speaker.append([Append(room, 0, b"", [b"a"])]) == [True]
    await eventually(lambda: room in listener.woken)
