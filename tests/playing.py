"""Playing matches from tests."""

import asyncio
import json
from contextlib import suppress

import pytest

from gemrace.rooms.records import index_of, record_of
from gemrace.store import Append, store_at
from gemrace_core import Refused, check_replay, game_as_seen
from gemrace_core.bots import best_move
from gemrace_core.room.entries import Ended, Moved
from tests.core.logs import Log
from tests.processes import get

FLAT_OUT = {"pace_ms": 0, "target": 0, "seconds": 3600}


def game_of(client):
    return game_as_seen(client.room, client.room["seat"])


def next_move(client):
    """The fields of a legal `move` message."""
    n = client.room["players"][client.room["seat"]]["moves"]
    moves = game_of(client).moves()
    return {"n": n, "move": moves[(7 * n + client.room["seat"]) % len(moves)]}


async def move(client):
    return await client.request("move", **next_move(client))


async def lose(client):
    """Make a move and resign, which is the least that lets the winner's rating rise."""
    await client.until(lambda room: room["phase"] == "playing")
    await move(client)
    await client.request("resign")


async def attack(client, server=None):
    """Play the best moves until one sends something. With a server, skip the busy times."""
    while True:
        n = client.room["players"][client.room["seat"]]["moves"]
        moved = await client.request("move", n=n, move=best_move(game_of(client)))
        if server:
            await skip_time(server, moved["ready_t"] - moved["t"])
        if moved["attack"] > moved["cancelled"]:
            return moved


async def race(player, pause=0):
    """Move until the connection is lost or the board takes no more."""
    with suppress(ConnectionError, Refused):
        while True:
            await move(player)
            await asyncio.sleep(pause)


async def all_ready(*players):
    for player in players:
        await player.until(lambda room: all(room["players"]))
        await player.request("ready")
    for player in players:
        await player.until(lambda room: room["phase"] != "waiting")


async def start_match(host, guest, seed=None, public=False, **settings):
    """Returns the room's code."""
    room = await host.request("create", settings=FLAT_OUT | settings, seed=seed, public=public)
    await guest.request("join", room=room["room"])
    await all_ready(host, guest)
    return room["room"]


async def refusal(client, kind, **fields):
    """The code with which a message is refused."""
    with pytest.raises(Refused) as refused:
        await client.request(kind, **fields)
    return refused.value.code


async def ended(client):
    return (await client.until(lambda room: room["phase"] == "ended"))["result"]


async def replay_of(server, code):
    """The lines of a match's replay, once they have been checked against the rules."""
    status, body = await get(f"{server.url}api/replays/{code}")
    assert status == 200
    check_replay(body)
    return [json.loads(line) for line in body.splitlines()]


def assert_whole(seen):
    """Each `room` sets the version, and each other message with one adds one to it."""
    v = None
    for message in seen:
        if message["type"] != "room" and "v" in message:
            assert message["v"] == v + 1
        v = message.get("v", v)


async def assert_all_stored(server, code, *clients):
    """Once the match ends, each move that anyone saw is in its replay. Returns the moves there."""
    for client in clients:
        await ended(client)
    _, *stored, _ = await replay_of(server, code)
    by_seat = [[each for each in stored if each["seat"] == seat] for seat in (0, 1)]
    for client in clients:
        assert_whole(client.seen)
        for seen in (each for each in client.seen if each["type"] == "moved"):
            line = by_seat[seen["seat"]][seen["n"]]
            assert line == {name: seen[name] for name in line}
    return stored


async def store_long_match(location, moves, **settings):
    """Put a finished match with that many moves for each player in a store. Returns its code."""
    log = Log("ABCDEF", **FLAT_OUT | settings).start()
    for n in range(2 * moves):
        choices = log.room.race.sides[n % 2].game.moves()
        log.add([Moved(n, n % 2, choices[n % len(choices)])])
    log.add([Ended(2 * moves, "resign", 0, 2 * moves)])
    records = [record_of(entry) for entry in log.entries]
    store = store_at(location)
    await store.open(serving=False)
    await store.append([Append("ABCDEF", 0, b"", records, index_of(log.room))])
    await store.close()
    return "ABCDEF"


async def skip_time(server, ms, wake=True):
    """Move the store's clock forward, for a server in this process."""
    node = server._node
    earlier = node.store.time

    async def later():
        return await earlier() + ms

    node.store.time = later
    await node.clock.sync()
    for logs in (node.rooms, node.events) if wake else ():
        for code in list(logs.live):
            logs.wake(code)
