"""Which cases of a slow test run by default. Each page that is loaded costs seconds of CPU."""

import pytest


def further(*cases: object) -> list:
    """Cases that run only with `-m thorough`. A tuple is the arguments of one case."""
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [pytest.param(*row, marks=pytest.mark.thorough) for row in rows]
