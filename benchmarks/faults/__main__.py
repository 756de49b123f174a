"""`python -m benchmarks.faults`."""

import asyncio
import gc
import shutil
import sys
from functools import partial
from pathlib import Path
from signal import SIGTERM
from tempfile import mkdtemp
from typing import Any

import click
import uvloop

from benchmarks.faults.checks import violations_in
from benchmarks.faults.plan import Plan
from benchmarks.faults.record import Record
from benchmarks.faults.report import report
from benchmarks.faults.run import run

COUNT = click.IntRange(1)
SECONDS = click.FloatRange(0, min_open=True)


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option("--nodes", default=Plan.nodes, type=COUNT, help="Servers on the one Redis.")
@click.option("--matches", default=Plan.matches, type=COUNT, help="Matches to keep live.")
@click.option("--events", default=Plan.events, type=click.IntRange(0), help="Events to keep live.")
@click.option("--faults", default=Plan.faults, type=COUNT, help="Faults, one after another.")
@click.option("--seed", default=Plan.seed, help="Draws the faults, and the clients' choices.")
@click.option("--fault-seconds", default=Plan.fault_seconds, type=SECONDS, help="Longest fault.")
@click.option(
    "--match-seconds",
    default=Plan.match_seconds,
    type=click.IntRange(1, 3600),
    help="Longest clock of a created room.",
)
@click.option(
    "--think-seconds", default=Plan.think_seconds, type=SECONDS, help="Longest thought for a move."
)
@click.option("--mutant", is_flag=True, help="Run servers that send a move before storing it.")
def main(**settings: Any) -> None:
    """Play matches while nodes, links and Redis fail. Exits with 1 if a promise is broken."""
    if not shutil.which("redis-server"):
        raise click.UsageError("redis-server is not installed")
    folder = Path(mkdtemp(prefix="gemrace-faults-"))
    click.echo(f"logs and data are in {folder}, which is removed if all is well", err=True)
    gc.disable()  # a pass over the growing record would stall every client and relay at once
    record = uvloop.run(_run(Plan(**settings), folder))
    violations = violations_in(record)
    click.echo("\n".join(report(record, violations)))
    if any(violations.values()):
        sys.exit(1)
    shutil.rmtree(folder)


async def _run(plan: Plan, folder: Path) -> Record:
    running = asyncio.create_task(run(plan, folder, partial(click.echo, err=True)))
    asyncio.get_running_loop().add_signal_handler(SIGTERM, running.cancel)  # to stop the children
    return await running


if __name__ == "__main__":
    main()
