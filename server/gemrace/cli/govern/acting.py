"""`gemrace ban` and `rename`."""

import re

import click

from gemrace.cli import settings
from gemrace.cli.data import opened
from gemrace.cli.terminal import printable, run
from gemrace.cli.values import text
from gemrace.govern import actions
from gemrace.govern.register import Register
from gemrace.govern.who import find
from gemrace_core.protocol.requests import NAME_LENGTH

SECONDS_IN = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400, "weeks": 604800}


def duration(typed: str) -> int:
    """In seconds. A unit may be cut short anywhere, as in 90m, 2 hours or 1.5d."""
    if parts := re.fullmatch(r"(\d{1,12}(?:\.\d+)?) *([a-z]+)", typed.strip().lower()):
        for unit, each in SECONDS_IN.items():
            seconds = round(float(parts[1]) * each)
            if unit.startswith(parts[2]) and 1 <= seconds <= actions.LONGEST_BAN_SECONDS:
                return seconds
    raise ValueError("give a time from 1s to 3650d, such as 30m, 12h, 7d or 2w")


@click.command()
@click.argument("who")
@click.option("--for", "seconds", type=duration, metavar="TIME", help="Such as 30m, 12h or 7d.")
@click.option("--undo", is_flag=True, help="Lift the ban.")
@settings.store
@settings.key_prefix
def ban(who: str, seconds: int | None, undo: bool, store: str, key_prefix: str) -> None:
    """Put a player off every server of a store, for good or for a time.

    WHO is a player's id, or a name that only one player has.
    """
    if undo and seconds:
        raise click.UsageError("--undo cannot be combined with --for")

    async def act() -> str:
        async with opened(store, key_prefix) as target:
            player, register = await find(target, who), Register(target.books)
            if undo:
                lifted = await actions.unban(target, register, player)
                return f"Lifted the ban on {player}." if lifted else f"{player} is not banned."
            decree = await actions.ban(target, register, player, seconds)
            return f"Banned {player} {actions.term(decree.until)}."

    click.echo(run(act()))


@click.command()
@click.argument("who")
@click.argument("name", required=False, type=text)
@click.option("--undo", is_flag=True, help="Let them choose their name again.")
@settings.store
@settings.key_prefix
def rename(who: str, name: str | None, undo: bool, store: str, key_prefix: str) -> None:
    """Give a player NAME, or a made-up name, which they cannot change.

    WHO is a player's id, or a name that only one player has.
    """
    if undo and name:
        raise click.UsageError("--undo takes no NAME")
    if name and len(name.strip()) > NAME_LENGTH:
        raise click.UsageError(f"a name has at most {NAME_LENGTH} characters")

    async def act() -> str:
        async with opened(store, key_prefix) as target:
            player, register = await find(target, who), Register(target.books)
            if undo:
                freed = await actions.free_name(target, register, player)
                return (
                    f"{player} can choose a name again." if freed else f"{player} is not renamed."
                )
            return f"Renamed {player} to {await actions.rename(target, register, player, name)}."

    click.echo(printable(run(act())))
