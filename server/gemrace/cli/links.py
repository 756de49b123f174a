"""Finds the address of a replay, or the code of an event, in a link as people paste one."""

import re
import unicodedata
from urllib.parse import quote, unquote, urlsplit

from gemrace.players.identity import parse_code
from gemrace_core.codes import CODE_LENGTH

LONGEST_LINK = 2000

_SERVER = r"(?is).*(https?://[^?#]+?)/?(?:index\.html)?"
_TO_PAGE = re.compile(_SERVER + r"(?:[?#][^\s?]*?)??[?#&](?:replay|ghost|watch|join)=([^&#]*)")
_TO_EVENT = re.compile(_SERVER + r"(?:[?#][^\s?]*?)??[?#&](?:party|projector|results)=([^&#]*)")
_TO_FILE = re.compile(_SERVER + r"/api/replays/([^/?]*)$")
_CODE = re.compile(rf"\W*((?:\w[\s\-\u2010-\u2015]*){{{CODE_LENGTH - 1}}}\w)(?![A-Za-z\d])")
_ADDRESS = re.compile(r"(?i)https?://")


def replay_address(source: str) -> str | None:
    """Where to fetch what `source` names, or None if it holds no address. May raise ValueError."""
    text = _plain(source)
    found = _TO_PAGE.match(text.replace("&amp;", "&")) or _TO_FILE.match(text)
    if found and (code := _leading_code(found[2])):
        server = quote(found[1], safe=":/[]@")
        return _checked(f"{server}/api/replays/{code}")
    if found and "#" in text:
        raise ValueError("the link has no whole room code, which is six letters and digits")
    return _checked(source) if _ADDRESS.match(source) else None


def event_in(source: str) -> tuple[str, str] | None:
    """The server and the code, if `source` is a link to an event. The code may be a wrong one."""
    found = _TO_EVENT.match(_plain(source).replace("&amp;", "&"))
    return (found[1], _leading_code(found[2]) or found[2]) if found else None


def _plain(source: str) -> str:
    text = unicodedata.normalize("NFKC", unquote(unquote(source[:LONGEST_LINK])))
    return "".join(each for each in text if unicodedata.category(each) != "Cf")


def _leading_code(text: str) -> str | None:
    found = _CODE.match(text)
    return parse_code(found[1]) if found else None


def _checked(address: str) -> str:
    parts = urlsplit(address)
    if not parts.hostname or parts.port == 0:  # `urlopen` would wrap a port past 65535
        raise ValueError("it names no host and port")
    return address
