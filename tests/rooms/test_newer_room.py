"""This code as the old node: it says that a room needs a newer server, and leaves it alone."""

import msgpack
import pytest

from gemrace.logs.kind import ID_BYTES
from gemrace.rooms.records import index_of, record_of
from gemrace.store import Append, store_at
from gemrace_core import Refused
from tests.core.logs import bots_play
from tests.core.newer_rules import newer_rules
from tests.processes import get

CODE = "ABCDEF"
NEW_KIND_OF_ENTRY = bytes(ID_BYTES) + msgpack.packb(["sparkled", 0, 1])


@pytest.mark.parametrize("more", [[], [NEW_KIND_OF_ENTRY]], ids=["setting", "kind of entry"])
async def test_a_newer_room_is_refused_by_name_and_kept(more, store, serve, connect, stack):
    with newer_rules():
        log = bots_play(CODE, "hard", "easy", seconds=5, sparkle=True)
    *first, last = map(record_of, log.entries)
    records, logs = [*first, *more, last], store_at(store)
    await logs.open(serving=False)
    stack.push_async_callback(logs.close)
    await logs.append([Append(CODE, 0, b"", records, index_of(log.room))])

    server = await serve(store=store)
    for route in ("", "/messages", "/analysis"):
        answer = await get(f"{server.url}api/replays/{CODE}{route}")
        assert answer == (503, b"This room needs a newer version of the server.\n")
    ann = await connect(server)
    for kind, fields in [("join", {}), ("watch", {}), ("create", {"ghost": {"room": CODE}})]:
        with pytest.raises(Refused, match="needs a newer version") as refused:
            await ann.request(kind, room=CODE, **fields)
        assert refused.value.code == "unreadable"
    assert (await get(f"{server.url}readyz"))[0] == 200
    assert await logs.read([(CODE, 0)], 256) == [records]
