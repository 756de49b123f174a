"""The Colyseus server of benchmarks/colyseus: installing it, and speaking to it.

It is played by the same generator as gemrace, since the pace of a generator decides how many
messages a server finds each time it wakes, and with that their cost.
"""

import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import click
import msgspec
from msgspec.msgpack import encode

from gemrace.client.bench.line import Line
from gemrace.client.bench.plans import SETTINGS, seed_of
from gemrace.client.bench.target import Answer, Target
from gemrace_core import Move
from tests.processes import Process

FOLDER = Path(__file__).resolve().parents[1] / "colyseus"
OLDEST_NODE = 22

JOIN_ROOM, ROOM_DATA = b"\x0a", b"\x0d"
READY, ROOM, MOVE, MOVED = (ROOM_DATA + encode(kind) for kind in ("ready", "room", "move", "moved"))

_decode = msgspec.msgpack.Decoder(Answer).decode
_http = build_opener(ProxyHandler({}))


def install() -> None:
    advice = "Put one first on PATH, or pass --no-peers."
    if not shutil.which("node"):
        raise click.ClickException(f"Colyseus needs Node {OLDEST_NODE} or later. {advice}")
    version = subprocess.check_output(["node", "--version"], text=True).strip()
    if int(version[1:].partition(".")[0]) < OLDEST_NODE:
        raise click.ClickException(
            f"Colyseus needs Node {OLDEST_NODE} or later, and this is {version}. {advice}"
        )
    if not (FOLDER / "node_modules/.package-lock.json").exists():  # which npm writes last
        click.echo("Installing Colyseus", err=True)
        command = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--no-save"]
        if not shutil.which("npm") or subprocess.run(command, cwd=FOLDER, stdout=2).returncode:
            raise click.ClickException(f"npm could not install Colyseus in {FOLDER}")


def process(port: int, log: Path) -> Process:
    command = ["node", FOLDER / "colyseus-server.js", "--port", port]
    return Process(command, log, '"port"', {"PATH": os.environ["PATH"], "NODE_ENV": "production"})


class Colyseus(Target):
    """`url` is the host and the port."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self.read = self._read

    def _read(self, payload: bytes) -> Answer:
        if payload.startswith(MOVED):
            return _decode(payload[len(MOVED) :])
        return Answer("error", code=f"unexpected {payload[:40]!r}")

    def move(self, n: int, move: Move) -> bytes:
        return MOVE + encode({"n": n, "move": move})

    async def start(self, match: int) -> tuple[str, Line, Line]:
        code, host = await self._enter("create/race", seed=seed_of(match), settings=SETTINGS)
        _, guest = await self._enter(f"joinById/{code}")
        for line in (host, guest):
            line.send(READY)
        for line in (host, guest):
            while not (await line.receive()).startswith(ROOM):
                pass
        return code, host, guest

    async def _enter(self, route: str, **options: Any) -> tuple[str, Line]:
        seat = await asyncio.to_thread(self._reserve, route, options)
        path = "{processId}/{roomId}?sessionId={sessionId}".format_map(seat)
        line = await Line.open(f"ws://{self.url}/{path}", None)
        self.lines.append(line)
        await line.receive()
        line.send(JOIN_ROOM)
        return seat["roomId"], line

    def _reserve(self, route: str, options: object) -> Any:
        body, headers = json.dumps(options).encode(), {"Content-Type": "application/json"}
        request = Request(f"http://{self.url}/matchmake/{route}", body, headers)
        with _http.open(request, timeout=20) as response:
            return json.load(response)
