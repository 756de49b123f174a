"""`gemrace spar`."""

import json
import sys
from contextlib import redirect_stdout, suppress
from typing import Any

import click

from gemrace.cli.progress import Progress
from gemrace.cli.spar.function import BadFunction, checked, load, shown
from gemrace.cli.spar.tally import Tally
from gemrace.cli.terminal import printable
from gemrace_core import BOTS, Refused, play_race
from gemrace_core.kit.offline import Strategy
from gemrace_core.modes import DEFAULT_MODE, MODES

INTERRUPTED = 130


@click.command()
@click.argument("function")
@click.option("--against", type=click.Choice(list(BOTS)), default="hard", help="The opponent.")
@click.option("--mode", type=click.Choice(list(MODES)), default=DEFAULT_MODE, help="The game.")
@click.option("--games", type=click.IntRange(1, 1_000_000), default=200, help="One for each seed.")
@click.option(
    "--first-seed", type=click.IntRange(0, 10**18), default=1, help="The seeds count up from it."
)
@click.option("--settings", metavar="JSON", help='Other settings, such as {"moves": 20}.')
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def spar(
    function: str,
    against: str,
    mode: str,
    games: int,
    first_seed: int,
    settings: str | None,
    as_json: bool,
) -> None:
    """Play your own Python function against a built-in bot, on many seeds.

    FUNCTION is FILE.py:NAME or MODULE:NAME. Without :NAME, it is `choose`. It is given a game,
    and returns a move.
    """
    rules, tally = {"mode": mode} | _parsed(settings), Tally()
    try:
        with redirect_stdout(sys.stderr), suppress(KeyboardInterrupt):  # the function may print
            seeds = range(first_seed, first_seed + games)
            _play(checked(load(function)), BOTS[against], seeds, rules, tally)
    except BadFunction as fault:
        raise click.ClickException(shown(fault)) from None
    except Refused as refusal:
        raise click.BadParameter(printable(str(refusal)), param_hint="--settings") from None
    if tally.games:
        click.echo(json.dumps(tally.figures()) if as_json else tally.report(against))
    if tally.games < games:
        click.echo(f"Stopped after {tally.games} of {games} games.", err=True)
        sys.exit(INTERRUPTED)


def _parsed(settings: str | None) -> dict[str, Any]:
    try:
        given = json.loads(settings or "{}")
    except (ValueError, RecursionError) as error:
        raise click.BadParameter(f"It is not JSON: {error}.", param_hint="--settings") from None
    if not isinstance(given, dict):
        raise click.BadParameter("It must be one JSON object.", param_hint="--settings")
    return given


def _play(own: Strategy, bot: Strategy, seeds: range, rules: dict[str, Any], tally: Tally) -> None:
    """Seat 0 moves first, so the seats alternate."""
    with Progress() as progress:
        for seed in seeds:
            progress.show(f"game {tally.games + 1} of {len(seeds)}, {tally.wins} won")
            first, second = (bot, own) if (seat := seed % 2) else (own, bot)
            try:
                tally.add(play_race(first, second, str(seed), rules), seat)
            except BadFunction as fault:
                again = f"To play that game again, add --first-seed {seed} --games 1."
                raise BadFunction(f"your function is at fault: {fault}\n{again}") from None
