"""`gemrace forget`."""

import asyncio
from time import monotonic

import click

from gemrace.cli import settings
from gemrace.cli.data import opened
from gemrace.cli.progress import Progress
from gemrace.cli.terminal import printable, run
from gemrace.govern.forget import tombstones
from gemrace.govern.register import Register
from gemrace.govern.who import find

QUIET_SECONDS = 5


@click.command()
@click.argument("who", required=False)
@click.option("--resume", is_flag=True, help="Only finish the forgetting that has begun.")
@settings.store
@settings.key_prefix
def forget(who: str | None, resume: bool, store: str, key_prefix: str) -> None:
    """Erase a player's names, ratings and progress from a store. It cannot be undone.

    WHO is a player's id, or a name that only one player has. A ban stays in force.
    """
    if resume == (who is not None):
        raise click.UsageError("give either WHO or --resume")

    async def erase() -> tuple[list[str], list[str]]:
        async with opened(store, key_prefix) as target:
            register, began = Register(target.books), monotonic()
            if who is not None:
                await tombstones.begin(target, register, await find(target, who))
            await register.refresh()
            players = sorted(register.erasing)
            with Progress(QUIET_SECONDS) as progress:

                async def pause() -> None:
                    progress.show(f"Forgetting: {monotonic() - began:.0f} s. --resume finishes it.")
                    await asyncio.sleep(0)

                return players, await tombstones.finish(target, register, pause, patient=True)

    players, damaged = run(erase())
    click.echo(f"Forgot {', '.join(players)}." if players else "Nobody is being forgotten.")
    if damaged:
        found = ", ".join(damaged)
        raise click.ClickException(printable(f"these are damaged, and may keep a name: {found}"))
