"""How a server is set up."""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Config:
    """The flags of `gemrace serve`, with their defaults. Port 0 takes any free port."""

    host: str = "127.0.0.1"
    port: int = 8765
    store: str = field(default="gemrace.db", repr=False)  # a URL may hold a password
    key_prefix: str = "gemrace:"
    keep_days: float | None = None
    countdown: float = 3
    rate: float = 40
    max_connections: int = 20_000
    trusted_proxy: Sequence[str] = ()
    allow_origin: Sequence[str] = ()


class StartError(Exception):
    """A server or a store cannot start. The message is one line that names the cause."""
