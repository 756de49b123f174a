"""`gemrace remove` and `unlist`. Both are safe beside a running server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import click
from msgspec.structs import replace

from gemrace.cli import settings
from gemrace.cli.terminal import printable, run
from gemrace.events.removal import remove_event
from gemrace.players.identity import parse_code
from gemrace.players.ledger import Ledger
from gemrace.players.profiles import Profile
from gemrace.store import Damaged, Store, store_at


@click.command()
@click.argument("code")
@settings.store
@settings.key_prefix
def remove(code: str, store: str, key_prefix: str) -> None:
    """Delete the room CODE and its replay, or the event CODE with all its rooms.

    Anyone who is there is sent out.
    """
    parsed = parse_code(code)

    async def delete() -> str | None:
        async with opened(store, key_prefix) as target:
            if parsed is None:
                return None
            if await target.delete(parsed):
                return f"Removed room {parsed}."
            rooms = await remove_event(target, parsed)
            return None if rooms is None else f"Removed event {parsed}. Rooms removed: {rooms}."

    if not (done := run(delete())):
        raise click.ClickException(printable(f"there is no room {code}"))
    click.echo(done)


@click.command()
@click.argument("who")
@click.option("--undo", is_flag=True, help="Let them back on.")
@settings.store
@settings.key_prefix
def unlist(who: str, undo: bool, store: str, key_prefix: str) -> None:
    """Take a player off every leaderboard. Their ratings are kept.

    WHO is a player's id from /api/leaderboard, or a name, which stands for all who have it.
    """

    def mark(profiles: dict[str, Profile]) -> None:
        for player, profile in profiles.items():
            profiles[player] = replace(profile, unlisted=not undo)

    async def is_meant(ledger: Ledger, player: str) -> bool:
        try:
            return bool(who) and (who == player or who == (await ledger.profile(player)).name)
        except Damaged:  # the ledger has named it, and keeps it off the leaderboards anyway
            return False

    async def find_and_mark() -> list[str]:
        async with opened(store, key_prefix) as target:
            ledger = Ledger(target)
            found = [player async for player in target.players() if await is_meant(ledger, player)]
            while not await ledger.revise(found, mark):
                pass
            return found

    if not (players := run(find_and_mark())):
        raise click.ClickException(printable(f"there is no rated player {who}"))
    click.echo(f"{'Listed again' if undo else 'Unlisted'}: {', '.join(players)}.")


@asynccontextmanager
async def opened(location: str, key_prefix: str, create: bool = False) -> AsyncIterator[Store]:
    store = store_at(location, key_prefix)
    await store.open(serving=False, create=create)
    try:
        yield store
    finally:
        await store.close()
