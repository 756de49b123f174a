"""The ways to say no: the protocol's error codes, as one exception."""

from typing import Literal

Code = Literal[
    "rate_limited",
    "server_full",
    "bad_message",
    "hello_first",
    "login_required",
    "bad_login",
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
    "no_such_event",
    "event_full",
    "event_locked",
    "removed",
    "not_the_host",
    "banned",
    "name_refused",
]

Cause = Literal[
    "unknown_setting",
    "bad_value",
    "size_differs",
    "too_few_rows",
    "too_many_rows",
    "too_narrow",
    "too_wide",
    "short_row",
    "long_row",
    "unknown_cell",
    "colour_not_in_play",
    "special_not_in_mode",
    "empty_with_refill",
    "empty_under_gem",
    "run_at_start",
    "no_colour_fits",
    "no_first_move",
    "ghost_cannot_fight",
    "key_at_bottom",
    "ice_in_hole",
    "goal_not_on_board",
    "goal_out_of_reach",
    "not_in_a_fight",
]
"""Why settings were refused. Clients put these into words of their own, so none is ever renamed."""


class Refused(Exception):
    """Something was not allowed, and nothing changed. `message` is a sentence for a person.

    If a level is at fault, `cell` is the row and the column, counted from 1. Bad settings
    also have a `cause`, and name the `setting` at fault.
    """

    def __init__(
        self,
        code: Code,
        message: str,
        cell: tuple[int, int] | None = None,
        cause: Cause | None = None,
        setting: str | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.cell = cell
        self.cause = cause
        self.setting = setting

    def __str__(self) -> str:
        return self.message
