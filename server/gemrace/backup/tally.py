"""How far an export or an import has come, and what it had to leave out."""

from collections.abc import Iterator
from contextlib import contextmanager

from gemrace.players.stored import UNDECODABLE
from gemrace.store import Damaged
from gemrace_core.refusals import Refused

DAMAGE = (Damaged, *UNDECODABLE, LookupError, Refused)
"""What the store, a decoder or the rules raise at something damaged."""


class Tally:
    def __init__(self) -> None:
        self.events = 0
        self.rooms = 0
        self.players = 0
        self.left_out: list[str] = []  # each with its cause

    def __str__(self) -> str:
        events = f"{self.events:,} events, " if self.events else ""
        return f"{events}{self.rooms:,} rooms, {self.players:,} players"

    @contextmanager
    def past_damage(self, what: str) -> Iterator[None]:
        """Damage ends this block alone, and is noted as the loss of `what`."""
        try:
            yield
        except DAMAGE as error:
            self.left_out.append(f"{what}: {error}")
