"""Flags that stand for a field of `Config`, and are also environment variables."""

from collections.abc import Callable
from typing import Any

import click

from gemrace.config import Config


def setting(name: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        f"--{name.replace('_', '-')}",
        default=getattr(Config, name),
        envvar=f"GEMRACE_{name.upper()}",
        show_envvar=True,
        **details,
    )


store = setting(
    "store",
    metavar="FILE|URL",
    help="A SQLite file, or a redis://, rediss:// or redis+sentinel:// URL.",
)
key_prefix = setting("key_prefix", help="What all keys and channels in Redis start with.")
