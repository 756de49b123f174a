"""Playing matches from tests."""

import json

import pytest

from gemrace_core import Refused, check_replay
from gemrace_core.modes import parse_settings
from tests.processes import get

FLAT_OUT = {"pace_ms": 0, "target": 0, "seconds": 3600}


def game_of(client):
    room = client.room
    me = room["players"][room["seat"]]
    return parse_settings(room["settings"]).position(me["board"], me.get("pieces"))


def next_move(client):
    """The fields of a legal `move` message."""
    n = client.room["players"][client.room["seat"]]["moves"]
    moves = game_of(client).moves()
    return {"n": n, "move": moves[(7 * n + client.room["seat"]) % len(moves)]}


async def move(client):
    return await client.request("move", **next_move(client))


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


async def skip_time(server, ms):
    """Move the store's clock forward, for a server in this process."""
    node = server._node
    earlier = node.store.time

    async def later():
        return await earlier() + ms

    node.store.time = later
    await node.clock.sync()
    for code in list(node.rooms.live):
        node.rooms.wake(code)
