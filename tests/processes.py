"""Real servers and a real Redis, as child processes on loopback."""

import asyncio
import re
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from tests.parts import need

ROOT = Path(__file__).resolve().parents[1]
GEMRACE = (sys.executable, "-m", "gemrace")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def eventually(check, seconds=20):
    """Poll for what gives no event to wait on. `check` may be a coroutine function."""
    async with asyncio.timeout(seconds):
        while True:
            with suppress(OSError):
                found = check()
                if found := await found if asyncio.iscoroutine(found) else found:
                    return found
            await asyncio.sleep(0.02)


async def get(url):
    """The status and the body of a GET."""

    def fetch():
        try:
            with urlopen(url, timeout=20) as response:
                return response.status, response.read()
        except HTTPError as error:
            return error.code, error.read()

    return await asyncio.to_thread(fetch)


async def gemrace(*arguments, stdin=b"", **options):
    """Run a command to its end, and give its exit status, output and error output."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    child = await asyncio.create_subprocess_exec(*GEMRACE, *map(str, arguments), **pipes, **options)
    out, err = await child.communicate(stdin)
    return child.returncode, out.decode(), err.decode()


class Process:
    """A child that can be killed and started again. What it prints goes to `log`."""

    def __init__(self, command, log, env=None):
        self.command = [str(word) for word in command]
        self.log = log
        self.env = env
        self.child = None

    @property
    def output(self):
        return self.log.read_text()

    async def launch(self):
        with self.log.open("ab") as log:
            self.child = await asyncio.create_subprocess_exec(
                *self.command, stdout=log, stderr=log, env=self.env
            )

    async def start(self, sign):
        """Launch, and wait until the child prints `sign`."""
        self.log.touch()
        before = len(self.output)
        await self.launch()

        def printed():
            assert self.child.returncode is None, self.output
            return re.search(sign, self.output[before:])

        return await eventually(printed)

    async def stop(self, number=signal.SIGKILL):
        if self.child and self.child.returncode is None:
            self.child.send_signal(number)
            await self.child.wait()
        return self.child and self.child.returncode


class ServerProcess(Process):
    def __init__(self, store, log, *flags, command=GEMRACE, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        usual = ("--port", self.port, "--store", store, "--countdown", 0, "--rate", 0)
        super().__init__([*command, "serve", *usual, *flags], log, env)

    async def start(self):
        await super().start("ready at")
        return self


class RedisProcess(Process):
    def __init__(self, folder, *flags):
        folder.mkdir(exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        usual = ("--port", self.port, "--bind", "127.0.0.1", "--dir", folder, "--save", "")
        durable = ("--appendonly", "yes", "--appendfsync", "always")
        super().__init__([need("redis-server"), *usual, *durable, *flags], folder / "redis.log")

    async def start(self):
        await super().start("(?i)ready to accept")
        return self
