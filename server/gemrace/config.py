"""How a server is set up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from re import fullmatch

MOST_COUNTDOWN = 3600
MOST_KEEP_DAYS = 36500
MOST_SITE_NAME, MOST_URL = 40, 500
LEAST_ADMIN_TOKEN, MOST_ADMIN_TOKEN = 16, 500


@dataclass(frozen=True, kw_only=True)
class Config:
    """The flags of `gemrace serve`, with their defaults. Port 0 takes any free port.

    A number or a host that no server could use raises `StartError`.
    """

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
    name_filter: str | None = None
    made_up_names: bool = False
    site_name: str | None = None
    privacy_url: str | None = None
    jwt_secret: str | None = field(default=None, repr=False)  # only from the environment
    jwt_public_key: str | None = None
    jwt_audience: str | None = None
    require_login: bool = False
    login_url: str | None = None
    admin_token: str | None = field(default=None, repr=False)  # only from the environment

    def __post_init__(self) -> None:
        _check_number("port", self.port, 0, 65535, whole=True)
        _check_number("max-connections", self.max_connections, 1, whole=True)
        _check_number("countdown", self.countdown, 0, MOST_COUNTDOWN)
        _check_number("rate", self.rate, 0)
        if self.keep_days == 0:
            raise StartError("--keep-days must be more than 0")
        if self.keep_days is not None:
            _check_number("keep-days", self.keep_days, 0, MOST_KEEP_DAYS)
        least, most = LEAST_ADMIN_TOKEN, MOST_ADMIN_TOKEN
        if self.admin_token and not fullmatch(f"[!-~]{{{least},{most}}}", self.admin_token):
            raise StartError(
                f"GEMRACE_ADMIN_TOKEN takes {least} to {most} ASCII characters, with no spaces"
            )
        name, url = self.site_name, self.privacy_url
        if name and not (len(name) <= MOST_SITE_NAME and name.isprintable()):
            raise StartError(f"--site-name takes one line of at most {MOST_SITE_NAME} characters")
        if url and not (
            len(url) <= MOST_URL
            and url.isprintable()
            and fullmatch(r"(?i)(https?:/)?/[^\s/]\S*", url)
        ):
            raise StartError(
                f"--privacy-url takes up to {MOST_URL} characters that begin https://, http:// or /"
            )
        try:
            self.host.encode("idna")
        except UnicodeError:
            raise StartError(f"--host takes a name or an address, not {self.host!r}") from None


class StartError(Exception):
    """A server or a store cannot start. The message is one line that names the cause."""


def _check_number(
    flag: str, value: object, least: int, most: float = inf, whole: bool = False
) -> None:
    kinds = (int,) if whole else (int, float)
    if not (isinstance(value, kinds) and least <= value <= most and value < inf):
        span = f"from {least} up" if most == inf else f"from {least} to {most}"
        raise StartError(f"--{flag} takes a {'whole ' * whole}number {span}, not {value!r}")
