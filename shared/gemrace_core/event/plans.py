"""Checking what a host asks for, and turning it into an event's first entry."""

from gemrace_core.event.entries import FORMAT_VERSION, Created, Options
from gemrace_core.modes import parse_settings, stored_form
from gemrace_core.protocol.requests import CreateEvent
from gemrace_core.refusals import Refused

MAX_ROUNDS = 20
MAX_MINUTES = 180
MAX_BREAK_SECONDS = 600
MAX_NAME = 60
MAX_DAYS_AHEAD = 30
BREAK_SECONDS = {"rounds": 15, "arena": 5}
LENGTHS = {"rounds": ("rounds", MAX_ROUNDS), "arena": ("minutes", MAX_MINUTES)}


def plan(asked: CreateEvent, host: str, now: int) -> Created:
    """The first entry, with no code and no secrets yet. Or else `Refused`."""
    if asked.format not in LENGTHS:
        raise _refusal("format", "The format must be rounds or arena.")
    unit, most = LENGTHS[asked.format]
    others = ("rounds", "final") if asked.format == "arena" else ("minutes",)
    for name in others:
        if getattr(asked, name):
            raise _refusal(name, f"With the format {asked.format}, {name} cannot be given.")
    length = _within(unit, getattr(asked, unit), 1, most)
    pause = BREAK_SECONDS[asked.format] if asked.break_seconds is None else asked.break_seconds
    if len(asked.name or "") > MAX_NAME:
        raise _refusal("name", f"An event's name has at most {MAX_NAME} characters.")
    if asked.starts_at is not None and not 0 < asked.starts_at - now <= MAX_DAYS_AHEAD * 86_400_000:
        raise _refusal("starts_at", f"The start must be within the next {MAX_DAYS_AHEAD} days.")
    rules, settings = stored_form(parse_settings(asked.settings or {}))
    return Created(
        at=0,
        version=FORMAT_VERSION,
        code="",
        host=host,
        name=asked.name or "",
        format="arena" if asked.format == "arena" else "rounds",
        length=length,
        break_seconds=_within("break_seconds", pause, 0, MAX_BREAK_SECONDS),
        rules=rules,
        settings=settings,
        secret="",
        spare_seed="",
        options=Options(made_up=bool(asked.made_up), final=bool(asked.final)),
        starts_at=asked.starts_at,
        public=bool(asked.public),
    )


def _within(name: str, value: int | None, least: int, most: int) -> int:
    if value is None or not least <= value <= most:
        raise _refusal(name, f"The number of {name.replace('_', ' ')} must be {least} to {most}.")
    return value


def _refusal(setting: str, sentence: str) -> Refused:
    return Refused("bad_settings", sentence, None, "bad_value", setting)
