"""`gemrace bench`."""

import click
import msgspec

from gemrace.cli.process import allow_many_sockets
from gemrace.cli.progress import Progress
from gemrace.cli.terminal import printable, run
from gemrace.cli.values import FiniteRange
from gemrace.client.bench.load import MAX_MOVES, Load
from gemrace.client.bench.run import Run
from gemrace.client.bench.tally import Report
from gemrace.client.bench.target import Target

LIMITS = {"rate_limited", "server_full", "room_full", "http_429", "http_503", "closed_1008"}
BUSY = 0.9


@click.command()
@click.argument("url")
@click.option("--rooms", type=click.IntRange(1), default=100, help="Matches, of two players each.")
@click.option("--spectators", type=click.IntRange(0), default=0, help="In each room.")
@click.option(
    "--rate",
    type=FiniteRange(0, 10_000),
    default=1,
    help="Moves a second for each player; 0 is flat out.",
)
@click.option(
    "--seconds",
    type=FiniteRange(0, 3000, min_open=True),
    help=f"How long to play: by default 10, and at most until each has made {MAX_MOVES} moves.",
)
@click.option(
    "--moves", type=click.IntRange(1, MAX_MOVES), help="Moves for each player, instead of a time."
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON object.")
def bench(
    url: str,
    rooms: int,
    spectators: int,
    rate: float,
    seconds: float | None,
    moves: int | None,
    as_json: bool,
) -> None:
    """Measure a running server by playing matches on it.

    URL is the page's address, or the websocket's. Start that server with `--rate 0`, and on a
    store that you can throw away: the matches are real. Exit 1 if there was any error.
    """
    if seconds and moves:
        raise click.UsageError("Give --seconds or --moves, not both.")
    load = Load(rooms=rooms, spectators=spectators, rate=rate, seconds=seconds or 10, moves=moves)
    allow_many_sockets()
    with Progress() as progress:
        report = run(Run(Target(url), load, progress.show).measure())
    click.echo(msgspec.json.encode(report) if as_json else _describe(report))
    if report.generator_cpu >= BUSY:
        click.echo("The generator was saturated, so the server may be faster than this.", err=True)
    if LIMITS & report.errors.keys():
        raise click.ClickException(
            "the server's rate limits or caps refused this load. A server for benchmarks runs "
            "with --rate 0, and with --max-connections above the players and spectators."
        )
    if report.errors:
        raise click.ClickException(f"the run had errors: {_errors(report)}")


def _describe(report: Report) -> str:
    pace = f"{report.rate:g} a second each" if report.rate else "flat out"
    rows = {"players": f"{2 * report.rooms} in {report.rooms} rooms, moving {pace}"}
    if report.spectators:
        rows["spectators"] = f"{report.spectators} in each room, who got {report.watched} messages"
    rows["moves"] = (
        f"{report.moves} in {report.seconds:.1f} s, {report.moves_per_second:.0f} a second"
    )
    if report.p50_ms is not None:
        rows["answers"] = f"p50 {report.p50_ms} ms, p99 {report.p99_ms} ms, max {report.max_ms} ms"
        lag = report.generator_lag_p99_ms or 0
        rows["generator"] = f"{report.generator_cpu:.0%} of a core, p99 loop lag {lag} ms"
    rows["errors"] = _errors(report) or "none"
    return "\n".join(f"{name:<12}{text}" for name, text in rows.items())


def _errors(report: Report) -> str:
    return printable(", ".join(f"{count} {code}" for code, count in report.errors.items()))
