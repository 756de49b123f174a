"""`gemrace remove` and `unlist`. Both are safe beside a running server."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from operator import attrgetter
from typing import Any

import click
from msgspec.structs import replace

from gemrace.cli import settings
from gemrace.cli.terminal import printable, run
from gemrace.events.removal import remove_event
from gemrace.players.book import Book
from gemrace.players.identity import parse_code
from gemrace.players.ledger import Ledger
from gemrace.players.progress_book import ProgressBook
from gemrace.store import Profiles, Store, store_at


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
    """Take a player off every leaderboard and daily ranking. Their ratings and stars are kept.

    WHO is a player's id from /api/leaderboard or /api/daily, or a name, which stands for all
    who have it.
    """

    def mark(profiles: dict[str, Any]) -> None:
        for player, profile in profiles.items():
            profiles[player] = replace(profile, unlisted=not undo)

    async def find_and_mark() -> list[str]:
        async with opened(store, key_prefix) as target:
            ledger = Ledger(target)
            progress = ProgressBook(target, ledger)
            for book in (ledger, progress):
                await book.profile(who)  # damage is an error only if it is to the one who is meant
            rated = await _find(who, target, ledger, attrgetter("name"))
            ranked = await _find(who, target.progress, progress, attrgetter("name.text"))
            found = sorted(rated | ranked)
            for book in (ledger, progress):
                while not await book.revise(list(await book.sound_profiles(found)), mark):
                    pass
            return found

    if not (players := run(find_and_mark())):
        raise click.ClickException(
            printable(f"there is no rated player {who}, and no such daily player")
        )
    click.echo(f"{'Listed again' if undo else 'Unlisted'}: {', '.join(players)}.")


async def _find(
    who: str, shelf: Profiles, book: Book[Any, Any], name_of: Callable[[Any], str]
) -> set[str]:
    """The players with this id or name. The book logs any that is damaged, and never ranks it."""
    return {
        player
        async for player in shelf.players()
        for profile in (await book.sound_profiles([player])).values()
        if who and who in (player, name_of(profile))
    }


@asynccontextmanager
async def opened(location: str, key_prefix: str, create: bool = False) -> AsyncIterator[Store]:
    store = store_at(location, key_prefix)
    await store.open(serving=False, create=create)
    try:
        yield store
    finally:
        await store.close()
