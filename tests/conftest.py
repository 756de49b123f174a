"""Fixtures that many tests share: stores, servers and clients, all real."""

import json
import logging
import socket
from contextlib import AsyncExitStack
from itertools import count
from urllib.parse import urlsplit

import pytest
import websockets
from hypothesis import HealthCheck, settings

from gemrace import Client, Config, Server
from gemrace.client import socket_url
from tests.processes import POSIX, RedisProcess, ServerProcess
from tests.relay import Relay

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.playing", "tests.browser.audit")


class NeedsPosix(pytest.Module):
    """A file of tests that is skipped without being imported."""

    def collect(self):
        pytest.skip("it needs POSIX signals", allow_module_level=True)


def pytest_pycollect_makemodule(module_path, parent):
    if not POSIX and module_path.parent.name == "cluster":
        return NeedsPosix.from_parent(parent, path=module_path)
    return None


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
async def redis(tmp_path, stack):
    process = RedisProcess(tmp_path / "redis")
    stack.push_async_callback(process.stop)
    return await process.start()


@pytest.fixture(params=["sqlite", "redis"])
async def store(request, tmp_path, stack):
    """A value for `--store`, of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    process = RedisProcess(tmp_path / "redis")
    stack.push_async_callback(process.stop)
    return (await process.start()).url


@pytest.fixture
async def serve(tmp_path, stack, caplog):
    """Starts servers in this process. The test fails if one of them logs an error."""

    async def start(**config):
        usual = {"port": 0, "store": str(tmp_path / "gemrace.db"), "countdown": 0, "rate": 0}
        return await stack.enter_async_context(Server(Config(**usual | config)))

    yield start
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors


@pytest.fixture
async def server(serve, store):
    return await serve(store=store)


@pytest.fixture
async def spawn(tmp_path, stack):
    """Starts servers as processes of their own. The test fails if one prints a traceback."""
    numbers, started = count(), []

    async def start(store, *flags, **options):
        process = ServerProcess(store, tmp_path / f"node{next(numbers)}.log", *flags, **options)
        started.append(process)
        stack.push_async_callback(process.stop)
        return await process.start()

    yield start
    for process in started:
        assert "Traceback" not in process.output, process.output


@pytest.fixture
async def connect(stack):
    """Connects clients that keep every message they receive in `seen`."""

    class Recording(Client):
        def _fold(self, message):
            self.seen.append(message)
            super()._fold(message)

    async def start(server, name=None, **options):
        client = Recording(server.url, name, **options)
        client.seen = []
        return await stack.enter_async_context(client)

    return start


@pytest.fixture
async def relay(stack):
    """Puts a faulty network in front of a server. Clients connect to it as to the server."""

    async def start(server):
        return await stack.enter_async_context(Relay(urlsplit(server.url).port))

    return start


@pytest.fixture
async def stalled(stack):
    """Adds a spectator who enters a room, and then reads no more."""

    async def start(server, code):
        plug = socket.socket()
        plug.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        plug.connect(("127.0.0.1", urlsplit(server.url).port))
        spectator = await websockets.connect(socket_url(server.url), sock=plug, ping_interval=None)
        stack.callback(spectator.transport.abort)
        for message in ({"type": "hello"}, {"type": "watch", "room": code}):
            await spectator.send(json.dumps(message))
            await spectator.recv()
        spectator.transport.pause_reading()

    return start
