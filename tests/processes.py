"""Real servers and a real Redis, as child processes on loopback."""

import asyncio
import re
import signal
import socket
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self
from urllib.error import HTTPError
from urllib.request import urlopen

from tests.parts import need

ROOT = Path(__file__).resolve().parents[1]
GEMRACE = (sys.executable, "-m", "gemrace")
POSIX = hasattr(signal, "SIGKILL")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


async def eventually(check: Callable[[], Any], seconds: float = 20) -> Any:
    """Poll for what gives no event to wait on. `check` may be a coroutine function."""
    async with asyncio.timeout(seconds):
        while True:
            with suppress(OSError):
                found = check()
                if found := await found if asyncio.iscoroutine(found) else found:
                    return found
            await asyncio.sleep(0.02)


async def get(url: str) -> tuple[int, bytes]:
    """The status and the body of a GET."""

    def fetch() -> tuple[int, bytes]:
        try:
            with urlopen(url, timeout=20) as response:
                return response.status, response.read()
        except HTTPError as error:
            return error.code, error.read()

    return await asyncio.to_thread(fetch)


async def gemrace(*arguments: object, stdin: bytes = b"", **options: Any) -> tuple[int, str, str]:
    """Run a command to its end, and give its exit status, output and error output."""
    options |= dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    child = await asyncio.create_subprocess_exec(*GEMRACE, *map(str, arguments), **options)
    out, err = await child.communicate(stdin)
    return await child.wait(), out.decode(), err.decode()


class Process:
    """A child that can be killed and started again. What it prints goes to `log`."""

    def __init__(
        self, command: Sequence[object], log: Path, sign: str, env: Mapping[str, str] | None = None
    ) -> None:
        self.command = [str(word) for word in command]
        self.log = log
        self.sign = sign  # a pattern for what it prints once it is ready
        self.env = env
        self.child: asyncio.subprocess.Process | None = None

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    async def start(self) -> Self:
        with self.log.open("ab") as log:
            before = len(self.output)
            child = self.child = await asyncio.create_subprocess_exec(
                *self.command, stdout=log, stderr=log, env=self.env
            )

        def printed() -> object:
            assert child.returncode is None, self.output
            return re.search(self.sign, self.output[before:])

        await eventually(printed)
        return self

    def signal(self, number: int) -> None:
        if self.child and self.child.returncode is None:
            self.child.send_signal(number)

    async def stop(self, number: int | None = None) -> int | None:
        """Send the signal, or else kill it, and give its exit status."""
        if number:
            self.signal(number)
        elif self.child and self.child.returncode is None:
            self.child.kill()
        return await self.child.wait() if self.child else None


class ServerProcess(Process):
    def __init__(
        self,
        store: str,
        log: Path,
        *flags: object,
        command: Sequence[object] = GEMRACE,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        usual = ("--port", self.port, "--store", store, "--countdown", 0, "--rate", 0)
        super().__init__([*command, "serve", *usual, *flags], log, "ready at", env)


class RedisProcess(Process):
    def __init__(self, folder: Path, *flags: object) -> None:
        folder.mkdir(exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        usual = ("--port", self.port, "--bind", "127.0.0.1", "--dir", folder, "--save", "")
        durable = ("--appendonly", "yes", "--appendfsync", "always")
        command = [need("redis-server"), *usual, *durable, *flags]
        super().__init__(command, folder / "redis.log", "(?i)ready to accept")
