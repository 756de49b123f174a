"""The table of figures: python -m benchmarks.compare [ROW...]"""

import shutil
import signal
import sys
from collections.abc import Awaitable, Callable, Sequence
from itertools import count
from pathlib import Path

import click
import uvloop

from benchmarks.compare import colyseus, engine, scale, serving, two_nodes
from benchmarks.compare.stage import REDIS, SQLITE, Stage, TrialFailed
from benchmarks.compare.table import Figure, table
from gemrace.cli.process import allow_many_sockets

ROWS: dict[str, Callable[[Stage], Awaitable[list[Figure]]]] = {
    "engine": engine.engine,
    "flat-out": serving.flat_out,
    "paced": serving.paced,
    "memory": serving.memory,
    "crowd": serving.crowd,
    "spectators": serving.spectators,
    "two-nodes": two_nodes.two_nodes,
    "scale": scale.scale,
}
STORES = {"sqlite": SQLITE, "redis": REDIS}


@click.command(context_settings={"show_default": True})
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--rounds", type=click.IntRange(1), default=1, help="The table has their medians.")
@click.option("--quick", is_flag=True, help="A tenth of each size, briefly: a check, not a figure.")
@click.option(
    "--stretch", type=click.FloatRange(0.25, 10), default=1, help="Lengthen warm-ups and windows."
)
@click.option("--store", type=click.Choice(list(STORES)), help="Only this store.")
@click.option("--peers/--no-peers", default=True, help="Measure what gemrace is set beside.")
@click.option(
    "--profile",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Record each window of a gemrace server with py-spy, in files numbered after this one: "
    ".svg for a flame graph, .json for speedscope, else folded stacks.",
)
def main(
    rows: Sequence[str],
    rounds: int,
    quick: bool,
    stretch: float,
    store: str | None,
    peers: bool,
    profile: Path | None,
) -> None:
    """Measure these rows, or all. Exit 1 if a trial failed, but not for a missed target."""
    rows = rows or list(ROWS)
    stores = [STORES[store]] if store else list(STORES.values())
    if sys.platform != "linux":
        raise click.ClickException("This reads /proc, so it needs Linux.")
    if REDIS in stores and set(rows) != {"engine"} and not shutil.which("redis-server"):
        raise click.ClickException("redis-server is not installed. Pass --store sqlite.")
    if profile and not shutil.which("py-spy"):
        raise click.ClickException("py-spy is not installed. Run pip install -e '.[bench]'.")
    if peers and "engine" in rows:
        engine.require_peer()
    if peers and {"flat-out", "paced", "memory"} & set(rows):
        colyseus.install()
    allow_many_sockets()
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))  # stop servers too
    stretch, profiles = stretch / 4 if quick else stretch, count(1)
    stages = [Stage(n, stores, peers, quick, stretch, profile, profiles) for n in range(rounds)]
    sys.exit(0 if uvloop.run(_measure(rows, stages)) else 1)


async def _measure(rows: Sequence[str], stages: list[Stage]) -> bool:
    figures: list[Figure] = []
    sound = True
    for stage in stages:
        for row in rows:
            click.echo(f"{row}, round {stage.number + 1} of {len(stages)}", err=True)
            try:
                figures += await ROWS[row](stage)
            except (TrialFailed, OSError) as failure:
                click.echo(f"{row} failed: {failure}", err=True)
                sound = False
    click.echo(table(figures))
    return sound


if __name__ == "__main__":
    main()
