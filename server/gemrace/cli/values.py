"""Types for flags, where click's own let in what no command can use."""

from math import isfinite
from typing import Any

import click


class FiniteRange(click.FloatRange):
    """`nan` is outside no range, and `inf` is inside any that has no maximum."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not isfinite(number):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


def text(value: str) -> str:
    """Bytes that the locale cannot decode arrive as lone surrogates, which cannot be sent."""
    value.encode()
    return value
