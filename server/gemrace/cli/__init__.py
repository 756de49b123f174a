"""The `gemrace` command."""

import click

from gemrace.cli.backup import export, import_
from gemrace.cli.bench import bench
from gemrace.cli.bot import bot
from gemrace.cli.calibrate import calibrate
from gemrace.cli.data import remove, unlist
from gemrace.cli.govern.acting import ban, rename
from gemrace.cli.govern.flags import flags
from gemrace.cli.govern.forget import forget
from gemrace.cli.govern.looking import matches, players, reports
from gemrace.cli.replay import replay
from gemrace.cli.serve import serve
from gemrace.cli.spar import spar


@click.group(
    commands=[
        serve,
        replay,
        bot,
        spar,
        bench,
        calibrate,
        export,
        import_,
        remove,
        unlist,
        players,
        matches,
        reports,
        flags,
        ban,
        rename,
        forget,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="gemrace")
def main() -> None:
    """Head-to-head match-3 in the browser. Start with `gemrace serve`."""
