"""`gemrace replay`."""

import sys
from http.client import HTTPException
from typing import NoReturn
from urllib.error import HTTPError
from urllib.parse import urljoin, urlsplit
from urllib.request import urlopen

import click
import msgspec

from gemrace.cli.terminal import printable, verdict
from gemrace_core.race import Race
from gemrace_core.replay import play_replay
from gemrace_core.replay_file import MAX_BYTES, Header, ReplayError

COLUMN = 28


@click.command()
@click.argument("source")
@click.option("--json", "as_json", is_flag=True, help="Print the outcome as one JSON object.")
def replay(source: str, as_json: bool) -> None:
    """Play a replay through the rules, and show the outcome.

    SOURCE is a file, an address, or - for standard input.

    Exits with 0 if all agrees, 1 if the file disagrees with the rules, and 2 if it cannot be read.
    """
    try:
        header, race, outcome = play_replay(_fetch(source))
    except ReplayError as error:
        _fail(source, str(error), 1 if error.readable else 2)
    if as_json:
        click.echo(msgspec.json.encode(outcome))
        return
    names = _names(header)
    click.echo(_boards(names, race))
    click.echo(verdict(names, outcome.winner, outcome.reason))
    click.echo(f"All {sum(outcome.moves)} moves agree with the rules.")


def _fetch(source: str) -> bytes:
    """Read one byte more than a replay may have, and no more."""
    try:
        if source.startswith(("http://", "https://")):
            if code := urlsplit(source).fragment.partition("=")[2]:  # a link to the page
                page = urlsplit(source).path.removesuffix("index.html").rstrip("/")
                source = urljoin(source, f"{page}/api/replays/{code}")
            with urlopen(source, timeout=30) as response:
                return bytes(response.read(MAX_BYTES + 1))
        with click.open_file(source, "rb") as file:
            return bytes(file.read(MAX_BYTES + 1))
    except HTTPError as error:
        said = error.read(200).decode(errors="replace").strip()
        _fail(source, f"the server answered {error.code}: {said}", 2)
    except (OSError, ValueError, HTTPException) as error:
        _fail(source, f"cannot be read: {getattr(error, 'strerror', None) or error}", 2)


def _fail(source: str, cause: str, status: int) -> NoReturn:
    click.echo(printable(f"{source}: {cause}"), err=True)
    sys.exit(status)


def _names(header: Header) -> list[str]:
    players = [*(header.players or []), None, None][:2]
    return [each.name[:24] if each and each.name else f"Seat {n}" for n, each in enumerate(players)]


def _boards(names: list[str], race: Race) -> str:
    """Both boards side by side, under their names and scores."""
    width = race.settings.width
    columns = [
        [
            printable(name),
            f"{side.score} points, {side.moves} moves",
            *(
                " ".join(side.game.board[at : at + width])
                for at in range(0, len(side.game.board), width)
            ),
        ]
        for name, side in zip(names, race.sides, strict=True)
    ]
    apart = max(COLUMN, 2 * width + 4)
    return "".join(f"{left:<{apart}}{right}\n" for left, right in zip(*columns, strict=True))
