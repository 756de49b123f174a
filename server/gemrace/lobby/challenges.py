"""The kinds of `create` with settings of their own: a level, a ghost, the daily and a warm-up."""

from collections.abc import Iterable
from itertools import accumulate, pairwise

from msgspec.structs import replace

from gemrace.players.days import DAILY_SECONDS, day_at
from gemrace.players.standing import Shown
from gemrace_core.game import Move
from gemrace_core.journey import Level
from gemrace_core.protocol import requests
from gemrace_core.refusals import Refused
from gemrace_core.replay.recording import moves_of
from gemrace_core.room.entries import GHOST, Entry, Seated
from gemrace_core.room.state import Room

DAILY_SETTINGS = {"target": 0, "seconds": DAILY_SECONDS}
USUAL_OPPONENT = "medium"
LONGEST_PAUSE_MS = 10_000
SPARE_SECONDS, LONGEST_SECONDS = 180, 3600
"""A race against a game that had no clock lasts so much longer than its ghost, and at most this."""


def day_of(now: int) -> str:
    return str(day_at(now))


def check_solo(asked: requests.Create) -> bool:
    if asked.solo:
        excluded = ("ghost", "watch", "warm_up", "public")
        others = {name: getattr(asked, name) or None for name in excluded}
        _refuse_beside("solo", opponent=asked.opponent, **others)
    return bool(asked.solo)


def on_journey(asked: requests.Create, level: Level) -> requests.Create:
    """What a `create` with `journey` stands for. Nothing that would make it easier can be given."""
    _refuse_beside("journey", settings=asked.settings, seed=asked.seed, daily=asked.daily or None)
    return replace(asked, solo=True, settings=level.settings | {"seconds": 0}, seed=level.seed)


def on_daily_board(asked: requests.Create, day: str) -> requests.Create:
    """What a `create` with `daily` stands for."""
    _refuse_beside("daily", settings=asked.settings, seed=asked.seed, ghost=asked.ghost)
    opponent = None if asked.solo else asked.opponent or USUAL_OPPONENT
    return replace(asked, settings=DAILY_SETTINGS, seed=f"daily/{day}", opponent=opponent)


def against_ghost(
    asked: requests.Create, source: Room, log: Iterable[Entry], shown: Shown
) -> tuple[requests.Create, Seated]:
    """What a `create` with `ghost` stands for, and the entry that seats it with all its moves."""
    _refuse_beside("ghost", settings=asked.settings, seed=asked.seed, opponent=asked.opponent)
    assert asked.ghost
    assert source.ended
    if source.race.settings.combat:
        sentence = "A ghost cannot answer an attack, so a match with attacks has none."
        raise Refused("bad_settings", sentence, None, "ghost_cannot_fight", "ghost")
    seat = (source.ended.winner or 0) if asked.ghost.seat is None else asked.ghost.seat
    if source.seats[seat] is None:
        raise Refused("bad_settings", "A solo game has only seat 0.", None, "bad_value", "ghost")
    ghost_moves = [(t, move) for t, mover, move in moves_of(log, source.starts_at) if mover == seat]
    settings = source.created.settings
    if not source.race.settings.seconds:
        ghost_moves = _without_long_pauses(ghost_moves)
        seconds = SPARE_SECONDS + (ghost_moves[-1][0] // 1000 if ghost_moves else 0)
        settings = settings | {"seconds": min(seconds, LONGEST_SECONDS)}
    model, score = source.taken[seat], source.race.scores[seat]
    name = model.name if model.bot else shown(model.player, model.name)
    ghost = Seated(0, 1, f"ghost-{seat}", name, GHOST, ghost_moves, ghost_score=score)
    return replace(asked, settings=settings, seed=source.created.seed), ghost


def _without_long_pauses(moves: list[tuple[int, Move]]) -> list[tuple[int, Move]]:
    """Someone who plays with no clock may stop for lunch."""
    times = [0, *(t for t, _ in moves)]
    pauses = (min(later - earlier, LONGEST_PAUSE_MS) for earlier, later in pairwise(times))
    return list(zip(accumulate(pauses), (move for _, move in moves), strict=True))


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
