"""Where a request comes from: the client's address, and the page that opened its socket."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from websockets.datastructures import Headers

from gemrace.config import Config, StartError
from gemrace.net.lan import is_loopback


class Callers:
    def __init__(self, config: Config) -> None:
        try:
            self._proxies = [ip_network(each, strict=False) for each in config.trusted_proxy]
        except ValueError as error:
            raise StartError(f"--trusted-proxy takes an address or a network: {error}") from None
        self._origins = {each.lower().rstrip("/") for each in config.allow_origin}
        for origin in self._origins - {"*", "null"}:
            if not origin.partition("://")[2] or "/" in origin.partition("://")[2]:
                raise StartError(f"--allow-origin takes one like https://example.com, not {origin}")

    def address(self, peer: str, headers: Headers) -> str:
        """What limits count by. An IPv6 client counts as its /64, since it has all of that."""
        client = _parse(peer)
        for hop in reversed(",".join(headers.get_all("X-Forwarded-For")).split(",")):
            if not (client and any(client in proxy for proxy in self._proxies)):
                break
            client = _parse(hop) or client
        if isinstance(client, IPv6Address):
            return str(ip_network((int(client), 64), strict=False) if int(client) >> 32 else client)
        return str(client)

    def may_open_socket(self, headers: Headers) -> bool:
        """Only browsers send an origin, and a page cannot change any of these headers."""
        origin = ",".join(headers.get_all("Origin")).lower()
        if not origin or origin in self._origins or "*" in self._origins:
            return True
        scheme, _, site = origin.partition("://")
        usual_port = ":443" if scheme == "https" else ":80"
        hosts = [*headers.get_all("Host"), *headers.get_all("X-Forwarded-Host")]
        return site in [host.lower().removesuffix(usual_port) for host in hosts]


def is_local(peer: str, headers: Headers) -> bool:
    """Whether this is a browser on the server's own machine, and not a proxy there."""
    with suppress(ValueError):
        host = urlsplit(f"//{','.join(headers.get_all('Host'))}").hostname
        return "X-Forwarded-For" not in headers and is_loopback(host) and is_loopback(peer)
    return False


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        address = ip_address(text.strip())
        return getattr(address, "ipv4_mapped", None) or address
    return None
