"""Long answers are bounded for each address, and stop when their client goes."""

import asyncio
import json
import socket
from urllib.parse import urlsplit

import pytest

from gemrace import Config
from gemrace.api import replays
from gemrace.limits import caps
from tests.playing import store_long_match
from tests.processes import eventually, get

MOVES = 500


@pytest.fixture
def writers(monkeypatch):
    """For each answer to `/messages` that has begun, a list that is empty once it has stopped."""
    begun = []

    def endless(log):
        begun.append(running := [True])
        try:
            while True:
                yield bytes(10_000)
        finally:
            running.clear()

    monkeypatch.setattr(replays, "_messages", endless)
    return begun


@pytest.fixture
async def archive(serve, tmp_path):
    """A server with its limits on, and the address of a long match's messages."""
    store = str(tmp_path / "store.db")
    code = await store_long_match(store, MOVES)
    server = await serve(store=store, rate=Config.rate, trusted_proxy=["127.0.0.1"])
    return server, f"api/replays/{code}/messages"


def ask_and_never_read(server, path, address):
    plug = socket.socket()
    plug.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    plug.connect(("127.0.0.1", urlsplit(server.url).port))
    plug.sendall(f"GET /{path} HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: {address}\r\n\r\n".encode())
    return plug


async def test_an_address_has_few_downloads_under_way_and_closing_ends_them(archive, writers):
    server, path = archive
    plugs = [ask_and_never_read(server, path, "192.0.2.1") for _ in range(20)]
    usage = server._node.quotas.addresses["192.0.2.1"]
    await eventually(lambda: usage.downloading == 20 and len(writers) >= caps.DOWNLOADS_OF_ADDRESS)
    assert (await get(server.url + path.removesuffix("/messages")))[0] == 200
    assert len(writers) == caps.DOWNLOADS_OF_ADDRESS
    for plug in reversed(plugs):
        plug.close()
    await eventually(lambda: usage.downloading == 0 and not any(writers))


async def test_reading_a_match_for_a_ghost_counts_as_a_download(archive, writers, connect):
    server, path = archive
    ann, usage = await connect(server), server._node.quotas.addresses["127.0.0.1"]
    plugs = [ask_and_never_read(server, path, "") for _ in range(caps.DOWNLOADS_OF_ADDRESS)]
    await eventually(lambda: len(writers) == len(plugs))
    await ann.send("create", ghost={"room": path.split("/")[2]})
    await eventually(lambda: usage.downloading == len(plugs) + 1)
    for plug in plugs:
        plug.close()
    assert (await ann.receive("room"))["players"][1]["ghost"]


async def test_a_client_that_stops_reading_is_dropped(archive, writers, monkeypatch):
    monkeypatch.setattr(caps, "HTTP_STALL_SECONDS", 1)
    with ask_and_never_read(*archive, "192.0.2.1"):
        await eventually(lambda: writers and not any(writers))


async def test_downloads_past_the_bound_wait_and_are_then_served_whole(archive):
    server, path = archive
    count = caps.DOWNLOADS_OF_ADDRESS + 2
    for status, body in await asyncio.gather(*(get(server.url + path) for _ in range(count))):
        assert status == 200
        assert [each["type"] for each in json.loads(body)].count("moved") == 2 * MOVES
