"""`gemrace flags`."""

from datetime import UTC, datetime

import click
import msgspec

from gemrace.cli import settings
from gemrace.cli.data import opened
from gemrace.cli.terminal import printable, run
from gemrace.govern.flags import KEPT_DAYS, MOST_IN_A_DAY, Listed, latest
from gemrace.govern.register import Register
from gemrace.players.ledger import Ledger

ROW = "{:16}  {:6}  {:8}  {:>5}  {:>8}  {:>6}  {:24}  {}"


@click.command()
@click.option(
    "--limit",
    type=click.IntRange(1, KEPT_DAYS * MOST_IN_A_DAY),
    default=50,
    help="How many to list.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@settings.store
@settings.key_prefix
def flags(limit: int, as_json: bool, store: str, key_prefix: str) -> None:
    """List rated matches that were played with very high accuracy and very even timing.

    A flag is no proof, and nothing is done about it. Watch the replay, and judge for yourself.
    """

    async def read() -> list[Listed]:
        async with opened(store, key_prefix) as source:
            register = Register(source.books)
            await register.refresh()
            return await latest(source.books, Ledger(source), register, await source.time(), limit)

    found = run(read())
    if as_json:
        click.echo(msgspec.json.encode({"flags": found}))
    elif not found:
        click.echo(f"No match of the last {KEPT_DAYS} days is flagged.")
    else:
        heads = "ended (UTC)", "room", "mode", "moves", "accuracy", "spread", "player", "name"
        click.echo(ROW.format(*heads))
        for flag in found:
            ended = f"{datetime.fromtimestamp(flag.ended // 1000, UTC):%Y-%m-%d %H:%M}"
            figures = flag.moves, f"{flag.accuracy}%", f"{flag.spread}%"
            row = ROW.format(ended, flag.room, flag.mode, *figures, flag.player, flag.name)
            click.echo(printable(row))
