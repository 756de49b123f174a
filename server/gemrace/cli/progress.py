"""Showing on standard error how far a long command has come."""

import sys
from time import monotonic
from typing import Self

import click


class Progress:
    """One line that is rewritten on a terminal; elsewhere, a new line every few seconds."""

    def __init__(self, quiet_seconds: float = 1) -> None:
        """Off a terminal, work that is over within `quiet_seconds` leaves no line."""
        self._terminal = sys.stderr.isatty()
        self._next = monotonic() + (0 if self._terminal else quiet_seconds)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._terminal:
            click.echo("\r\x1b[K", err=True, nl=False)

    def show(self, text: str) -> None:
        if monotonic() >= self._next:
            self._next = monotonic() + (0.1 if self._terminal else 2)
            click.echo(
                f"\r{text}\x1b[K" if self._terminal else text, err=True, nl=not self._terminal
            )
