"""`gemrace export` and `import`. Both are safe beside a running server."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

import click

from gemrace.backup.exporting import export_lines
from gemrace.backup.importing import Import
from gemrace.backup.lines import BackupError, is_export
from gemrace.backup.tally import Tally
from gemrace.cli import settings
from gemrace.cli.data import opened
from gemrace.cli.progress import Progress
from gemrace.cli.terminal import printable, run

QUIET_SECONDS = 5


@click.command()
@click.argument("file", default="-")
@settings.store
@settings.key_prefix
def export(file: str, store: str, key_prefix: str) -> None:
    """Write all that the store keeps to FILE, or to standard output.

    The file holds the seeds of matches that are still being played, so keep it private.

    Whatever is damaged is named and left out, with exit 1. An earlier FILE is then kept, and the
    new one is FILE.partial-1, or the next free number.
    """
    tally = Tally()

    async def write(output: IO[bytes]) -> None:
        async with opened(store, key_prefix) as source:
            with Progress(QUIET_SECONDS) as progress:
                async for line in export_lines(source, tally):
                    output.write(line)
                    progress.show(f"Exporting: {tally}")

    outcome = "all the rest was exported"
    try:
        if file == "-":
            run(write(sys.stdout.buffer))
        else:
            path = Path(file).resolve()
            if path.exists() and not _may_replace(path):
                raise click.ClickException(printable(f"{path} exists and is not an export"))
            with _draft_beside(path) as draft:
                run(write(draft))
                if tally.left_out and path.exists() and path.stat().st_size:
                    path = _free_name_beside(path)
                    outcome += f" to {path}, and the earlier {file} is kept"
                    file = str(path)
                _put_in_place(draft, path)
            click.echo(printable(f"Exported to {file}."))
    except OSError as error:
        raise click.ClickException(printable(f"cannot write {file}: {error.strerror}")) from None
    finally:
        _name_left_out(tally)
    if tally.left_out:
        raise click.ClickException(printable(f"the store is damaged; {outcome}"))


@click.command("import")
@click.argument("file", type=click.File("rb"), default="-")
@settings.store
@settings.key_prefix
def import_(file: IO[bytes], store: str, key_prefix: str) -> None:
    """Add what `export` wrote to FILE, or to standard input, to a store of either kind.

    Nothing in the store is overwritten, except that a forgotten player stays forgotten. Running it
    twice does no harm. Whatever is damaged, in the file or in the store, is named
    and left out, with exit 1.
    """

    async def read() -> Import:
        async with opened(store, key_prefix, create=True) as target:
            work = Import(target)
            try:
                with Progress(QUIET_SECONDS) as progress:
                    await work.run(file, lambda: progress.show(f"Importing: {work.tally}"))
            except BackupError as error:
                raise click.ClickException(printable(f"{file.name}: {error}")) from None
            finally:
                _name_left_out(work.tally)
                for kind in ("room", "event") if work.tally.events else ("room",):
                    new, old = work.imported[kind], work.already_there[kind]
                    click.echo(f"{kind.capitalize()}s imported: {new}. Already there: {old}.")
            return work

    work = run(read())
    if codes := ", ".join(work.conflicts):
        raise click.ClickException(
            printable(f"the store has another history for these, and keeps it: {codes}")
        )
    if work.tally.left_out:
        raise click.ClickException("what is named above is damaged; all the rest was imported")


def _name_left_out(tally: Tally) -> None:
    for each in tally.left_out:
        click.echo(printable(f"Left out {each}"), err=True)


@contextmanager
def _draft_beside(path: Path) -> Iterator[IO[bytes]]:
    """A file that is deleted unless it has been put in place."""
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        try:
            yield draft
        finally:
            draft.close()
            Path(draft.name).unlink(missing_ok=True)


def _put_in_place(draft: IO[bytes], path: Path) -> None:
    draft.flush()
    os.fsync(draft.fileno())
    draft.close()
    os.replace(draft.name, path)


def _free_name_beside(path: Path) -> Path:
    """Damage can spread, so an earlier partial export may be the better one too."""
    names = (path.with_name(f"{path.name}.partial-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        first_line = file.readline(1000)
    return not first_line or is_export(first_line)
