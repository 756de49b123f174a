"""An operator's list of forbidden words, and whether a name holds one of them."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import accumulate, product
from pathlib import Path

from gemrace.config import StartError

MOST_BYTES = 1024 * 1024
SHORT = 3
"""A word of up to so many letters is part of too many harmless ones, so it must stand alone."""

_LIKE = {
    "a": "аαɑᴀ", "b": "вьъβʙƅ", "c": "сϲςᴄ", "d": "ԁđðᴅ", "e": "еєεɛᴇ", "f": "ƒꜰғ", "g": "ɡɢԍ",
    "h": "нһħʜ", "i": "lіιıɩɪłʟӏ", "j": "јϳᴊ", "k": "кκᴋ", "m": "мᴍ", "n": "пηɴ", "o": "оοσøօᴏ",
    "p": "рρᴘ", "q": "ԛ", "r": "гʀ", "s": "ѕꜱ", "t": "тτŧᴛ", "u": "υμսᴜ", "v": "νѵᴠ", "w": "ԝωᴡ",
    "x": "хχ", "y": "уүγʏ", "z": "ζᴢ",
}  # fmt: skip
_LETTERS = str.maketrans({other: plain for plain, others in _LIKE.items() for other in others})
_CAPITALS = str.maketrans("ΗΜΝΥ", "HMNY")  # Greek ones, whose small letters look like others
_SIGNS = str.maketrans("0134578@$!|€", "oieastbasiie")
_NAMED_LETTER = re.compile(r"(?:SQUARED|CIRCLED) LATIN CAPITAL LETTER (\w)$|SYMBOL LETTER (\w)$")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_BETWEEN_ENTRIES = re.compile(r"[,;\t，、]")


class WordList:
    """An entry that begins with `!` is harmless, even though it holds a forbidden one."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._forbidden: set[str] = set()
        self._harmless: set[str] = set()
        for entry in entries:
            kind = self._harmless if entry.startswith("!") else self._forbidden
            letters = _plain(entry.removeprefix("!")).casefold().translate(_SIGNS)
            if word := "".join(_words(letters)):
                kind.add(word)

    def __len__(self) -> int:
        return len(self._forbidden)

    def forbids(self, text: str) -> bool:
        return bool(self._forbidden) and any(map(self._holds_one, set(_readings(text))))

    def _holds_one(self, words: tuple[str, ...]) -> bool:
        """One that runs over a gap must begin a word, or Chris Hitman would be refused."""
        text, edges = "".join(words), {0, *accumulate(map(len, words))}
        spans = [(i, j) for j in range(len(text) + 1) for i in range(j)]
        harmless = [(i, j) for i, j in spans if text[i:j] in self._harmless]
        for start, end in spans:
            if (part := text[start:end]) not in self._forbidden:
                continue
            if any(i <= start and end <= j for i, j in harmless):
                continue
            if unicodedata.east_asian_width(part[0]) == "W":  # written without gaps
                return True
            if len(part) <= SHORT:
                if start in edges and end in edges:
                    return True
            elif start in edges or not any(start < edge < end for edge in edges):
                return True
        return False


def read_word_list(path: str) -> WordList:
    """Or raise `StartError`."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise StartError(f"cannot read the name filter {path}: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise StartError(f"the name filter {path} is larger than 1 MiB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise StartError(f"the name filter {path} is not plain text in UTF-8 or UTF-16")
    lines = (line.partition("#")[0] for line in text.splitlines())
    words = WordList(each.strip(" \"'") for line in lines for each in _BETWEEN_ENTRIES.split(line))
    if not words:
        raise StartError(f"the name filter {path} has no words")
    return words


def _readings(text: str) -> Iterator[tuple[str, ...]]:
    """Each way to read a text as words. A digit may be a letter or a gap, and so on."""
    plain = _plain(text)
    for cased in {plain, _HUMP.sub(" ", plain), plain.translate(_CAPITALS)}:
        small = cased.casefold()
        for signs, run in product({small, small.translate(_SIGNS)}, (r"\g<0>", r"\1", r"\1\1")):
            yield tuple(_DRAWN_OUT.sub(run, word) for word in _words(signs))


def _plain(text: str) -> str:
    """Without accents, invisible characters, and the styles that Unicode has for letters."""
    kept = []
    for character in unicodedata.normalize("NFKD", text):
        if boxed := _NAMED_LETTER.search(unicodedata.name(character, "")):
            kept.append(boxed[1] or boxed[2])
        elif unicodedata.category(character) not in ("Mn", "Me", "Cf"):
            kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept))


def _words(text: str) -> list[str]:
    """Runs of letters. An emoji is a word of its own."""
    spaced = (
        each if each.isalpha() else f" {each} " if _is_picture(each) else " "
        for each in text.translate(_LETTERS)
    )
    return "".join(spaced).split()


def _is_picture(character: str) -> bool:
    return unicodedata.category(character) == "So"
