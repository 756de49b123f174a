"""The row that times the rules alone, beside those of tile-match-gym."""

import os
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from time import thread_time
from typing import Any

import click

from benchmarks.compare.stage import Stage
from benchmarks.compare.table import Figure, Goal
from gemrace.client.bench.plans import plan, seed_of
from gemrace_core import new_game

MATCHES = 10
MOVES = 100
GOAL = Goal("15 times faster: ratio at most 0.0667", lambda ours, theirs: 15 * ours <= theirs)


def require_peer() -> None:
    if not find_spec("tile_match_gym"):
        raise click.ClickException(
            "tile-match-gym is not installed. Run pip install -e '.[bench]', or pass --no-peers."
        )


async def engine(stage: Stage) -> list[Figure]:
    """The peer's `step` also lists the legal moves, so its `Board.move` is shown as well."""
    timers: list[Callable[[int], float]] = [_ours, *([_step, _move] if stage.peers else [])]
    matches = stage.size(MATCHES)
    spent = dict.fromkeys(timers, 0.0)
    for timer in timers:
        timer(MATCHES)
    for match in range(matches):
        for timer in stage.turns(*timers):
            spent[timer] += 1e6 * timer(match) / matches
    name, ours = "engine CPU per move", spent[_ours]
    figures = [Figure(name, "µs", ours, "tile-match-gym's `step`", spent.get(_step), GOAL)]
    if stage.peers:
        figures.append(Figure(name, "µs", ours, "its `Board.move` alone", spent[_move]))
    return figures


def _ours(match: int) -> float:
    moves, game = plan(match, 0, 10 * MOVES).moves, new_game(seed_of(match))
    began = thread_time()
    for move in moves:
        game = game.play(move).game
    return (thread_time() - began) / len(moves)


def _step(match: int) -> float:
    gym, spent = _gym(), 0.0
    _, info = gym.reset(seed=match)
    for n in range(MOVES):
        legal = info["effective_actions"]
        began = thread_time()
        *_, info = gym.step(legal[(7 * n + match) % len(legal)])
        spent += thread_time() - began
    return spent / MOVES


def _move(match: int) -> float:
    gym, spent = _gym(), 0.0
    gym.reset(seed=match)
    for n in range(MOVES):
        legal = gym._get_effective_actions()
        cells = gym.board.action_to_coords[legal[(7 * n + match) % len(legal)]]
        began = thread_time()
        gym.board.move(*cells)
        spent += thread_time() - began
    return spent / MOVES


@cache
def _gym() -> Any:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from tile_match_gym.tile_match_env import TileMatchEnv

    specials = ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"]
    return TileMatchEnv(8, 8, 6, MOVES + 1, *specials)
