"""`gemrace export`, `import`, `remove` and `unlist`. All are safe beside a running server."""

import os
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

import click
from msgspec.structs import replace

from gemrace.backup import BackupError, Import, export_lines, is_export
from gemrace.cli import settings
from gemrace.cli.terminal import printable, run
from gemrace.players.identity import parse_code
from gemrace.players.ledger import Ledger
from gemrace.players.profiles import Profile
from gemrace.store import Store, store_at


@click.command()
@click.argument("file", default="-")
@settings.store
@settings.key_prefix
def export(file: str, store: str, key_prefix: str) -> None:
    """Write all that the store keeps to FILE, or to standard output.

    The file holds the seeds of matches that are still being played, so keep it private.
    """

    async def write(output: IO[bytes]) -> None:
        async with opened(store, key_prefix) as source:
            async for line in export_lines(source):
                output.write(line)

    try:
        if file == "-":
            run(write(sys.stdout.buffer))
        else:
            with _replacing(Path(file).resolve()) as output:
                run(write(output))
            click.echo(printable(f"Exported to {file}."))
    except OSError as error:
        raise click.ClickException(printable(f"cannot write {file}: {error.strerror}")) from None


@click.command("import")
@click.argument("file", type=click.File("rb"), default="-")
@settings.store
@settings.key_prefix
def import_(file: IO[bytes], store: str, key_prefix: str) -> None:
    """Add what `export` wrote to FILE, or to standard input, to a store of either kind.

    Nothing in the store is overwritten, and running it twice does no harm.
    """

    async def read() -> list[str]:
        async with opened(store, key_prefix, create=True) as target:
            work = Import(target)
            try:
                await work.run(file)
            except BackupError as error:
                raise click.ClickException(printable(f"{file.name}: {error}")) from None
            finally:
                new, old = work.counts["imported"], work.counts["already there"]
                click.echo(f"Rooms imported: {new}. Already there: {old}.")
            return work.conflicts

    if conflicts := run(read()):
        codes = ", ".join(conflicts)
        raise click.ClickException(
            f"the store has another history for these, and keeps it: {codes}"
        )


@click.command()
@click.argument("code")
@settings.store
@settings.key_prefix
def remove(code: str, store: str, key_prefix: str) -> None:
    """Delete the room CODE and its replay. Anyone who is in it is sent out."""
    room = parse_code(code)

    async def delete() -> bool:
        async with opened(store, key_prefix) as target:
            return room is not None and await target.delete(room)

    if not run(delete()):
        raise click.ClickException(printable(f"there is no room {code}"))
    click.echo(f"Removed room {room}.")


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

    async def find_and_mark() -> list[str]:
        async with opened(store, key_prefix) as target:
            ledger = Ledger(target)
            found = [
                player
                async for player in target.players()
                if who and who in (player, (await ledger.profile(player)).name)
            ]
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


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` once it is whole. Only an export is overwritten."""
    if path.exists() and not _may_replace(path):
        raise click.ClickException(printable(f"{path} exists and is not an export"))
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        try:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
            draft.close()
            os.replace(draft.name, path)
        finally:
            draft.close()
            Path(draft.name).unlink(missing_ok=True)


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        first_line = file.readline(1000)
    return not first_line or is_export(first_line)
