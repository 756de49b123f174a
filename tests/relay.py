"""A TCP relay on loopback that can be slow, stall, lose data or be cut."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Self


class Relay:
    """Forwards `port` to `target` inside `async with`. "Up" is towards the target."""

    port: int

    def __init__(self, target: int) -> None:
        self.target = target
        self.delay = 0.0  # seconds, each way
        self.refusing = False
        self.loses: Callable[[bytes], bool] = lambda data: False  # asked of what comes down
        # Clear one to hold that direction back. What was held is delivered when it is set again,
        # even if its sender has given up meanwhile.
        self.up, self.down = asyncio.Event(), asyncio.Event()
        self.flow()
        self._ends: set[asyncio.StreamWriter] = set()
        self._tasks: set[asyncio.Task[object]] = set()

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0, backlog=1024)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._listener.close()
        self.cut()
        self.flow()
        await asyncio.gather(*self._tasks)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def stall(self) -> None:
        """Pass nothing either way, and close nothing: dead wifi."""
        self.up.clear()
        self.down.clear()

    def cut(self) -> None:
        """Reset every connection, and refuse new ones."""
        self.refusing = True
        for end in self._ends:
            end.transport.abort()

    def flow(self) -> None:
        """Undo `stall` and `cut`."""
        self.refusing = False
        self.up.set()
        self.down.set()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.current_task()
        assert task
        self._tasks.add(task)
        ends = [writer]
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
            ends.append(far_writer)
            if not self.refusing:
                self._ends.update(ends)
                await asyncio.gather(
                    self._carry(reader, far_writer, self.up),
                    self._carry(far_reader, writer, self.down),
                )
        for end in ends:
            self._ends.discard(end)
            end.transport.abort()
        self._tasks.discard(task)

    async def _carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, gate: asyncio.Event
    ) -> None:
        clock = asyncio.get_running_loop().time
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):
                while data := await source.read(65536):
                    if gate is self.up or not self.loses(data):
                        on_the_way.put_nowait((clock() + self.delay, data))
            on_the_way.put_nowait((clock(), b""))

        async def give() -> None:
            while True:
                due, data = await on_the_way.get()
                if due > clock():
                    await asyncio.sleep(due - clock())
                await gate.wait()
                if not data or sink.is_closing():
                    return sink.close()
                sink.write(data)

        await asyncio.gather(take(), give())
