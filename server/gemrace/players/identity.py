"""Tokens, player ids, names and room codes."""

import re
import secrets
import unicodedata
from hashlib import sha256

from gemrace_core.codes import CODE_CHARACTERS, CODE_LENGTH
from gemrace_core.protocol.requests import NAME_LENGTH
from gemrace_core.refusals import Refused

_LOOK_ALIKES = str.maketrans(  # Cyrillic capitals, then Greek ones
    "\u0410\u0412\u0415\u0417\u041a\u041c\u041d\u0420\u0421\u0422\u0423\u0425\u0405\u0408"
    "\u0391\u0392\u0395\u0396\u0397\u039a\u039c\u039d\u03a1\u03a4\u03a5\u03a7",
    "ABE3KMHPCTYXSJABEZHKMNPTYX",
)
_LONGEST_TYPED = 100
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")
_DIRECTION_MARKS = frozenset(
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
_BLANK = re.compile(
    "[\u115f\u1160\u3164\uffa0"  # Hangul fillers
    "\u2800\ufffc\U0001d159\U00013440-\U00013442"  # Braille's blank, and other empty signs
    "\u2065\ufff0-\ufff8\U000e0000-\U000e0fff"  # default-ignorable, even while unassigned
    "\ufdd0-\ufdef]"  # noncharacters, as are the last two of each plane
)
_MOODS = ("Bold", "Bright", "Calm", "Keen", "Lucky", "Merry", "Nimble", "Swift", "Sunny", "Witty")
_STONES = ("Agate", "Amber", "Beryl", "Garnet", "Jade", "Onyx", "Opal", "Pearl", "Ruby", "Topaz")


def token_or_new(token: str | None) -> str:
    """Keep a token of our own shape. Anything else could be guessed, so it is replaced."""
    return token if token and _TOKEN.fullmatch(token) else secrets.token_urlsafe(24)


def player_of(token: str) -> str:
    """A player's id is a hash of the token, so every node knows it and nothing is stored."""
    return sha256(f"player/{token}".encode()).hexdigest()[:24]


def is_player_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{24}", text))


def clean_name(name: str | None, player: str) -> str:
    return clean_text(name or "", NAME_LENGTH) or made_up_name(player)


def clean_text(text: str, length: int) -> str:
    """One line that is safe to show. It is empty if nothing of it would be seen."""
    kept = "".join(
        character
        for character in text
        if character not in _DIRECTION_MARKS
        and unicodedata.category(character) not in ("Cc", "Cs", "Zl", "Zp")
    )
    kept = kept.strip()[:length].rstrip()
    return kept if any(map(_shows, kept)) else ""


def made_up_name(player: str) -> str:
    number = int(player, 16)
    return f"{_MOODS[number % 10]} {_STONES[number // 10 % 10]} {number // 100 % 90 + 10}"


def _shows(character: str) -> bool:
    """Whether it is seen on its own. One that Python does not know may be a new emoji."""
    return not (
        unicodedata.category(character) in ("Cf", "Zs", "Mn", "Mc", "Me")
        or _BLANK.match(character)
        or ord(character) & 0xFFFF >= 0xFFFE
    )


def new_code() -> str:
    return "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))


def parse_code(typed: str) -> str | None:
    """The room code that someone typed, or None if no room can have it.

    Only letters and digits count, in any case or width, and in any script where they look the same.
    """
    if len(typed) > _LONGEST_TYPED:
        return None
    capitals = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    code = "".join(filter(str.isalnum, capitals))
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_CHARACTERS) else None


def code_or_refusal(typed: str) -> str:
    code = parse_code(typed)
    if code is None:
        raise Refused("no_such_room", "There is no room with that code.")
    return code


def new_seed() -> str:
    return secrets.token_hex(16)
