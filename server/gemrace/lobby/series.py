"""Following a run of rematches to its newest match."""

from gemrace.limits import caps
from gemrace.limits.scheduler import Account
from gemrace.rooms.rooms import Rooms
from gemrace_core.refusals import Refused


async def latest(rooms: Rooms, code: str, account: Account) -> str:
    """The last room of the series that has started. A rematch that is only offered is not one."""
    room = await rooms.ask(code, account)
    for _ in range(caps.REMATCHES_FOLLOWED):
        if room.rematch is None:
            break
        try:
            following = await rooms.ask(room.rematch.room, account)
        except Refused:  # it was never accepted, and has been deleted
            break
        if following.phase == "waiting":
            break
        room = following
    return room.code
