"""The dearest settings and logs that are legal, for the benchmarks of stalls and of abuse."""

import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any

from msgspec.structs import replace

from gemrace import Client
from gemrace.players import identity
from gemrace.rooms.records import index_of, record_of
from gemrace.store import Append, store_at
from gemrace_core import Refused
from gemrace_core.game import Move
from gemrace_core.modes import parse_settings
from gemrace_core.room.commands import describe
from gemrace_core.room.entries import Ended, Entry, Moved, Readied, Seated, Started
from gemrace_core.room.state import apply

Chosen = dict[str, Any]

HOUR_MS = 3_600_000
FLAT_OUT: Chosen = {"pace_ms": 0, "target": 0, "seconds": 3600, "moves": 5000}
THREE_COLOURS = FLAT_OUT | {"width": 10, "height": 10, "kinds": 3}
LARGEST_WELL = FLAT_OUT | {"mode": "blocks", "width": 16, "height": 24}
# Only the top row has room for a run, so most moves leave none, and most attempts to deal fail.
SHUFFLING = FLAT_OUT | {
    "kinds": 5,
    "level": ["????######", "#" * 10, *[("??#" * 4)[y % 3 :][:10] for y in range(8)]],
}
# Every attempt fills the whole board before the run in the last row fails it.
UNDEALABLE: Chosen = {"kinds": 8, "level": [*["?" * 10] * 9, "???????111"]}
# All 360 swaps are combos, and each sets off the whole board.
SPECIALS = {
    "rainbows": ["*" * 10] * 10,
    "bombs": ["st" * 5, "ts" * 5] * 5,
    "line gems": ["aB" * 5, "Ba" * 5] * 5,
}


def any_move(client: Client, long_path: bool = False) -> tuple[int, Move]:
    me = client.room["players"][client.room["seat"]]
    game = parse_settings(client.room["settings"]).position(me["board"], me.get("pieces"))
    moves = game.moves()
    move = moves[7 * me["moves"] % len(moves)]
    if long_path and isinstance(move, str):
        with suppress(Refused):  # near the top there may be no room to turn
            game.play(path := "UC" * ((400 - len(move)) // 2) + move)
            move = path
    return me["moves"], move


@asynccontextmanager
async def match(url: str, settings: Chosen) -> AsyncIterator[Client]:
    """A player in a match that has started, against one who has gone."""
    async with Client(url) as host:
        async with Client(url) as guest:
            room = await host.request("create", settings=settings)
            await guest.request("join", room=room["room"])
            await guest.request("ready")
        await host.request("ready")
        await host.until(lambda room: room["phase"] != "waiting")
        yield host


def opening(settings: Chosen, at: int, player: str = "ann", bot: str | None = None) -> list[Entry]:
    return [
        replace(describe("", parse_settings(settings), "stalls"), at=at),
        Seated(at, 0, player, "Ann"),
        Seated(at, 1, "bob", "Bob", bot),
        Readied(at, 0),
        Readied(at, 1),
        Started(at, at),
    ]


def an_hour_ago() -> int:
    return int(time.time() * 1000) - HOUR_MS


@cache
def long_log(moves: int, three_colours: bool) -> tuple[list[Entry], Append]:
    at = an_hour_ago()
    log = opening(THREE_COLOURS if three_colours else FLAT_OUT, at)
    room, _ = apply(None, log[0])
    for entry in log[1:]:
        room, _ = apply(room, entry)
    for n in range(moves):
        if room.race.sides[n % 2].over or room.race.result:
            break
        choices = room.race.sides[n % 2].game.moves()
        log.append(Moved(at + n, n % 2, choices[n % len(choices)]))
        room, _ = apply(room, log[-1])
    result = room.race.result or room.race.resignation(1, moves)
    log.append(Ended(at + moves, result.reason, result.winner, result.t))
    room, _ = apply(room, log[-1])
    return log, Append("", 0, b"", [], index_of(room))


async def put(location: str, log: Sequence[Entry], like: Append | None = None) -> str:
    """Store a log under a new code, behind the server's back."""
    code = identity.new_code()
    log = [replace(log[0], code=code), *log[1:]]
    if like:
        index = like.index
    else:
        room, _ = apply(None, log[0])
        for entry in log[1:]:
            room, _ = apply(room, entry)
        index = index_of(room)
    store = store_at(location)
    await store.open(serving=False)
    await store.append([Append(code, 0, b"", [record_of(entry) for entry in log], index)])
    await store.close()
    return code
