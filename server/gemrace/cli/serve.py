"""`gemrace serve`."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import click

from gemrace.cli.terminal import run
from gemrace.config import Config
from gemrace.server import Server


def setting(name: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The flag and the environment variable for a field of `Config`."""
    return click.option(
        f"--{name.replace('_', '-')}",
        default=getattr(Config, name),
        envvar=f"GEMRACE_{name.upper()}",
        show_envvar=True,
        **details,
    )


@click.command()
@setting("host", help="Address to listen on; 0.0.0.0 lets other devices in.")
@setting("port", type=click.IntRange(0, 65535), help="Port to listen on; 0 takes a free one.")
@setting("store", metavar="FILE|URL", help="A SQLite file, or a redis:// or rediss:// URL.")
@setting("countdown", type=click.FloatRange(0, 3600), help="Seconds from ready to the start.")
@setting(
    "rate",
    type=click.FloatRange(0),
    help="Messages a second allowed to a connection; 0 lifts all rate limits and per-client caps.",
)
@setting("max_connections", type=click.IntRange(1), help="Connections that this node takes.")
def serve(**settings: Any) -> None:
    """Serve the game, and print the address to open."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    with suppress(KeyboardInterrupt):
        run(_serve(Config(**settings)))


async def _serve(config: Config) -> None:
    async with Server(config) as server:
        serving = asyncio.create_task(server.serve_forever())
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # Windows has only Ctrl-C
                asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
        click.echo(f"gemrace is ready at {server.url}")
        with suppress(asyncio.CancelledError):
            await serving
