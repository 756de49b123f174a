"""What Windows and macOS need, as far as it can be shown on any POSIX system."""

import asyncio
import os
import signal
import sys

import pytest

from gemrace.cli.process import allow_many_sockets
from tests.processes import POSIX, ROOT

pytestmark = pytest.mark.skipif(not POSIX, reason="it needs POSIX signals and limits")

SLOW_TO_STOP = """
import sys, time
try:
    print("ready", flush=True)
    time.sleep(100)
except KeyboardInterrupt:
    time.sleep(0.5)  # `subprocess.call` would kill it after 0.25 s
    sys.exit(7)
"""
WAIT_FOR_CHILD = """
import run, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
sys.exit(run.wait_for([sys.executable, "-c", sys.argv[1]]))
"""
COLLECT_WITHOUT_POSIX = """
import signal, sys, pytest
del signal.SIGKILL, signal.SIGSTOP, signal.SIGCONT, signal.SIGHUP, signal.SIGUSR1
sys.modules.update(uvloop=None, resource=None)
sys.exit(pytest.main(["--collect-only", "-q", "--assert=plain", "-p", "no:cacheprovider"]))
"""
WITH_FEW_FILES = """
import resource
from gemrace.cli import main
resource.setrlimit(resource.RLIMIT_NOFILE, (100, 500))
main()
"""


async def python(*arguments):
    return await asyncio.create_subprocess_exec(
        sys.executable, "-c", *arguments, cwd=ROOT, stdout=-1, start_new_session=True
    )


async def test_ctrl_c_leaves_the_child_of_run_py_to_stop_by_itself():
    parent = await python(WAIT_FOR_CHILD, SLOW_TO_STOP)
    await parent.stdout.readline()
    os.killpg(parent.pid, signal.SIGINT)  # as a console does, to both
    assert await parent.wait() == 7


async def test_the_tests_are_collected_without_posix_signals():
    child = await python(COLLECT_WITHOUT_POSIX)
    out = (await child.communicate())[0].decode()
    assert child.returncode == 0, out
    assert "needs POSIX signals" in out


@pytest.mark.parametrize("most", [256, 10_240, 61_440])
def test_a_system_that_refuses_unlimited_files_gives_what_it_can(most, monkeypatch):
    import resource

    limits = [256, resource.RLIM_INFINITY]

    def set_as_macos_does(kind, wanted):
        if wanted[0] == resource.RLIM_INFINITY or wanted[0] > most:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda kind: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", set_as_macos_does)
    assert allow_many_sockets() == most
    assert limits == [most, resource.RLIM_INFINITY]


@pytest.mark.parametrize(("connections", "warned"), [(501, True), (400, False)])
async def test_a_server_warns_if_it_has_too_few_files(connections, warned, spawn, tmp_path):
    command = (sys.executable, "-c", WITH_FEW_FILES)
    node = await spawn(tmp_path / "db", "--max-connections", connections, command=command)
    assert ("only 500 open files" in node.output) == warned
