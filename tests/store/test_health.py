"""A server on SQLite says what is wrong, in its log and on `/readyz`."""

import asyncio
import http.client
import socket
import sys
import time
from contextlib import ExitStack, closing

import pytest

from gemrace.alarm import Alarm
from tests.playing import move, next_move, refusal, start_match
from tests.processes import ServerProcess, eventually, get

WITH_FEW_DESCRIPTORS = """
import resource, gemrace.cli
resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
gemrace.cli.main()
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these faults are POSIX's")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "store.db"


async def readiness(server):
    return (await get(f"{server.url}readyz"))[0]


@pytest.mark.parametrize("suffix", ["", "-wal"])
async def test_no_move_is_confirmed_once_the_file_is_gone(suffix, path, spawn, connect):
    server = await spawn(str(path))
    ann, bob = await connect(server), await connect(server)
    await start_match(ann, bob)
    gone = path.with_name(path.name + suffix)
    gone.rename(away := path.with_name("away"))
    await eventually(lambda: f"{gone} was deleted or moved under the server" in server.output)
    assert await readiness(server) == 503
    assert await refusal(ann, "move", **next_move(ann)) == "unavailable"
    away.rename(gone)
    await ann.receive("room")
    await move(bob)
    assert await readiness(server) == 200


async def test_a_read_only_file_is_named_in_the_log(path, spawn):
    server = await spawn(str(path))
    path.chmod(0o444)
    await eventually(lambda: f"{path} is read-only" in server.output)


async def test_running_out_of_descriptors_is_reported_and_matches_go_on(path, stack, connect):
    command = (sys.executable, "-c", WITH_FEW_DESCRIPTORS)
    server = ServerProcess(str(path), path.with_name("log"), command=command)
    stack.push_async_callback(server.stop)
    await server.start()
    ann, bob = await connect(server), await connect(server)
    await start_match(ann, bob)

    def ask(probe):
        probe.request("GET", "/readyz")
        answer = probe.getresponse()
        return answer.status, answer.read()

    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as probe, ExitStack() as hog:
        assert (await asyncio.to_thread(ask, probe))[0] == 200
        for _ in range(64):
            hog.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        await eventually(lambda: "file descriptors have run out" in server.output)
        assert await asyncio.to_thread(ask, probe) == (
            503,
            b"There are no file descriptors left.\n",
        )
        await move(ann)
    await eventually(lambda: "descriptors are free again" in server.output)


async def test_a_match_goes_on_when_the_wall_clock_steps_back(serve, connect, monkeypatch):
    server, true_ns = await serve(), time.time_ns
    ann, bob = await connect(server), await connect(server)
    await start_match(ann, bob, pace_ms=100)
    times = [(await move(ann))["t"]]
    monkeypatch.setattr(time, "time_ns", lambda: true_ns() - 600 * 10**9)
    for _ in range(2):
        await server._node.clock.sync()
        await ann.request("ping")
        ready_at = ann.room["starts_at"] + ann.room["players"][0]["ready_t"]
        await eventually(lambda: ann.now() >= ready_at)  # noqa: B023
        times.append((await move(ann))["t"])
    assert times[0] < times[1] < times[2]


def test_a_lasting_fault_is_logged_once_for_each_cause(caplog):
    alarm = Alarm("it fails", "it works")
    for cause in ("silent", "silent", "full", "silent"):
        alarm.set(cause)
    assert caplog.messages == ["it fails cause='silent'", "it fails cause='full'"]
