"""The greedy client's ways. Each runs in a process of its own, from an address of its own."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.hard_cases import SPECIALS, THREE_COLOURS, UNDEALABLE, long_log
from gemrace.limits.caps import MAX_UPLOAD_BYTES, MAX_UPLOAD_LINE
from gemrace_core.replay.recording import replay_lines

ADDRESS = "127.0.0.2"


class Target(NamedTuple):
    port: int
    long_matches: list[str]  # the codes of finished matches of 10,000 moves


Way = Callable[[Target, AsyncExitStack], Awaitable[object]]
"""Sockets that it leaves on the stack stay open until the measurement ends."""


async def say(socket: ClientConnection, kind: str, **fields: Any) -> None:
    await socket.send(json.dumps({"type": kind, **fields}))


async def opened(target: Target, stack: AsyncExitStack) -> ClientConnection:
    """A socket that has said hello. What it is sent piles up here, as long as nobody takes it."""
    url = f"ws://127.0.0.1:{target.port}/ws"
    socket = await connect(url, local_addr=(ADDRESS, 0), max_queue=None, max_size=None)
    stack.callback(socket.transport.abort)
    await say(socket, "hello")
    return socket


async def bot_match(socket: ClientConnection, settings: dict[str, Any]) -> None:
    await say(socket, "create", settings=settings, opponent="hard")
    await say(socket, "ready")


async def abandoned_bots(target: Target, stack: AsyncExitStack) -> None:
    for _ in range(200):
        async with AsyncExitStack() as brief:
            await bot_match(socket := await opened(target, brief), THREE_COLOURS)
            while (answer := json.loads(await socket.recv()))["type"] != "error":
                if answer.get("starts_at"):
                    break


async def watched_bots(target: Target, stack: AsyncExitStack) -> None:
    settings = THREE_COLOURS | {"level": SPECIALS["bombs"], "moves": 40}
    for _ in range(450):
        await bot_match(await opened(target, stack), settings)


async def ask_by_http(target: Target, stack: AsyncExitStack, path: str) -> asyncio.StreamReader:
    reader, writer = await asyncio.open_connection(
        "127.0.0.1", target.port, local_addr=(ADDRESS, 0)
    )
    stack.callback(writer.transport.abort)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\n\r\n".encode())
    return reader


def downloads(route: str, reading: bool) -> Way:
    async def one(target: Target, stack: AsyncExitStack) -> None:
        reader = await ask_by_http(target, stack, f"/api/replays/{target.long_matches[0]}{route}")
        while reading and await reader.read(2**16):
            pass

    return lambda target, stack: asyncio.gather(*(one(target, stack) for _ in range(500)))


def uploads(route: str, make_file: Callable[[], bytes]) -> Way:
    """A thousand at once, each of the largest size. Nothing is read of the answers."""

    async def one(target: Target, stack: AsyncExitStack, request: bytes) -> None:
        with suppress(OSError):
            _, writer = await asyncio.open_connection(
                "127.0.0.1", target.port, local_addr=(ADDRESS, 0)
            )
            stack.callback(writer.transport.abort)
            for at in range(0, len(request), 2**16):
                writer.write(request[at : at + 2**16])
                await writer.drain()

    async def way(target: Target, stack: AsyncExitStack) -> None:
        head = f"POST /api/file/{route} HTTP/1.1\r\nHost: a\r\nContent-Length: {MAX_UPLOAD_BYTES}"
        request = f"{head}\r\n\r\n".encode() + make_file().ljust(MAX_UPLOAD_BYTES, b"\r")
        await asyncio.gather(*(one(target, stack, request) for _ in range(1000)))

    return way


def _long_match() -> bytes:
    return b"".join(replay_lines(long_log(10_000, False)[0]))


def _dense_lines() -> bytes:
    """The lines that take longest to read, after a header that takes longest to refuse."""
    header = {"gemrace": 1, "rules": 1, "seed": "a", "settings": UNDEALABLE}
    line = b'{"t":0,"seat":0,"move":[0],"x":[%s0]}' % (b"[]," * (MAX_UPLOAD_LINE // 3 - 20))
    return json.dumps(header).encode() + line * (MAX_UPLOAD_BYTES // MAX_UPLOAD_LINE - 1)


async def cold_watches(target: Target, stack: AsyncExitStack) -> None:
    sockets = [await opened(target, stack) for _ in target.long_matches]
    for socket, code in zip(sockets, target.long_matches, strict=True):
        await say(socket, "watch", room=code)


def repeating(sockets: int, each_second: int, kind: str, fields: Callable[[Target], Any]) -> Way:
    async def one(target: Target, stack: AsyncExitStack) -> None:
        with suppress(WebSocketException):
            socket = await opened(target, stack)
            while True:
                for _ in range(each_second):
                    await say(socket, kind, **fields(target))
                await asyncio.sleep(1)

    return lambda target, stack: asyncio.gather(*(one(target, stack) for _ in range(sockets)))


async def reconnecting(target: Target, stack: AsyncExitStack) -> None:
    async def one() -> None:
        while True:
            with suppress(WebSocketException, OSError):
                async with AsyncExitStack() as brief:
                    await (await opened(target, brief)).recv()

    await asyncio.gather(*(one() for _ in range(100)))


def _ghost(target: Target) -> dict[str, Any]:
    return {"ghost": {"room": target.long_matches[0]}}


async def nothing(target: Target, stack: AsyncExitStack) -> None:
    pass


WAYS: dict[str, Way] = {
    "nothing": nothing,
    "starts 200 hour-long matches against hard bots, and leaves": abandoned_bots,
    "stays in 450 matches against hard bots, on boards full of bombs": watched_bots,
    "asks 500 times at once for a long match's messages": downloads("/messages", True),
    "does the same, and reads nothing": downloads("/messages", False),
    "asks 500 times at once for its analysis": downloads("/analysis", True),
    "uploads a long match 1,000 times at once for its analysis": uploads("analysis", _long_match),
    "uploads 1,000 files of the longest lines at once": uploads("messages", _dense_lines),
    "watches 300 long matches that are not in memory": cold_watches,
    "asks for ghosts of a long match on 450 sockets": repeating(450, 1, "create", _ghost),
    "asks for a level that cannot be dealt on 450 sockets": repeating(
        450, 4, "create", lambda _: {"settings": UNDEALABLE}
    ),
    "pings 40 times a second on 450 sockets": repeating(450, 40, "ping", lambda _: {}),
    "connects and disconnects without a pause": reconnecting,
}


def be_greedy(name: str, target: Target, seconds: float) -> None:
    async def run() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), AsyncExitStack() as stack:
                await WAYS[name](target, stack)
                await asyncio.sleep(seconds)

    asyncio.run(run())
