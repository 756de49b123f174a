"""Who is connected, and finding the server from another device."""

import asyncio
import sys

from gemrace.net import lan
from tests.playing import move, start_match
from tests.processes import eventually, get

# The machine that runs the tests may be on no network, so the system's answer is stood in for.
ON_A_NETWORK = (
    sys.executable,
    "-c",
    "from gemrace import cli, net; net.lan._way_out = lambda ipv6: '192.168.1.5'; cli.main()",
)


async def listen(connect, server, code):
    """A spectator who asked for presence, and keeps pinging as it must."""
    fan = await connect(server, presence=True)
    await fan.request("watch", room=code)
    return fan


async def told(fan, online, watching):
    wanted = {"type": "presence", "online": online, "watching": watching}

    async def latest():
        await fan.request("ping")
        return [each for each in fan.seen if each["type"] == "presence"][-1:] == [wanted]

    await eventually(latest)


async def test_presence_follows_connections_and_is_no_entry(server, connect):
    ann, bob = await connect(server), await connect(server)
    code = await start_match(ann, bob)
    v = ann.room["v"]
    fan = await listen(connect, server, code)
    await told(fan, [True, True], 1)
    await bob.close()
    await (await connect(server)).request("watch", room=code)
    await told(fan, [True, False], 2)
    await bob.connect()
    await told(fan, [True, True], 2)
    assert (await move(ann))["v"] == v + 1
    assert "presence" not in [each["type"] for each in ann.seen]


async def test_presence_crosses_nodes_and_lapses_with_a_dead_one(redis, spawn, connect):
    one, two = await asyncio.gather(spawn(redis.url), spawn(redis.url))
    ann, bob = await connect(one), await connect(two)
    code = await start_match(ann, bob)
    await (await connect(two)).request("watch", room=code)
    fan = await listen(connect, one, code)
    await told(fan, [True, True], 2)
    await two.stop()
    await told(fan, [True, False], 1)


async def test_a_bot_is_online_and_a_client_that_stops_pinging_is_not(serve, connect):
    server = await serve()
    silent = await connect(server, presence=True)
    fan = await listen(connect, server, (await silent.request("create", opponent="easy"))["room"])
    await told(fan, [True, True], 1)
    await told(fan, [False, True], 1)


async def test_a_server_on_loopback_has_no_address_for_others(serve, connect):
    assert "lan" not in (await connect(await serve())).seen[0]


async def test_a_server_on_every_address_gives_its_own_and_a_qr_code(tmp_path, spawn, connect):
    node = await spawn(tmp_path / "lan.db", "--host", "0.0.0.0", command=ON_A_NETWORK)
    url = f"http://192.168.1.5:{node.port}/"
    await eventually(lambda: f"{url}\n{lan.qr_for_terminal(url)}" in node.output)
    assert (await connect(node)).seen[0]["lan"] == url


async def test_the_qr_route_draws_short_text_only(serve):
    server = await serve()
    status, one = await get(f"{server.url}api/qr?text=%3Cscript%3E")
    assert (status, b"<svg" in one, b"script" in one) == (200, True, False)
    assert (await get(f"{server.url}api/qr?text=other"))[1] != one
    for query in ("", "?text=" + "x" * 301):
        assert (await get(f"{server.url}api/qr{query}"))[0] == 400
