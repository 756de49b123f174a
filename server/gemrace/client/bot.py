"""A bot that plays over the protocol, seeing only what any player sees."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from random import uniform
from time import monotonic

from gemrace.client import Client, Message
from gemrace_core.bots import Bot
from gemrace_core.modes import parse_settings
from gemrace_core.refusals import Refused

RECONNECT_SECONDS = 60


async def play_match(client: Client, bot: Bot) -> Message | None:
    """Play in the client's room to the end. Returns the result, or None if the seat is lost."""
    while client.room and client.room["phase"] != "ended":
        try:
            await _act(client, bot)
        except ConnectionError:
            await reconnect(client)
        except Refused:  # the room moved on meanwhile, so look again
            await _listen(client, 0.25)
    return client.room.get("result")


async def play_event(client: Client, bot: Bot) -> AsyncIterator[Message]:
    """Play each match that the client's event gives it, and yield its room at the end.

    It stops when the event ends or is deleted, or the player is removed.
    """
    played = None
    while (event := client.event) and event["phase"] != "ended" and _is_in(event):
        try:
            if event["you"]["status"] == "absent" and event["stage"] != "closing":
                await client.request("join_event", event=event["event"])
            elif event["room"] in (None, played):
                await client.receive()
            else:
                await client.request("join", room=event["room"])
                if await play_match(client, bot):
                    yield client.room
                played, client.room = event["room"], {}  # there is no need to return to it
        except ConnectionError:
            await reconnect(client)
        except Refused as refusal:
            if refusal.code not in ("unavailable", "no_such_room"):
                raise
            await _listen(client, 0.25)


def _is_in(event: Message) -> bool:
    return bool(event["you"]) and event["you"]["status"] != "removed"


async def reconnect(client: Client) -> None:
    """Keep trying, at random moments so that the clients of a dead node do not come all at once."""
    give_up = monotonic() + RECONNECT_SECONDS
    while True:
        await asyncio.sleep(uniform(0.05, 0.5))
        try:
            return await client.connect()
        except (ConnectionError, Refused) as error:
            passing = isinstance(error, ConnectionError) or error.code in (
                "unavailable",
                "server_full",
            )
            if not passing or monotonic() > give_up:
                raise


async def _act(client: Client, bot: Bot) -> None:
    room = client.room
    me = room["players"][room["seat"]]
    if all(room["players"]) and not me["ready"]:  # an event's match starts without waiting for it
        await client.request("ready")
    elif room["phase"] == "waiting" or me["over"]:
        await client.receive()
    else:
        seed = f"{room['room']}/{room['seat']}/{me['moves']}"
        busy = room["starts_at"] + me["ready_t"] - client.now()
        await _listen(client, max(busy, bot.pause(seed) + (busy if me["moves"] == 0 else 0)) / 1000)
        if client.room.get("phase") == "playing":
            game = parse_settings(room["settings"]).position(me["board"], me.get("pieces"))
            await client.request("move", n=me["moves"], move=bot.choose(game, seed))


async def _listen(client: Client, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await client.receive("ended", "left")
