"""The kinds of `create` that bring their own settings: a ghost, the daily board and a warm-up."""

from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec.structs import replace

from gemrace_core.protocol import requests
from gemrace_core.refusals import Refused
from gemrace_core.replay.recording import moves_of
from gemrace_core.room.entries import GHOST, Entry, Seated
from gemrace_core.room.state import Room

DAILY_SETTINGS = {"target": 0, "seconds": 60}
USUAL_OPPONENT = "medium"


def day_of(now: int) -> str:
    return f"{datetime.fromtimestamp(now // 1000, UTC):%Y-%m-%d}"


def on_daily_board(asked: requests.Create, day: str) -> requests.Create:
    """What a `create` with `daily` stands for."""
    _refuse_beside("daily", settings=asked.settings, seed=asked.seed, ghost=asked.ghost)
    opponent = asked.opponent or USUAL_OPPONENT
    return replace(asked, settings=DAILY_SETTINGS, seed=f"daily/{day}", opponent=opponent)


def against_ghost(
    asked: requests.Create, source: Room, log: Iterable[Entry]
) -> tuple[requests.Create, Seated]:
    """What a `create` with `ghost` stands for, and the entry that seats it with all its moves."""
    _refuse_beside("ghost", settings=asked.settings, seed=asked.seed, opponent=asked.opponent)
    assert asked.ghost
    assert source.ended
    if source.race.settings.combat:
        sentence = "A ghost cannot answer an attack, so a match with attacks has none."
        raise Refused("bad_settings", sentence, None, "ghost_cannot_fight", "ghost")
    seat = (source.ended.winner or 0) if asked.ghost.seat is None else asked.ghost.seat
    ghost_moves = [(t, move) for t, mover, move in moves_of(log, source.starts_at) if mover == seat]
    name, score = source.taken[seat].name, source.race.scores[seat]
    ghost = Seated(0, 1, f"ghost-{seat}", name, GHOST, ghost_moves, ghost_score=score)
    return replace(asked, settings=source.created.settings, seed=source.created.seed), ghost


def warming_up(asked: requests.Create, queue: Room | None) -> requests.Create:
    """What a `create` with `warm_up` stands for, from the room in which the player waits alone."""
    others = {name: getattr(asked, name) or None for name in ("ghost", "daily", "watch", "public")}
    _refuse_beside("warm_up", settings=asked.settings, seed=asked.seed, **others)
    if queue is None:
        raise Refused("wrong_phase", "Only a player who waits for a quick match can warm up.")
    return replace(
        asked, settings=queue.created.settings, opponent=asked.opponent or USUAL_OPPONENT
    )


def _refuse_beside(field: str, **others: object) -> None:
    for name, value in others.items():
        if value not in (None, {}):
            raise Refused("bad_settings", f"With {field}, {name} cannot be given.")
