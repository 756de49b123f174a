"""A match that nobody is in is played out lazily, and by one node."""

from gemrace.rooms.live_room import LiveRoom
from tests.playing import FLAT_OUT, all_ready, replay_of, skip_time
from tests.processes import eventually


async def abandoned_bot_match(player, **settings):
    room = await player.request("create", settings=FLAT_OUT | settings, opponent="hard")
    await all_ready(player)
    await player.request("leave")
    return room["room"]


async def length_of(server, code):
    return len((await server._node.store.read([(code, 0)], 1000))[0])


async def test_a_bot_with_no_audience_waits_and_catches_up_for_whoever_comes(server, connect):
    ann = await connect(server)
    code = await abandoned_bot_match(ann)
    before = await length_of(server, code)
    await skip_time(server, 10_000)
    await server._node.rooms.visit_overdue()
    await ann.request("create")
    assert await length_of(server, code) == before
    await ann.request("watch", room=code)
    await ann.until(lambda room: room["players"][1]["moves"] >= 4)


async def test_an_abandoned_match_ends_by_itself_on_one_node(serve, redis, connect, monkeypatch):
    servers = [await serve(store=redis.url) for _ in range(3)]
    code = await abandoned_bot_match(await connect(servers[0]), seconds=10)
    prepare, worked_on = LiveRoom.prepare, set()
    monkeypatch.setattr(
        LiveRoom, "prepare", lambda live, until: (worked_on.add(live), prepare(live, until))[1]
    )
    for server in servers:
        await skip_time(server, 20_000, wake=False)
    store = servers[0]._node.store
    await eventually(lambda: store.ended(2**50, 1))
    assert len(worked_on) == 1
    assert (await replay_of(servers[1], code))[-1]["end"] == "time"
