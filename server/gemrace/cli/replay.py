"""`gemrace replay`."""

import os
import sys
import time
from http.client import HTTPException
from typing import NoReturn
from urllib.error import HTTPError
from urllib.request import urlopen

import click
import msgspec

from gemrace.cli.boards import analysis_text, boards_text, move_text
from gemrace.cli.links import replay_address
from gemrace.cli.terminal import printable, verdict
from gemrace.cli.values import FiniteRange
from gemrace_core.fight import Fight
from gemrace_core.goal_race import GoalRace
from gemrace_core.race import Race
from gemrace_core.replay.analysis import Analysis, judge_moves, sum_up
from gemrace_core.replay.check import play_replay
from gemrace_core.replay.file import MAX_BYTES, Header, MoveLine, ReplayError

IDLE_MS = 10_000
"""The longest pause that is shown of a game with no clock."""


@click.command()
@click.argument("source")
@click.option("--json", "as_json", is_flag=True, help="Print the outcome as one JSON object.")
@click.option("--moves", is_flag=True, help="Show both boards after every move.")
@click.option(
    "--speed",
    type=FiniteRange(0.001),
    help="With --moves, play them in time: 1 is as they were played.",
)
@click.option("--analyse", is_flag=True, help="Compare each move with the best that could be seen.")
def replay(source: str, as_json: bool, moves: bool, speed: float | None, analyse: bool) -> None:
    """Play a replay through the rules, and show the outcome.

    SOURCE is a file, a link to a match, or - for standard input.

    Exits with 0 if all agrees, 1 if the file disagrees with the rules, and 2 if it cannot be read.
    """
    if as_json and (moves or speed):
        raise click.UsageError("--json prints only the outcome, so it takes no --moves or --speed")
    history: list[tuple[Race, MoveLine, Race]] = []
    try:
        header, race, outcome = play_replay(_fetch(source), lambda *move: history.append(move))
    except ReplayError as error:
        _fail(source, str(error), 1 if error.readable else 2)
    if analyse and not race.result:
        _fail(source, "the match is unfinished, and only a finished one is analysed", 2)
    analysis = _analyse(race, history) if analyse else None
    if as_json:
        more = {"analysis": analysis} if analysis else {}
        click.echo(msgspec.json.encode(msgspec.structs.asdict(outcome) | more))
        return
    names = _names(header)
    if moves or speed:
        _show_moves(names, history, speed)
    click.echo(boards_text(names, race))
    if analysis:
        click.echo(analysis_text(names, analysis, race.settings.width))
    loads = [race.load(seat) for seat in (0, 1)] if isinstance(race, Fight) else []
    left = race.goals_left if isinstance(race, GoalRace) else ()
    click.echo(verdict(names, outcome.winner, outcome.reason, loads, left))
    click.echo(f"All {sum(outcome.moves)} moves agree with the rules.")


def _analyse(race: Race, history: list[tuple[Race, MoveLine, Race]]) -> Analysis:
    moves = [(line.t, line.seat, line.move) for _, line, _ in history]
    return sum_up(race, judge_moves(history[0][0] if history else race, moves))


def _fetch(source: str) -> bytes:
    """Read one byte more than a replay may have, and no more."""
    try:
        if address := None if os.path.exists(source) else replay_address(source):
            with urlopen(address, timeout=30) as response:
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
    players = [*(header.players or []), None, None][: 1 if header.solo is True else 2]
    return [each.name[:24] if each and each.name else f"Seat {n}" for n, each in enumerate(players)]


def _show_moves(
    names: list[str], history: list[tuple[Race, MoveLine, Race]], speed: float | None
) -> None:
    if history:
        click.echo(boards_text(names, history[0][0]))
    for before, line, after in history:
        if speed:
            pause = line.t - before.t
            time.sleep((pause if after.settings.seconds else min(pause, IDLE_MS)) / 1000 / speed)
            click.clear()
        points = after.scores[line.seat] - before.scores[line.seat]
        played = move_text(line.move, after.settings.width)
        click.echo(
            f"{line.t / 1000:.1f} s: {printable(names[line.seat])} plays {played}, +{points}"
        )
        click.echo(boards_text(names, after))
    if speed:
        click.clear()
