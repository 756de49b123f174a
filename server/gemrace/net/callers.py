"""Where a request comes from: the client's address, and the page that opened its socket."""

import re
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from gemrace.config import Config, StartError
from gemrace.net.lan import is_loopback

Headers = Callable[[str], list[str]]
"""Gives all values of a request's header."""


class Callers:
    def __init__(self, config: Config) -> None:
        try:
            self._proxies = [ip_network(each, strict=False) for each in config.trusted_proxy]
        except ValueError as error:
            raise StartError(f"--trusted-proxy takes an address or a network: {error}") from None
        self.origins = {each.lower().rstrip("/") for each in config.allow_origin}
        for origin in self.origins - {"*", "null"}:
            if not origin.partition("://")[2] or "/" in origin.partition("://")[2]:
                raise StartError(f"--allow-origin takes one like https://example.com, not {origin}")

    def is_proxy(self, peer: str) -> bool:
        return self._trusts(_parse(peer))

    def _trusts(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in proxy for proxy in self._proxies)

    def address(self, peer: str, headers: Headers = lambda name: []) -> str:
        """What limits count by. An IPv6 client counts as its /64, since it has all of that."""
        client = _parse(peer)
        for hop in reversed(",".join(headers("X-Forwarded-For")).split(",")):
            if not self._trusts(client):
                break
            client = _parse(hop) or client
        if isinstance(client, IPv6Address):
            return str(ip_network((int(client), 64), strict=False) if int(client) >> 32 else client)
        return str(client)

    def may_open_socket(self, headers: Headers) -> bool:
        """Only browsers send an origin, and a page cannot change any of these headers."""
        origin = ",".join(headers("Origin")).lower()
        if not origin or origin in self.origins or "*" in self.origins:
            return True
        scheme, _, site = origin.partition("://")
        usual_port = ":443" if scheme == "https" else ":80"
        hosts = [*headers("Host"), *headers("X-Forwarded-Host")]
        return site in [host.lower().removesuffix(usual_port) for host in hosts]


def is_local(peer: str, headers: Headers) -> bool:
    """Whether this is a browser on the server's own machine, and not a proxy there."""
    with suppress(ValueError):
        host = urlsplit(f"//{','.join(headers('Host'))}").hostname
        return not headers("X-Forwarded-For") and is_loopback(host) and is_loopback(peer)
    return False


def page_address(headers: Headers) -> str:
    """The page's address as the caller sees it, with a slash at its end.

    These headers are believed from anyone, since they change only the caller's own answer.
    """

    def first(name: str, pattern: str) -> str:
        value = ",".join(headers(name)).partition(",")[0].strip()
        return value if re.fullmatch(pattern, value, re.ASCII) else ""

    site = r"[\w.:\[\]-]{1,260}"
    scheme = first("X-Forwarded-Proto", "https") or "http"
    host = first("X-Forwarded-Host", site) or first("Host", site) or "localhost"
    prefix = first("X-Forwarded-Prefix", r"/[\w/.~%@+-]{1,200}")
    return f"{scheme}://{host}{prefix.rstrip('/')}/"


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        address = ip_address(text.strip())
        return getattr(address, "ipv4_mapped", None) or address
    return None
