"""The standings of an event as a CSV file."""

import csv
import io
import re

from gemrace_core.protocol.events import Standing

COLUMNS = ("place", "name", "points", "score", "wins", "draws", "losses")
SEPARATORS = (",", ";")

_SIGN = "[-=+@\uff0d\uff1d\uff0b\uff20]"
_FORMULA = re.compile(rf'(?:^|(?<=[,;]))(?=[\s"]*{_SIGN})')
"""Where a formula would begin, whichever separator the spreadsheet goes by."""
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
_VALUE = re.compile(rf"(?i)true|false|(?=.*\d)([\W\d_]|(?<=\d)e|[年月日년월일]|[ap]m|{_MONTH})+")
"""A number, a time or a date. The second pupil called May is "May 2"."""


def csv_of(standings: list[Standing], separator: str) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, delimiter=separator)
    writer.writeheader()
    for standing in standings:
        row = {column: getattr(standing, column) for column in COLUMNS}
        writer.writerow(row | {"name": _as_text(standing.name)})
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    text = _FORMULA.sub("'", name)
    return f"'{text}" if _VALUE.fullmatch(name) and not text.startswith("'") else text
