"""Hosts and guests of events, over the protocol."""

import json
from contextlib import suppress

from gemrace_core.refusals import Refused
from tests.playing import move, skip_time
from tests.processes import get

SHORT_GAME = {"moves": 1, "pace_ms": 0, "target": 0}


async def open_event(host, *guests, **fields):
    """The code of a new event that the guests have joined."""
    usual = {"format": "rounds", "settings": SHORT_GAME, "break_seconds": 0}
    length = {"minutes": 5} if fields.get("format") == "arena" else {"rounds": 1}
    code = (await host.request("create_event", **usual | length | fields))["event"]
    for guest in guests:
        await guest.request("join_event", event=code)
    return code


async def until(client, holds):
    """Receive until the event passes a test, and return it."""
    while not holds(client.event):
        await client.receive()
    return client.event


async def take_seat(client, *, ready=True):
    """Enter the next room that the event gives, and return its code."""
    before = client.room.get("room")
    code = (await until(client, lambda event: event["room"] not in (None, before)))["room"]
    await client.request("join", room=code)
    if ready:
        await client.request("ready")
    return code


async def start_round(server, host, *guests, others=(), **fields):
    """The code of a new event, once its guests are playing their first round."""
    code = await open_event(host, *guests, **fields)
    await host.request("start_event")
    for guest in guests:
        await take_seat(guest)
    await skip([server, *others], 2000)
    for guest in guests:
        await guest.until(lambda room: room["phase"] == "playing")
    return code


async def play_out(client):
    """Make the one move of a short game, once it has begun."""
    await client.until(lambda room: room["phase"] != "waiting")
    with suppress(Refused):
        await move(client)


async def skip(servers, ms):
    for server in servers:
        await skip_time(server, ms)


async def results_of(server, code):
    status, body = await get(f"{server.url}api/events/{code}")
    assert status == 200, body
    return json.loads(body)
