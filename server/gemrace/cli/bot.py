"""`gemrace bot`."""

from typing import cast

import click

from gemrace.cli.terminal import run, verdict
from gemrace.cli.values import text
from gemrace.client import Client, Message
from gemrace.client.bot import play_match
from gemrace_core.bots import BOTS, Bot
from gemrace_core.fight import Fighter
from gemrace_core.modes import DEFAULT_MODE, MODES, parse_settings


@click.command()
@click.argument("url")
@click.option("--room", type=text, metavar="CODE", help="Join this room instead of a quick match.")
@click.option("--level", type=click.Choice(list(BOTS)), default="medium", help="How well to play.")
@click.option(
    "--mode", type=click.Choice(list(MODES)), default=DEFAULT_MODE, help="Of a quick match."
)
@click.option("--name", type=text, help="The name to play under.")
def bot(url: str, room: str | None, level: str, mode: str, name: str | None) -> None:
    """Play one match as a bot.

    URL is the page's address, or the websocket's.
    """
    run(_play(Client(url, name or BOTS[level].name), BOTS[level], room, mode))


async def _play(client: Client, player: Bot, code: str | None, mode: str) -> None:
    async with client:
        room = await (
            client.request("join", room=code) if code else client.request("queue", mode=mode)
        )
        click.echo(f"In room {room['room']}, seat {room['seat']}.")
        result = await play_match(client, player)
    if result is None:
        raise click.ClickException("the seat was taken away before the match began")
    names = [each["name"] for each in client.room["players"]]
    left = [sum(each.get("goals", {}).values()) for each in client.room["players"]]
    said = verdict(names, result["winner"], result["reason"], _loads(client.room), left)
    click.echo("{} The score is {} to {}.".format(said, *result["scores"]))


def _loads(room: Message) -> list[int]:
    if "incoming" not in room:
        return []
    settings = parse_settings(room["settings"])
    games = [cast(Fighter, settings.position(each["board"])) for each in room["players"]]
    return [game.burden + waiting for game, waiting in zip(games, room["incoming"], strict=True)]
