"""Reaching this server from another device: its address on the network, and QR codes."""

import socket
from contextlib import suppress
from io import BytesIO, StringIO
from ipaddress import ip_address

import segno

EVERYWHERE = ("0.0.0.0", "::", "")
MAX_QR_BYTES = 300


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return ip_address(host or "").is_loopback
    return host == "localhost"


def page_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_address(host: str) -> str | None:
    """Where other devices find a server that listens on `host`, if they can."""
    address = _way_out(ipv6=host == "::") if host in EVERYWHERE else host
    return None if is_loopback(address) else address


def _way_out(ipv6: bool) -> str | None:
    """This machine's address on its default route. Connecting a UDP socket sends nothing."""
    family, afar = (socket.AF_INET6, "2001:db8::1") if ipv6 else (socket.AF_INET, "203.0.113.1")
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((afar, 9))
        return str(probe.getsockname()[0])
    return None


def qr_svg(text: str) -> bytes:
    image = BytesIO()
    # Trying all eight masks would hold the event loop several times as long.
    segno.make_qr(text, mask=2).save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return image.getvalue()


def qr_for_terminal(text: str) -> str:
    picture = StringIO()
    segno.make_qr(text).terminal(picture, border=2, compact=True)
    return picture.getvalue()
