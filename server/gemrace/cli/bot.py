"""`gemrace bot`."""

import asyncio
from typing import cast

import click

from gemrace.cli.links import event_in
from gemrace.cli.terminal import printable, run, verdict
from gemrace.cli.values import text
from gemrace.client import Client, Message
from gemrace.client.bot import play_event, play_match
from gemrace_core.bots import BOTS, Bot
from gemrace_core.fight import Fighter
from gemrace_core.modes import DEFAULT_MODE, MODES, parse_settings


@click.command()
@click.argument("url")
@click.option("--room", type=text, metavar="CODE", help="Join this room instead of a quick match.")
@click.option("--event", type=text, metavar="CODE", help="Play this party or tournament through.")
@click.option("--count", type=click.IntRange(1, 100), default=1, help="Bots to join an event.")
@click.option("--level", type=click.Choice(list(BOTS)), default="medium", help="How well to play.")
@click.option(
    "--mode", type=click.Choice(list(MODES)), default=DEFAULT_MODE, help="Of a quick match."
)
@click.option("--name", type=text, help="The name to play under.")
@click.option("--declare", is_flag=True, help="Be marked as a bot, and queue only among bots.")
def bot(
    url: str,
    room: str | None,
    event: str | None,
    count: int,
    level: str,
    mode: str,
    name: str | None,
    declare: bool,
) -> None:
    """Play one match, or a whole event, as a bot.

    URL is the page's address, the websocket's, or the link to an event.
    """
    url, linked = event_in(url) or (url, None)
    clients = [Client(url, name or BOTS[level].name, bot=declare) for _ in range(count)]
    event = linked if event is None else event
    if event is None and count > 1:
        raise click.UsageError("--count needs an event")
    if event is None:
        run(_play(clients[0], BOTS[level], room, mode))
    elif room:
        raise click.UsageError("--room cannot be given with an event")
    else:
        run(_all_attend(clients, BOTS[level], event))


async def _all_attend(clients: list[Client], player: Bot, code: str) -> None:
    """One that is refused or removed does not take the others with it."""
    attending = (_attend(client, player, code) for client in clients)
    for failure in await asyncio.gather(*attending, return_exceptions=True):
        if failure:
            raise failure


async def _attend(client: Client, player: Bot, code: str) -> None:
    async with client:
        event = await client.request("join_event", event=code)
        if event["phase"] == "ended" or not event["you"]:
            raise click.ClickException("the event has ended")
        name = printable(event["you"]["name"])
        click.echo(f"{name} is in event {event['event']}.")
        async for room in play_event(client, player):
            click.echo(f"{name}, in room {room['room']}: {_outcome(room)}")
    if not client.event:
        raise click.ClickException("the event was deleted")
    if (you := client.event["you"])["status"] == "removed":
        raise click.ClickException(f"the host removed {name}")
    place = f"{you['place']} of {client.event['players']}"
    click.echo(f"{name} ends in place {place}, with {you['points']} points.")


async def _play(client: Client, player: Bot, code: str | None, mode: str) -> None:
    async with client:
        room = await (
            client.request("join", room=code) if code else client.request("queue", mode=mode)
        )
        click.echo(f"In room {room['room']}, seat {room['seat']}.")
        result = await play_match(client, player)
    if result is None:
        raise click.ClickException("the seat was taken away before the match began")
    click.echo(_outcome(client.room))


def _outcome(room: Message) -> str:
    names, result = [each["name"] for each in room["players"]], room["result"]
    left = [sum(each.get("goals", {}).values()) for each in room["players"]]
    said = verdict(names, result["winner"], result["reason"], _loads(room), left)
    return "{} The score is {} to {}.".format(said, *result["scores"])


def _loads(room: Message) -> list[int]:
    if "incoming" not in room:
        return []
    settings = parse_settings(room["settings"])
    games = [cast(Fighter, settings.position(each["board"])) for each in room["players"]]
    return [game.burden + waiting for game, waiting in zip(games, room["incoming"], strict=True)]
