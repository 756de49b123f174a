"""The floor: a bare `websockets` server that answers each frame with one to both seats.

It reads nothing and runs no rules. Its answers are the `moved` messages of the planned matches,
encoded before it listens, so that they have the size of gemrace's.
"""

import asyncio
import sys
from collections import defaultdict
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

import uvloop
from msgspec.msgpack import encode
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from gemrace.client.bench.line import Line
from gemrace.client.bench.load import Load
from gemrace.client.bench.plans import distinct_matches, play_out
from gemrace.client.bench.target import Target
from gemrace_core.protocol.messages import Moved
from tests.processes import Process


def process(port: int, log: Path, load: Load) -> Process:
    arguments = (port, distinct_matches(load), load.length)
    return Process([sys.executable, "-m", __name__, *arguments], log, "listening")


class Floor(Target):
    """`url` is the host and the port."""

    _numbers = count()

    async def start(self, match: int) -> tuple[str, Line, Line]:
        code = str(next(self._numbers))
        host, guest = [
            await Line.open(f"ws://{self.url}/{code}/{match}/{seat}", None) for seat in (0, 1)
        ]
        self.lines += host, guest
        return code, host, guest


def _answers(match: int, seat: int, length: int) -> list[bytes]:
    answers, score = [], 0
    for n, (move, played) in enumerate(islice(play_out(match, seat), length)):
        score, t, board = score + played.points, 10 * n, played.game.board
        moved = Moved(2 * n, seat, n, t, move, played.steps, False, score, board, False, t)
        answers.append(encode(moved))
    return answers


async def _serve(port: int, matches: int, length: int) -> None:
    answers = [[_answers(match, seat, length) for seat in (0, 1)] for match in range(matches)]
    rooms: defaultdict[int, list[ServerConnection]] = defaultdict(list)

    async def relay(link: ServerConnection) -> None:
        assert link.request
        code, match, seat = map(int, link.request.path.split("/")[1:])
        room = rooms[code]
        room.append(link)
        with suppress(ConnectionClosed):
            for answer in answers[match][seat]:
                await link.recv()
                broadcast(room, answer)
            await link.wait_closed()

    async with serve(relay, "127.0.0.1", port, compression=None):
        print("listening", flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(_serve(*map(int, sys.argv[1:])))
