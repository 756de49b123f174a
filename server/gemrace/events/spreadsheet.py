"""The standings of an event as a CSV file."""

import csv
import io
import re

from gemrace_core.protocol.events import Standing

COLUMNS = ("place", "name", "points", "score", "wins", "draws", "losses")
SEPARATORS = (",", ";")

_SIGN = "[-=+@\uff0d\uff1d\uff0b\uff20]"
_NOT_TEXT = re.compile(rf'(?:^|(?<=[,;]))(?=[\s"]*{_SIGN})|^(?=[\W_]*\d[\W\d_]*$)')
"""Where a formula would begin, with either separator, and the start of a number or a date."""


def csv_of(standings: list[Standing], separator: str) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, delimiter=separator)
    writer.writeheader()
    for standing in standings:
        row = {column: getattr(standing, column) for column in COLUMNS}
        writer.writerow(row | {"name": _NOT_TEXT.sub("'", standing.name)})
    return text.getvalue().encode("utf-8-sig")
