"""`gemrace serve`."""

import asyncio
import logging
import os
import signal
from contextlib import suppress
from typing import Any

import click

from gemrace.cli.process import allow_many_sockets, tend_memory
from gemrace.cli.settings import key_prefix, setting, store
from gemrace.cli.terminal import printable, run
from gemrace.cli.values import FiniteRange
from gemrace.config import MOST_COUNTDOWN, MOST_KEEP_DAYS, Config
from gemrace.net.lan import qr_for_terminal
from gemrace.server import Server

log = logging.getLogger("gemrace")


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record))


@click.command()
@setting("host", help="Address to listen on; 0.0.0.0 lets other devices in.")
@setting("port", type=click.IntRange(0, 65535), help="Port to listen on; 0 takes a free one.")
@store
@key_prefix
@setting(
    "keep_days",
    type=FiniteRange(0, MOST_KEEP_DAYS, min_open=True),
    help="Delete matches this many days after their end. By default they are kept for ever.",
)
@setting("countdown", type=FiniteRange(0, MOST_COUNTDOWN), help="Seconds from ready to the start.")
@setting(
    "rate",
    type=FiniteRange(0),
    help="Messages a second allowed to a connection; 0 lifts all rate limits and per-client caps.",
)
@setting("max_connections", type=click.IntRange(1), help="Connections that this node takes.")
@setting(
    "trusted_proxy",
    multiple=True,
    metavar="NETWORK",
    help="An address or network whose X-Forwarded-For is believed. May be repeated.",
)
@setting(
    "allow_origin",
    multiple=True,
    metavar="ORIGIN",
    help="Another site whose pages may use the socket and the routes, or *. May be repeated.",
)
@setting("name_filter", metavar="FILE", help="A list of words that no name may hold.")
@setting("made_up_names", is_flag=True, help="Give everyone a made-up name, whatever they type.")
@setting("site_name", help="What this site is called.")
@setting("privacy_url", metavar="URL", help="The address of this site's privacy notice.")
@setting("jwt_public_key", metavar="FILE", help="A PEM file with the key that checks logins.")
@setting("jwt_audience", help="The `aud` that a login must have.")
@setting("require_login", is_flag=True, help="Refuse everyone who has no login.")
@setting("login_url", metavar="URL", help="Where the page sends a player to sign in.")
def serve(**settings: Any) -> None:
    """Serve the game, and print the address to open."""
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    logging.getLogger("uvicorn").setLevel(logging.ERROR)
    with suppress(KeyboardInterrupt):
        run(_serve(settings))


async def _serve(settings: dict[str, Any]) -> None:
    settings["jwt_secret"] = os.environ.get("GEMRACE_JWT_SECRET", "").strip() or None
    admin_token = os.environ.get("GEMRACE_ADMIN_TOKEN", "").strip() or None
    config, files = Config(**settings, admin_token=admin_token), allow_many_sockets()
    async with Server(config) as server:
        serving = asyncio.create_task(server.serve_forever())
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # Windows has only Ctrl-C
                asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
        if files < config.max_connections:
            log.warning(
                "the system allows only %d open files, so fewer than --max-connections %d can "
                "connect; raise its limit, as with `ulimit -n`",
                files,
                config.max_connections,
            )
        click.echo(f"gemrace is ready at {server.url}")
        if server.lan_url:
            click.echo(f"Other devices on this network can open {server.lan_url}")
            with suppress(UnicodeEncodeError):
                click.echo(qr_for_terminal(server.lan_url))
        tending = asyncio.create_task(tend_memory(server._load))
        with suppress(asyncio.CancelledError):
            await serving
        tending.cancel()
