"""`gemrace calibrate`."""

import click

from gemrace.cli.calibrate import sources, tables
from gemrace.cli.calibrate.advice import DIFFICULTIES, MOST_MOVES, TRIES, NoAdvice, advise, measure
from gemrace.cli.progress import Progress
from gemrace.cli.terminal import printable
from gemrace_core.journey import levels
from gemrace_core.refusals import Refused


@click.command()
@click.argument("source", required=False)
@click.option("--journey", is_flag=True, help="Print the table of the whole journey instead.")
@click.option(
    "--difficulty",
    type=click.IntRange(min(DIFFICULTIES), max(DIFFICULTIES)),
    help="From 1, which random moves pass, to 5. Without it: 3, or a journey level's own.",
)
@click.option("--tries", type=click.IntRange(1, 10_000), default=TRIES, help="For each player.")
@click.option(
    "--most-moves",
    type=click.IntRange(1, 1000),
    default=MOST_MOVES,
    help="After how many moves a try is given up.",
)
def calibrate(
    source: str | None, journey: bool, difficulty: int | None, tries: int, most_moves: int
) -> None:
    """Let bots play a level, and suggest its move limit and stars.

    SOURCE is a JSON file of settings, a link from the editor, the id of a level of the journey, or
    - for standard input.
    """
    if journey and source is None and difficulty is None:
        _report_journey(tries)
    elif journey:
        raise click.UsageError("--journey measures the levels as they are, so it stands alone")
    elif source is None:
        raise click.UsageError("give a SOURCE to calibrate, or --journey")
    else:
        try:
            subject = sources.find(source)
            _report_level(subject, difficulty or subject.difficulty, tries, most_moves)
        except (sources.BadSource, Refused) as error:
            raise click.BadParameter(printable(str(error)), param_hint="SOURCE") from None
        except NoAdvice as error:
            raise click.ClickException(f"no limit suits the level: {error}.") from None


def _report_journey(tries: int) -> None:
    click.echo(tables.heading(*tables.JOURNEY_COLUMNS))
    for level in levels().values():
        with Progress() as progress:
            records = measure(
                sources.of_level(level), tries, level.settings["moves"], progress.show
            )
        click.echo(tables.journey_row(level, records))


def _report_level(subject: sources.Subject, difficulty: int, tries: int, most_moves: int) -> None:
    with Progress() as progress:
        records = measure(subject, tries, most_moves, progress.show)
    limits = {min(subject.settings.moves, most_moves)}
    try:
        advice = advise(subject, records, difficulty)
        limits.add(advice.moves)
    finally:  # the table is most useful when there is no advice
        click.echo(tables.players_table(records, sorted(limits)))
    two, three = advice.stars
    click.echo(f'\nFor difficulty {difficulty}: "moves": {advice.moves}, "stars": [{two}, {three}]')
    click.echo(f"That gives two stars within {two} moves, and three within {three}.")
    click.echo(f"The shortest win that was found takes {len(advice.proof.moves)}.")
