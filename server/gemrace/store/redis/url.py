"""What a Redis URL says: where Redis or its sentinels are, and how to log in."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from redis.asyncio.connection import parse_url

from gemrace.config import StartError

Address = tuple[str, int]

SCHEMES = ("redis://", "rediss://", "redis+sentinel://", "rediss+sentinel://")
SENTINEL_FORM = "redis+sentinel://[USER:PASSWORD@]HOST[:PORT][,HOST[:PORT]...]/SERVICE[/DB]"

OPTIONS = {
    *("db", "username", "password", "client_name", "lib_name", "lib_version"),
    *("socket_keepalive", "socket_read_size"),
}
TLS_OPTIONS = {
    *("ssl_ca_certs", "ssl_ca_data", "ssl_ca_path", "ssl_certfile", "ssl_keyfile", "ssl_password"),
    *("ssl_cert_reqs", "ssl_check_hostname", "ssl_min_version", "ssl_ciphers"),
    *("ssl_include_verify_flags", "ssl_exclude_verify_flags"),
}
SENTINEL_OPTIONS = {"sentinel_username", "sentinel_password"}
IGNORED_OPTIONS = {
    *("protocol", "decode_responses", "legacy_responses", "encoding", "encoding_errors"),
    *("timeout", "socket_timeout", "socket_connect_timeout", "health_check_interval"),
    *("retry_on_timeout", "retry_on_error", "max_connections", "socket_type"),
}
"""A URL that other programs share may set these, but the store depends on its own choice."""


@dataclass(frozen=True)
class Url:
    addresses: list[Address]  # of Redis, or of the sentinels if there is a service
    service: str | None
    tls: bool
    options: dict[str, Any] = field(repr=False)

    def __str__(self) -> str:
        places = ",".join(map(spelled, self.addresses))
        return f"{places} (Sentinel service {self.service!r})" if self.service else places

    @property
    def redis_options(self) -> dict[str, Any]:
        return {name: self.options[name] for name in self.options.keys() - SENTINEL_OPTIONS}

    @property
    def sentinel_options(self) -> dict[str, Any]:
        names = self.options.keys() & (TLS_OPTIONS | SENTINEL_OPTIONS)
        return {name.removeprefix("sentinel_"): self.options[name] for name in names}

    def censor(self, text: str) -> str:
        """Redis quotes the arguments of a command that it does not know, even those of AUTH."""
        passwords = [value for name, value in self.options.items() if name.endswith("password")]
        for password in sorted(passwords, key=len, reverse=True):
            text = text.replace(password, "***")
        return text


def spelled(address: Address) -> str:
    host, port = address
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def parse(text: str) -> Url:
    """Raises `StartError`, which quotes no part of the URL: any might be a piece of a password."""
    sentinel = "+" in text.partition("://")[0]
    try:
        if "@" in "".join(urlsplit(text.replace("[", "").replace("]", ""))[2:]):
            raise ValueError("a character of the password was taken for the end of the host")
        url = _with_sentinels(text) if sentinel else _direct(text)
    except ValueError:
        form = f"write it as {SENTINEL_FORM}, and " if sentinel else ""
        raise StartError(f"the Redis URL is malformed; {form}percent-encode a password") from None
    if not url.tls and url.options.keys() & TLS_OPTIONS:
        raise StartError("the Redis URL has an ssl_ option, so it must begin with rediss")
    known = OPTIONS | (TLS_OPTIONS if url.tls else set())
    known |= SENTINEL_OPTIONS if sentinel else set()
    if url.options.keys() - known:
        raise StartError(f"the Redis URL has an unknown option; use {', '.join(sorted(known))}")
    return url


def _direct(text: str) -> Url:
    options = _options(text)
    address = options.pop("host", "localhost"), int(options.pop("port", 6379))
    return Url([address], None, text.startswith("rediss"), options)


def _with_sentinels(text: str) -> Url:
    scheme, _, rest = text.partition("://")
    rest, _, query = rest.partition("?")
    authority, _, path = rest.partition("/")
    login, _, places = authority.rpartition("@")
    service, _, db = path.removesuffix("/").partition("/")
    if not service or "#" in text or (db and not db.isdecimal()):
        raise ValueError("the path is not a service and a database")
    addresses = [_sentinel_at(urlsplit(f"//{place}")) for place in places.split(",")]
    options = _options(f"redis://{login}@/{db}?{query}")
    return Url(addresses, unquote(service), scheme.startswith("rediss"), options)


def _sentinel_at(place: SplitResult) -> Address:
    if not place.hostname:
        raise ValueError("a sentinel has no host")
    return place.hostname, place.port or 26379


def _options(text: str) -> dict[str, Any]:
    left_out = IGNORED_OPTIONS | {"connection_class"}
    return {name: value for name, value in parse_url(text).items() if name not in left_out}
