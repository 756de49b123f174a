"""A public room is listed only while somebody hosts it."""

from gemrace.limits import caps
from gemrace.lobby import public_list
from gemrace.rooms.listing import LEASE_MS
from tests.playing import skip_time
from tests.processes import eventually

RATE = 10_000  # limits are on, but that of messages is out of the way


async def listed(client):
    return [each["room"] for each in (await client.request("rooms"))["rooms"]]


async def until_listed(client, codes):
    async def check():
        return sorted(await listed(client)) == sorted(codes)

    await eventually(check)


async def test_rooms_that_their_maker_has_left_do_not_hide_a_real_one(server, connect):
    ann, eve = await connect(server), await connect(server)
    real = (await ann.request("create", public=True))["room"]
    for _ in range(public_list.SHOWN + 10):
        await eve.request("create", public=True, watch=True)
    assert real in await listed(ann)
    await eve.request("leave")
    await until_listed(ann, [real])


async def test_a_deserted_room_leaves_the_list_and_returns_with_its_player(server, connect):
    ann, bob = await connect(server), await connect(server)
    code = (await ann.request("create", public=True))["room"]
    assert await listed(bob) == [code]
    await ann.close()
    await until_listed(bob, [])
    await ann.connect()
    await until_listed(bob, [code])


async def test_a_room_leaves_the_list_when_its_node_has_died(spawn, serve, redis, connect):
    doomed, server = await spawn(redis.url), await serve(store=redis.url)
    ann, bob = await connect(doomed), await connect(server)
    code = (await ann.request("create", public=True))["room"]
    await doomed.stop()
    assert await listed(bob) == [code]
    await skip_time(server, LEASE_MS + 1000)
    await until_listed(bob, [])
    assert (await bob.request("join", room=code))["seat"] == 1


async def test_an_address_has_only_so_many_rooms_on_the_list(serve, connect, monkeypatch):
    monkeypatch.setattr(caps, "LISTED_ROOMS_OF_ADDRESS", 2)
    server = await serve(rate=RATE)
    hosts = [await connect(server) for _ in range(4)]
    codes = [(await host.request("create", public=True))["room"] for host in hosts]
    await until_listed(hosts[0], codes[:2])
