"""The ways to say no: the protocol's error codes, as one exception."""

from typing import Literal

Code = Literal[
    "rate_limited",
    "server_full",
    "bad_message",
    "hello_first",
    "bad_settings",
    "no_such_room",
    "room_full",
    "not_a_player",
    "wrong_phase",
    "stale_move",
    "too_fast",
    "illegal_move",
    "unavailable",
    "unreadable",
]


class Refused(Exception):
    """Something was not allowed, and nothing changed. `message` is a sentence for a person.

    If a level is at fault, `cell` is the row and the column, counted from 1.
    """

    def __init__(self, code: Code, message: str, cell: tuple[int, int] | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.cell = cell

    def __str__(self) -> str:
        return self.message
